// The steps of the block-parallel recursive filters that read no pixels.
#include "recursive_blocks.h"

// A line's blocks are divided among SEGMENTS work-items, since there are too few lines to fill a GPU.
// Each loads the states of AHEAD blocks at once. With IS_HELD those are all of its blocks, and they stay in registers.
#define LINES (BLOCK < 32 ? BLOCK : 32)

typedef struct {
    global const float *restrict totals;
    global float *restrict states;
    line_index at;
    // The segment's blocks, and the line's.
    int first, end, blocks;
    // The causal and anticausal totals, and the causal initial states, of AHEAD blocks.
    state causal_totals[AHEAD], anticausal_totals[AHEAD], causal[AHEAD];
} segment;

INLINE void load_blocks(state loaded[AHEAD], global const float *array, int first_row, const segment *run, int start) {
    UNROLL for (int i = 0; i < AHEAD; i++) loaded[i] = load_state(array, run->at, CAUSAL_ROW(min(start + i, run->end - 1)) + first_row);
}

// Propagates a state through a segment's blocks, backwards if anticausal, and returns the final state.
// With `stores`, each block's initial state is written to `states`.
INLINE state carry(bool is_causal, bool stores, segment *run, constant carriers *c, state s) {
    int turns = IS_HELD ? 1 : (run->end - run->first + AHEAD - 1) / AHEAD;
    for (int turn = 0; turn < turns; turn++) {
        int start = run->first + AHEAD * (is_causal ? turn : turns - 1 - turn);
        if (!IS_HELD && is_causal) load_blocks(run->causal_totals, run->totals, 0, run, start);
        if (!IS_HELD && !is_causal) {
            load_blocks(run->anticausal_totals, run->totals, ORDER, run, start);
            load_blocks(run->causal, run->states, 0, run, start);
        }
        UNROLL for (int step = 0; step < AHEAD; step++) {
            int i = is_causal ? step : AHEAD - 1 - step, block = start + i, is_last = block == run->blocks - 1;
            if (block >= run->end) continue;
            if (stores) store_state(run->states, run->at, is_causal ? CAUSAL_ROW(block) : ANTICAUSAL_ROW(block), s);
            if (stores && is_causal) run->causal[i] = s;
            state added = run->causal_totals[i];
            if (!is_causal) added = add_product(run->anticausal_totals[i], c->coupled[is_last], run->causal[i]);
            s = add_product(added, c->transition[is_last], s);
        }
    }
    return s;
}

// Propagates the states along a whole line. Each segment first runs from a zero state; those results give every
// segment's initial state.
INLINE state carry_line(bool is_causal, segment *run, int used, constant carriers *c, state entering, local state (*leaving)[LINES]) {
#if SEGMENTS == 1
    return carry(is_causal, true, run, c, entering);
#else
    int index = get_local_id(1), position = is_causal ? index : used - 1 - index, line = get_local_id(0);
    state s = entering;
    EACH(k) s.at[k] = position == 0 ? s.at[k] : 0;
    if (index < used) leaving[position][line] = carry(is_causal, false, run, c, s);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (index < used) {
        if (position > 0) s = zero_state();
        for (int before = 0; before < position; before++) s = add_product(leaving[before][line], c->segment, s);
        s = carry(is_causal, true, run, c, s);
        if (position == used - 1) leaving[SEGMENTS][line] = s;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    return leaving[SEGMENTS][line];
#endif
}

// Computes the blocks' correct initial states from their totals. Algorithm 2 has the causal ones already.
GROUP(LINES, SEGMENTS)
kernel void carry_states(global const float *restrict totals, global float *restrict states, int blocks,
                         constant carriers *c, int has_causal) {
    local state leaving[SEGMENTS + 1][LINES];
    int length = (blocks + SEGMENTS - 1) / SEGMENTS, used = (blocks + length - 1) / length, start = get_local_id(1) * length;
    line_index at = {get_global_id(0), get_global_size(0)};
    segment run = {totals, states, at, start, min(start + length, blocks), blocks};
    if (IS_HELD && start < blocks) {
        load_blocks(run.anticausal_totals, totals, ORDER, &run, start);
        if (has_causal) load_blocks(run.causal, states, 0, &run, start);
        else load_blocks(run.causal_totals, totals, 0, &run, start);
    }
    float first = 0, last = 0;
    if (BORDER == BORDER_CLAMP) first = ROW(totals, at, CAUSAL_ROW(blocks)), last = ROW(totals, at, CAUSAL_ROW(blocks) + 1);
    state causal = zero_state(), anticausal = zero_state();
    if (has_causal) {
        causal = load_state(states, at, CAUSAL_ROW(blocks));
    } else {
        if (BORDER == BORDER_REFLECT) {
            causal = carry_line(true, &run, used, c, causal, leaving);
            anticausal = carry_line(false, &run, used, c, anticausal, leaving);
        }
        causal = carry_line(true, &run, used, c, entering_causal(c, first, causal, anticausal), leaving);
        if (get_local_id(1) == 0) store_state(states, at, CAUSAL_ROW(blocks), causal);
    }
    carry_line(false, &run, used, c, entering_anticausal(c, last, causal), leaving);
}

// Algorithm 5: the row totals were computed before the columns' initial states were known. Each entry of those states adds
// its `response` to the pixels below or above it, so it adds that multiple of its own row totals to those pixels' totals.
// A tile has only 2 ORDER such rows to filter, so a work-group takes TILES neighbouring tiles.
GROUP(ITEMS, 1)
kernel void correct_rows(global const float *restrict down_states, global float *restrict across_totals, int2 size,
                         float4 rates, global const float *restrict responses) {
    local float entries[TILES * 2 * ORDER][PITCH], entry_totals[TILES * 2 * ORDER][2 * ORDER + 2][LANES];
    int item = get_local_id(0), line = item / LANES, lane = item % LANES;
    int2 first = (int2)(get_group_id(0) * TILES, get_group_id(1)), tiles = (size + BLOCK - 1) / BLOCK;
    line_index row = {first.y * ITEMS + item, tiles.y * ITEMS};
    float totals[TILES][2 * ORDER], weights[2 * ORDER];
    UNROLL for (int i = 0; i < TILES * 2 * ORDER; i++) {
        int tile = min(first.x + i / (2 * ORDER), tiles.x - 1), j = i % (2 * ORDER);
        line_index column = {tile * ITEMS + item, tiles.x * ITEMS};
        entries[i][item] = ROW(down_states, column, CAUSAL_ROW(first.y) + j);
        totals[i / (2 * ORDER)][j] = ROW(across_totals, row, CAUSAL_ROW(tile) + j);
    }
    UNROLL for (int j = 0; j < 2 * ORDER; j++) weights[j] = responses[((first.y == tiles.y - 1) * 2 * ORDER + j) * BLOCK + line];
    barrier(CLK_LOCAL_MEM_FENCE);

    int count = min(size.x - (first.x + line / (2 * ORDER)) * BLOCK, BLOCK);
    if (line < TILES * 2 * ORDER && count > 0) {
        float x[BLOCK];
        UNROLL for (int i = 0; i < BLOCK; i++) x[i] = entries[line][i * LANES + lane];
        entry_totals[line][2 * ORDER][lane] = x[0];
        entry_totals[line][2 * ORDER + 1][lane] = entries[line][(count - 1) * LANES + lane];
        state causal = zero_state(), anticausal = zero_state();
        if (count == BLOCK) both_ways(x, BLOCK, &causal, &anticausal, rates, DIRECTION);
        else both_ways(x, count, &causal, &anticausal, rates, DIRECTION);
        EACH(k) entry_totals[line][k][lane] = causal.at[k], entry_totals[line][ORDER + k][lane] = anticausal.at[k];
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    UNROLL for (int i = 0; i < TILES; i++) {
        int tile = first.x + i;
        if (tile >= tiles.x) continue;
        float change[2 * ORDER + 2];
        UNROLL for (int k = 0; k < 2 * ORDER + 2; k++) {
            change[k] = k < 2 * ORDER ? totals[i][k] : 0;
            UNROLL for (int j = 0; j < 2 * ORDER; j++) change[k] += weights[j] * entry_totals[i * 2 * ORDER + j][k][lane];
        }
        UNROLL for (int k = 0; k < 2 * ORDER; k++) ROW(across_totals, row, CAUSAL_ROW(tile) + k) = change[k];
        if (BORDER == BORDER_CLAMP && tile == 0) ROW(across_totals, row, CAUSAL_ROW(tiles.x)) += change[2 * ORDER];
        if (BORDER == BORDER_CLAMP && tile == tiles.x - 1) ROW(across_totals, row, CAUSAL_ROW(tiles.x) + 1) += change[2 * ORDER + 1];
    }
}
