// One pass over the tiles, for Algorithms 2, 4 and 5 alike: DOWN says what is done to the columns, and ACROSS what is
// then done to the rows. If either of them finishes something, the finished pixels are stored.
// Intermediate values are scaled so that white is 1, since the next pass uses the states and may read another format.
#include "recursive_blocks.h"

#define SKIP 0
#define TOTAL 1             // both passes from zero states; stores the states that leave
#define TOTAL_APART 2       // the same, with each pass reading the input
#define FINISH 3            // both passes from the correct initial states
#define FINISH_CAUSAL 4     // the causal pass from its correct initial state, and the anticausal total of that
#define FINISH_ANTICAUSAL 5 // the anticausal pass from its correct initial state

INLINE void sweep_block(int action, float x[BLOCK], int count, global float *restrict totals, global const float *restrict states,
                        line_index at, int block, int blocks, float4 rates) {
    state causal = zero_state(), anticausal = zero_state();
    if (action == TOTAL || action == TOTAL_APART) {
        if (BORDER == BORDER_CLAMP && block == 0) ROW(totals, at, CAUSAL_ROW(blocks)) = x[0];
        if (BORDER == BORDER_CLAMP && block == blocks - 1) {
            float last = 0;
            UNROLL for (int i = 0; i < BLOCK; i++) last = i < count ? x[i] : last;
            ROW(totals, at, CAUSAL_ROW(blocks) + 1) = last;
        }
        both_ways(x, count, &causal, &anticausal, rates, action == TOTAL ? DIRECTION : CAUSAL);
        store_state(totals, at, CAUSAL_ROW(block), causal);
        store_state(totals, at, ANTICAUSAL_ROW(block), anticausal);
        return;
    }
    if (action != FINISH_ANTICAUSAL) causal = load_state(states, at, CAUSAL_ROW(block));
    if (action != FINISH_CAUSAL) anticausal = load_state(states, at, ANTICAUSAL_ROW(block));
    if (action == FINISH) both_ways(x, count, &causal, &anticausal, rates, DIRECTION);
    if (action == FINISH_CAUSAL) forward(x, count, &causal, rates, true);
    if (action != FINISH) backward(x, count, &anticausal, rates, action == FINISH_ANTICAUSAL);
    if (action == FINISH_CAUSAL) store_state(totals, at, ANTICAUSAL_ROW(block), anticausal);
}

// A whole block needs no test at each sample.
#define SWEEP(action, x, count, totals, states, at, block, blocks, rates)                     \
    (count == BLOCK ? sweep_block(action, x, BLOCK, totals, states, at, block, blocks, rates) \
                    : sweep_block(action, x, count, totals, states, at, block, blocks, rates))

INLINE void store_column(const float x[BLOCK], global OUT_SAMPLE *restrict dst, int rows, int pitch) {
    UNROLL for (int i = 0; i < BLOCK; i++) {
        if (i < rows) dst[i * pitch] = to_sample(x[i] * OUT_WHITE, get_local_id(0) % LANES);
    }
}

GROUP(ITEMS, 1)
kernel void recursive_tiles(global const SAMPLE *restrict src, global OUT_SAMPLE *restrict dst, int2 size, float4 rates,
                            global float *restrict down_totals, global const float *restrict down_states,
                            global float *restrict across_totals, global const float *restrict across_states) {
    int item = get_local_id(0), pitch = size.x * LANES;
    int2 tile = (int2)(get_group_id(0), get_group_id(1)), tiles = (int2)(get_num_groups(0), get_num_groups(1));
    // The rows that the pass before read last are still in the cache.
    if (ACROSS >= FINISH) tile.y = tiles.y - 1 - tile.y;
    int2 extent = min(size - tile * BLOCK, (int2)BLOCK);
    int rows = item < extent.x * LANES ? extent.y : 0, start = tile.y * BLOCK * pitch + get_global_id(0);

    float x[BLOCK];
    UNROLL for (int i = 0; i < BLOCK; i++) x[i] = i < rows ? (src + start)[i * pitch] * (1 / WHITE) : 0;
    line_index column = {get_global_id(0), tiles.x * ITEMS};
    if (DOWN != SKIP) SWEEP(DOWN, x, extent.y, down_totals, down_states, column, tile.y, tiles.y, rates);
#if DOWN >= FINISH && ACROSS < FINISH
    store_column(x, dst + start, rows, pitch);
#endif

#if ACROSS != SKIP
    local float transposed[BLOCK * PITCH];
    local float *item_row = transposed + item / LANES * PITCH + item % LANES;
    UNROLL for (int i = 0; i < BLOCK; i++) transposed[i * PITCH + item] = x[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    float y[BLOCK];
    UNROLL for (int i = 0; i < BLOCK; i++) y[i] = item_row[i * LANES];
    line_index row = {tile.y * ITEMS + item, tiles.y * ITEMS};
    SWEEP(ACROSS, y, extent.x, across_totals, across_states, row, tile.x, tiles.x, rates);
#if ACROSS >= FINISH
    UNROLL for (int i = 0; i < BLOCK; i++) item_row[i * LANES] = y[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    float z[BLOCK];
    UNROLL for (int i = 0; i < BLOCK; i++) z[i] = transposed[i * PITCH + item];
    store_column(z, dst + start, rows, pitch);
#endif
#endif
}
