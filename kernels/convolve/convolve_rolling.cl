// Convolution through a rolling buffer. A work-group goes down ROWS rows of a strip, and keeps the last MASK_HEIGHT
// rows in a ring buffer in local memory, so that each step reads only one new row.
#include "weigh.h"

#define RING_WIDTH (GROUP_WIDTH + MASK_WIDTH - 1)

GROUP(GROUP_WIDTH, 1)
kernel void convolve_rolling(global const packed *restrict src, global out_pixel *restrict dst, int2 size,
                             constant float *mask, int2 span, float gain) {
    local packed ring[MASK_HEIGHT][RING_WIDTH];
    int column = get_local_id(0), left = get_group_id(0) * GROUP_WIDTH, top = get_group_id(1) * ROWS;
    int steps = min(ROWS, size.y - top) + MASK_HEIGHT - 1;
    for (int step = 0; step < steps; step++) {
        for (int i = column; i < RING_WIDTH; i += GROUP_WIDTH) {
            ring[step % MASK_HEIGHT][i] = fetch_packed(src, left + i - (MASK_WIDTH - 1) / 2, top + step - (MASK_HEIGHT - 1) / 2, size);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        int done = step - (MASK_HEIGHT - 1);
        if (done >= 0 && left + column < size.x) {
            value sum = 0;
            for (int j = 0; j < MASK_HEIGHT; j++) {
                local packed *row = ring[(done + j) % MASK_HEIGHT] + column;
                for (int i = 0; i < MASK_WIDTH; i++) sum += mask[i * MASK_HEIGHT + j] * to_term(row[i]);
            }
            dst[(top + done) * size.x + left + column] = finish(sum, gain);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
