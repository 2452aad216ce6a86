// The steps of the block-parallel recursive filters that read no pixels.
#include "recursive_blocks.h"

// A line's blocks are divided among SEGMENTS work-items, since there are too few lines to fill a GPU.
// The states of AHEAD blocks are loaded at once.
#ifndef L_AHEAD
#define L_AHEAD 4
#endif
#ifndef L_LINES
#define L_LINES 32
#endif
#define AHEAD L_AHEAD
#define LINES (BLOCK < L_LINES ? BLOCK : L_LINES)

// Propagates a state through the blocks from `first` up to `end`, backwards if anticausal, and returns the final state.
// With `stores`, each block's initial state is written to `states`.
INLINE state carry(bool is_causal, bool stores, global const float *restrict totals, global float *restrict states, line_index at,
                   int first, int end, int blocks, constant carriers *c, state s) {
    int own_row = is_causal ? 0 : ORDER;
    for (int done = 0; done < end - first; done += AHEAD) {
        state added[AHEAD];
        UNROLL for (int i = 0; i < AHEAD; i++) {
            int block = is_causal ? min(first + done + i, end - 1) : max(end - 1 - done - i, first);
            added[i] = load_state(totals, at, CAUSAL_ROW(block) + own_row);
            if (!is_causal) added[i] = add_product(added[i], c->coupled[block == blocks - 1], load_state(states, at, CAUSAL_ROW(block)));
        }
        UNROLL for (int i = 0; i < AHEAD; i++) {
            int block = is_causal ? first + done + i : end - 1 - done - i;
            if (done + i < end - first) {
                if (stores) store_state(states, at, CAUSAL_ROW(block) + own_row, s);
                s = add_product(added[i], c->transition[block == blocks - 1], s);
            }
        }
    }
    return s;
}

// The same for a whole line. Each segment first runs from a zero state; those results give every segment's initial state.
INLINE state carry_line(bool is_causal, global const float *restrict totals, global float *restrict states, line_index at,
                        int blocks, constant carriers *c, state entering, local state (*leaving)[LINES]) {
#if SEGMENTS == 1
    return carry(is_causal, true, totals, states, at, 0, blocks, blocks, c, entering);
#else
    int length = (blocks + SEGMENTS - 1) / SEGMENTS, used = (blocks + length - 1) / length, segment = get_local_id(1), line = get_local_id(0);
    int position = is_causal ? segment : used - 1 - segment, first = segment * length, end = min(first + length, blocks);
    state s = entering;
    EACH(k) s.at[k] = position == 0 ? s.at[k] : 0;
    if (segment < used) leaving[position][line] = carry(is_causal, false, totals, states, at, first, end, blocks, c, s);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (segment < used) {
        if (position > 0) s = zero_state();
        for (int before = 0; before < position; before++) s = add_product(leaving[before][line], c->segment, s);
        s = carry(is_causal, true, totals, states, at, first, end, blocks, c, s);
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
    line_index at = {get_global_id(0), get_global_size(0)};
    float first = 0, last = 0;
    if (BORDER == BORDER_CLAMP) first = ROW(totals, at, CAUSAL_ROW(blocks)), last = ROW(totals, at, CAUSAL_ROW(blocks) + 1);
    state causal = zero_state(), anticausal = zero_state();
    if (has_causal) {
        causal = load_state(states, at, CAUSAL_ROW(blocks));
    } else {
        if (BORDER == BORDER_REFLECT) {
            causal = carry_line(true, totals, states, at, blocks, c, causal, leaving);
            anticausal = carry_line(false, totals, states, at, blocks, c, anticausal, leaving);
        }
        causal = carry_line(true, totals, states, at, blocks, c, entering_causal(c, first, causal, anticausal), leaving);
        if (get_local_id(1) == 0) store_state(states, at, CAUSAL_ROW(blocks), causal);
    }
    carry_line(false, totals, states, at, blocks, c, entering_anticausal(c, last, causal), leaving);
}

// Algorithm 5: the row totals were computed before the columns' initial states were known. Each entry of those states adds
// its `response` to the pixels below or above it, so it adds that multiple of its own row totals to those pixels' totals.
GROUP(ITEMS, 1)
kernel void correct_rows(global const float *restrict down_states, global float *restrict across_totals, int2 size,
                         float4 rates, global const float *restrict responses) {
    local float entries[2 * ORDER][PITCH], entry_totals[2 * ORDER][2 * ORDER + 2][LANES];
    int item = get_local_id(0), line = item / LANES, lane = item % LANES;
    int2 tile = (int2)(get_group_id(0), get_group_id(1)), tiles = (int2)(get_num_groups(0), get_num_groups(1));
    int count = min(size.x - tile.x * BLOCK, BLOCK);
    line_index column = {get_global_id(0), tiles.x * ITEMS}, row = {tile.y * ITEMS + item, tiles.y * ITEMS};
    UNROLL for (int j = 0; j < 2 * ORDER; j++) entries[j][item] = ROW(down_states, column, CAUSAL_ROW(tile.y) + j);
    barrier(CLK_LOCAL_MEM_FENCE);

    if (line < 2 * ORDER) {
        float x[BLOCK];
        UNROLL for (int i = 0; i < BLOCK; i++) x[i] = entries[line][i * LANES + lane];
        entry_totals[line][2 * ORDER][lane] = x[0];
        entry_totals[line][2 * ORDER + 1][lane] = entries[line][(count - 1) * LANES + lane];
        state causal = zero_state(), anticausal = zero_state();
        both_ways(x, count, &causal, &anticausal, rates, DIRECTION);
        EACH(k) entry_totals[line][k][lane] = causal.at[k], entry_totals[line][ORDER + k][lane] = anticausal.at[k];
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    responses += (tile.y == tiles.y - 1) * 2 * ORDER * BLOCK + line;
    float change[2 * ORDER + 2];
    UNROLL for (int k = 0; k < 2 * ORDER + 2; k++) {
        change[k] = k < 2 * ORDER ? ROW(across_totals, row, CAUSAL_ROW(tile.x) + k) : 0;
        UNROLL for (int j = 0; j < 2 * ORDER; j++) change[k] += responses[j * BLOCK] * entry_totals[j][k][lane];
    }
    UNROLL for (int k = 0; k < 2 * ORDER; k++) ROW(across_totals, row, CAUSAL_ROW(tile.x) + k) = change[k];
    if (BORDER == BORDER_CLAMP && tile.x == 0) ROW(across_totals, row, CAUSAL_ROW(tiles.x)) += change[2 * ORDER];
    if (BORDER == BORDER_CLAMP && tile.x == tiles.x - 1) ROW(across_totals, row, CAUSAL_ROW(tiles.x) + 1) += change[2 * ORDER + 1];
}
