average_pool:
  test_averagepool_2d_ceil_last_window_starts_on_pad: >-
    Its outputs are typed to four decimals. The text divides the window's sum by 9, which gives 0.151056, not 0.1511.
