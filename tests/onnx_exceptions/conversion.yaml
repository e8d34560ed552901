cast:
  test_cast_FLOAT_to_INT4: &wraps The test expects -9 and 8 to 15 to wrap, but Cast leaves a float outside an integer's range undefined.
  test_cast_FLOAT16_to_INT4: *wraps
  test_castlike_FLOAT_to_INT4_expanded: *wraps
  test_castlike_FLOAT16_to_INT4_expanded: *wraps
  test_cast_FLOAT_to_UINT4: &negative The test expects -9 to -1 to wrap, but Cast leaves a float outside an integer's range undefined.
  test_cast_FLOAT16_to_UINT4: *negative
  test_castlike_FLOAT_to_UINT4_expanded: *negative
  test_castlike_FLOAT16_to_UINT4_expanded: *negative
cast_like:
  test_castlike_FLOAT_to_UINT4: *negative
  test_castlike_FLOAT16_to_UINT4: *negative
  test_castlike_FLOAT_to_INT4: *wraps
  test_castlike_FLOAT16_to_INT4: *wraps
