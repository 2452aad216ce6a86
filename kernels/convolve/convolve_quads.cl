// Convolution of four 8-bit channels with a mask of 3 x 3. Memory is the bottleneck, so a work-item moves four
// neighbouring pixels at a time. It goes down ROWS rows, and adds each row that it loads to three rows of sums.
#include "quad.h"
#include "weigh.h"

#define AHEAD 3

GROUP(GROUP_WIDTH, GROUP_HEIGHT)
kernel void convolve_quads(global const uint *restrict src, global uint *restrict dst, int2 size,
                           constant float *mask, int2 span, float gain) {
    int x = 4 * get_global_id(0), top = get_global_id(1) * ROWS;
    if (x >= size.x || top >= size.y) return;
    uint next[AHEAD][6];
    fetch_rows_of_six(next, AHEAD, src, x, top - 1, size);
    value sums[3][4];
    UNROLL for (int i = 0; i < 12; i++) sums[i / 4][i % 4] = 0;
    _Pragma("unroll 1") for (int first = 0; first < ROWS + 2; first += AHEAD) {
        uint pixels[AHEAD][6];
        UNROLL for (int i = 0; i < 6 * AHEAD; i++) pixels[i / 6][i % 6] = next[i / 6][i % 6];
        // The next AHEAD rows are on their way while these are summed.
        if (first + AHEAD < ROWS + 2) fetch_rows_of_six(next, AHEAD, src, x, top - 1 + first + AHEAD, size);
        UNROLL for (int j = 0; j < AHEAD; j++) {
            uint quad[4];
            UNROLL for (int i = 0; i < 4; i++) {
                sums[0][i] = sums[1][i], sums[1][i] = sums[2][i], sums[2][i] = 0;
                UNROLL for (int tap = 0; tap < 9; tap++) sums[2 - tap % 3][i] += mask[tap] * to_term(pixels[j][i + tap / 3]);
                quad[i] = as_uint(finish(sums[0][i], gain));
            }
            if (first + j >= 2 && first + j < ROWS + 2) store_quad(dst, x, top + first + j - 2, size, quad);
        }
    }
}
