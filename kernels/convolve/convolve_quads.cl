// Convolution of four 8-bit channels with a mask of 3 x 3. Memory is the bottleneck, so a work-item moves four
// neighbouring pixels at a time. It goes down ROWS rows, and reuses each pixel that it loads for all of them.
#include "quad.h"
#include "weigh.h"

GROUP(GROUP_WIDTH, GROUP_HEIGHT)
kernel void convolve_quads(global const uint *restrict src, global uint *restrict dst, int2 size,
                           constant float *mask, int2 span, float gain) {
    int x = 4 * get_global_id(0), top = get_global_id(1) * ROWS;
    if (x >= size.x || top >= size.y) return;
    uint pixels[ROWS + 2][6];
    fetch_rows_of_six(pixels, ROWS + 2, src, x, top - 1, size);
    UNROLL for (int j = 0; j < ROWS; j++) {
        uint quad[4];
        UNROLL for (int i = 0; i < 4; i++) {
            value sum = 0;
            UNROLL for (int tap = 0; tap < 9; tap++) sum += mask[tap] * to_term(pixels[j + tap % 3][i + tap / 3]);
            quad[i] = as_uint(finish(sum, gain));
        }
        store_quad(dst, x, top + j, size, quad);
    }
}
