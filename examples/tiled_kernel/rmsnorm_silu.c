/* y = silu(x / rms(x) * w) for each row of x. It has a bug, which docs/kernels.md finds. */
#include <math.h>

enum { TILE = 256 };

static float sum_of_squares(const float *x, long n) {
    float total = 0;
    for (long i = 0; i < n; i++) total += x[i] * x[i];
    return total;
}

void rmsnorm_silu(const float *x, const float *w, float *y, long rows, long n, float eps) {
    for (long row = 0; row < rows; row++, x += n, y += n) {
        long tiles = n < TILE ? 1 : n / TILE;
        float total = 0;
        for (long tile = 0; tile < tiles; tile++) {
            long left = n - tile * TILE;
            total += sum_of_squares(x + tile * TILE, left < TILE ? left : TILE);
        }
        float scale = 1 / sqrtf(total / n + eps);
        for (long i = 0; i < n; i++) {
            float z = x[i] * scale * w[i];
            y[i] = z / (1 + expf(-z));
        }
    }
}
