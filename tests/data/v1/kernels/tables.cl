// @param taps = 1 2 4  A list
// @param grid = [1 2][3 4][5 6]
#include "lib/report.h"

kernel void k(global const float *src, global float *dst, int width, constant float *mask, int mask_width,
              int mask_height, int mask_count, constant float *taps, int taps_count, global const float *grid) {
    REPORT(mask_width, mask_height, mask_count, mask[0], mask[mask_width - 1], mask[mask_count - 1],
           taps_count, taps[taps_count - 1], grid[4]);
}
