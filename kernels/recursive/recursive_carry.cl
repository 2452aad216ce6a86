// The steps of the block-parallel recursive filters that read no pixels.
#include "recursive_blocks.h"

// So many blocks' states are loaded at once, since a line's work-item would otherwise wait for each.
#define AHEAD 8

// Carries the causal state through a line's blocks, notes it in `states`, and gives the one that leaves.
INLINE state carry_forward(global const float *restrict totals, global float *restrict states, place at, int blocks,
                           constant carriers *c, state s) {
    for (int start = 0; start < blocks; start += AHEAD) {
        state own[AHEAD];
        UNROLL for (int i = 0; i < AHEAD; i++) own[i] = load_state(totals, at, CAUSAL_ROW(min(start + i, blocks - 1)));
        UNROLL for (int i = 0; i < AHEAD; i++) {
            int block = start + i;
            if (block >= blocks) break;
            store_state(states, at, CAUSAL_ROW(block), s);
            s = add_product(own[i], c->onward[block == blocks - 1], s);
        }
    }
    return s;
}

INLINE state carry_backward(global const float *restrict totals, global float *restrict states, place at, int blocks,
                            constant carriers *c, state s) {
    for (int start = blocks - 1; start >= 0; start -= AHEAD) {
        state own[AHEAD], causal[AHEAD];
        UNROLL for (int i = 0; i < AHEAD; i++) {
            own[i] = load_state(totals, at, ANTICAUSAL_ROW(max(start - i, 0)));
            causal[i] = load_state(states, at, CAUSAL_ROW(max(start - i, 0)));
        }
        UNROLL for (int i = 0; i < AHEAD; i++) {
            int block = start - i, last = block == blocks - 1;
            if (block < 0) break;
            store_state(states, at, ANTICAUSAL_ROW(block), s);
            s = add_product(add_product(own[i], c->turned[last], causal[i]), c->onward[last], s);
        }
    }
    return s;
}

// One work-item for each line turns its blocks' totals into their true states. Algorithm 2 has the causal ones already.
GROUP(BLOCK, 1)
kernel void carry_states(global const float *restrict totals, global float *restrict states, int blocks,
                         constant carriers *c, int has_causal) {
    place at = {get_global_id(0), get_global_size(0)};
    float first = 0, last = 0;
    if (BORDER == BORDER_CLAMP) first = ROW(totals, at, CAUSAL_ROW(blocks)), last = ROW(totals, at, CAUSAL_ROW(blocks) + 1);
    state causal = no_state(), anticausal = no_state();
    if (has_causal) {
        causal = load_state(states, at, CAUSAL_ROW(blocks));
    } else {
        if (BORDER == BORDER_REFLECT) {
            causal = carry_forward(totals, states, at, blocks, c, causal);
            anticausal = carry_backward(totals, states, at, blocks, c, anticausal);
        }
        causal = carry_forward(totals, states, at, blocks, c, entering_causal(c, first, causal, anticausal));
        store_state(states, at, CAUSAL_ROW(blocks), causal);
    }
    carry_backward(totals, states, at, blocks, c, entering_anticausal(c, last, causal));
}

// Algorithm 5: the rows' totals were taken before the columns' true states were known. Each entry of those states adds
// its `response` to the pixels below or above it, so it adds that multiple of its own row totals to theirs.
GROUP(ITEMS, 1)
kernel void correct_rows(global const float *restrict down_states, global float *restrict across_totals, int2 size,
                         float4 rates, global const float *restrict responses) {
    local float entries[2 * ORDER][PITCH], entry_totals[2 * ORDER][2 * ORDER + 2][LANES];
    int item = get_local_id(0), line = item / LANES, lane = item % LANES;
    int2 tile = (int2)(get_group_id(0), get_group_id(1)), tiles = (int2)(get_num_groups(0), get_num_groups(1));
    int count = min(size.x - tile.x * BLOCK, BLOCK);
    place column = {get_global_id(0), tiles.x * ITEMS}, row = {tile.y * ITEMS + item, tiles.y * ITEMS};
    UNROLL for (int j = 0; j < 2 * ORDER; j++) entries[j][item] = ROW(down_states, column, CAUSAL_ROW(tile.y) + j);
    barrier(CLK_LOCAL_MEM_FENCE);

    if (line < 2 * ORDER) {
        float x[BLOCK];
        UNROLL for (int i = 0; i < BLOCK; i++) x[i] = entries[line][i * LANES + lane];
        entry_totals[line][2 * ORDER][lane] = x[0];
        entry_totals[line][2 * ORDER + 1][lane] = entries[line][(count - 1) * LANES + lane];
        state causal = no_state(), anticausal = no_state();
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
