// @replaces gaussian recursive_carry.cl
// The steps of the block-parallel recursive filters that read no pixels.
// What the block-parallel recursive filters share (Nehab, Maximo, Lima and Hoppe 2011).
//
// A tile is BLOCK by BLOCK pixels. A work-item holds one channel of one of its columns or rows in registers.
// Each axis has two arrays, with `lines` floats to a row, which is padded to whole tiles:
//   totals   for each block, the two states that leave it when none enters; then the line's first and last sample
//   states   for each block, the two states that truly enter it; then the causal state that leaves the line
// A recursive filter of order ORDER in state-space form, and the states with which it enters a line's two ends.
// The twin of the mathematics is `design.rs`.
#include "border.h"

#define BOTH 0
#define CAUSAL 1
#define ANTICAUSAL 2

#define EACH(k) UNROLL for (int k = 0; k < ORDER; k++)

// The first entry is the output.
typedef struct {
    float at[ORDER];
} state;

typedef float matrix[ORDER][ORDER];

// What carries states across blocks of samples. Each pair is for a whole block, and for the last one.
typedef struct {
    matrix onward[2]; // from the state that enters a block to the one that leaves it
    matrix turned[2]; // from the causal state that enters to the anticausal one that leaves
    matrix leap;      // like `onward`, for a segment of whole blocks
    matrix beyond;    // from the causal state that leaves the line to the anticausal one that enters
    matrix mirrored_anticausal, mirrored_causal; // from what leaves the line to the causal state that enters, for reflect
    state steady;     // after an endless run of ones
} carriers;

INLINE state no_state(void) {
    state s;
    EACH(k) s.at[k] = 0;
    return s;
}

// Both forms move by differences, which keeps float32 accurate when the poles are close to 1.
INLINE float advance(state *s, float x, float4 rates) {
#if GAUSSIAN
    s->at[2] += rates.x * (x - s->at[2]);
    s->at[1] += rates.y * (s->at[2] - s->at[0]) - rates.z * s->at[1];
    return s->at[0] += s->at[1];
#else
    float rate[3] = {rates.x, rates.y, rates.z};
    UNROLL for (int k = ORDER - 1; k >= 0; k--) x = s->at[k] += rate[k] * (x - s->at[k]);
    return x;
#endif
}

// base + m s
INLINE state add_product(state base, constant float (*m)[ORDER], state s) {
    EACH(row) EACH(k) base.at[row] += m[row][k] * s.at[k];
    return base;
}

// `causal` and `anticausal` leave the line when no state enters it. Only reflect needs them.
INLINE state entering_causal(constant carriers *c, float first, state causal, state anticausal) {
    if (BORDER == BORDER_REFLECT) return add_product(add_product(no_state(), c->mirrored_anticausal, anticausal), c->mirrored_causal, causal);
    state s;
    EACH(k) s.at[k] = BORDER == BORDER_CLAMP ? c->steady.at[k] * first : 0;
    return s;
}

INLINE state entering_anticausal(constant carriers *c, float last, state causal) {
    state level;
    EACH(k) level.at[k] = BORDER == BORDER_CLAMP ? c->steady.at[k] * last : 0;
    EACH(k) causal.at[k] -= level.at[k];
    return add_product(level, c->beyond, causal);
}

#define ITEMS (BLOCK * LANES)
// The spare pixel keeps the rows out of each other's banks.
#define PITCH (ITEMS + LANES)

// A line's place in such an array.
typedef struct {
    int line, lines;
} place;

#define ROW(array, at, row) array[(row) * (at).lines + (at).line]
#define CAUSAL_ROW(block) ((block) * 2 * ORDER)
#define ANTICAUSAL_ROW(block) (CAUSAL_ROW(block) + ORDER)

INLINE state load_state(global const float *array, place at, int row) {
    state s;
    EACH(k) s.at[k] = ROW(array, at, row + k);
    return s;
}

INLINE void store_state(global float *array, place at, int row, state s) {
    EACH(k) ROW(array, at, row + k) = s.at[k];
}

INLINE void forward(float x[BLOCK], int count, state *s, float4 rates, bool keeps) {
    UNROLL for (int i = 0; i < BLOCK; i++) {
        if (i < count) {
            float y = advance(s, x[i], rates);
            if (keeps) x[i] = y;
        }
    }
}

INLINE void backward(float x[BLOCK], int count, state *s, float4 rates, bool keeps) {
    UNROLL for (int i = BLOCK - 1; i >= 0; i--) {
        if (i < count) {
            float y = advance(s, x[i], rates);
            if (keeps) x[i] = y;
        }
    }
}

// With a single direction the other pass runs too, on the same input, because a mirrored border needs its state.
INLINE void both_ways(float x[BLOCK], int count, state *causal, state *anticausal, float4 rates, int direction) {
    if (direction == CAUSAL) backward(x, count, anticausal, rates, false);
    forward(x, count, causal, rates, direction != ANTICAUSAL);
    if (direction != CAUSAL) backward(x, count, anticausal, rates, true);
}

// A line's blocks are shared out among SEGMENTS work-items, since there are too few lines to fill a GPU.
// So many blocks' states are loaded at once.
#define AHEAD 4

// Carries a state through the blocks from `first` up to `end`, or back, and gives the one that leaves.
// If it `notes`, the state that enters each block goes to `states`.
INLINE state carry(bool is_causal, bool notes, global const float *restrict totals, global float *restrict states, place at,
                   int first, int end, int blocks, constant carriers *c, state s) {
    int own_row = is_causal ? 0 : ORDER;
    for (int done = 0; done < end - first; done += AHEAD) {
        state added[AHEAD];
        UNROLL for (int i = 0; i < AHEAD; i++) {
            int block = is_causal ? min(first + done + i, end - 1) : max(end - 1 - done - i, first);
            added[i] = load_state(totals, at, CAUSAL_ROW(block) + own_row);
            if (!is_causal) added[i] = add_product(added[i], c->turned[block == blocks - 1], load_state(states, at, CAUSAL_ROW(block)));
        }
        UNROLL for (int i = 0; i < AHEAD; i++) {
            int block = is_causal ? first + done + i : end - 1 - done - i;
            if (done + i < end - first) {
                if (notes) store_state(states, at, CAUSAL_ROW(block) + own_row, s);
                s = add_product(added[i], c->onward[block == blocks - 1], s);
            }
        }
    }
    return s;
}

// The same for a whole line. Each segment is crossed from no state, which is enough to know what truly enters the next.
INLINE state carry_line(bool is_causal, global const float *restrict totals, global float *restrict states, place at,
                        int blocks, constant carriers *c, state entering, local state (*leaving)[BLOCK]) {
#if SEGMENTS == 1
    return carry(is_causal, true, totals, states, at, 0, blocks, blocks, c, entering);
#else
    int length = (blocks + SEGMENTS - 1) / SEGMENTS, used = (blocks + length - 1) / length, segment = get_local_id(1), line = get_local_id(0);
    int turn = is_causal ? segment : used - 1 - segment, first = segment * length, end = min(first + length, blocks);
    state s = entering;
    EACH(k) s.at[k] = turn == 0 ? s.at[k] : 0;
    if (segment < used) leaving[turn][line] = carry(is_causal, false, totals, states, at, first, end, blocks, c, s);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (segment < used) {
        if (turn > 0) s = no_state();
        for (int before = 0; before < turn; before++) s = add_product(leaving[before][line], c->leap, s);
        s = carry(is_causal, true, totals, states, at, first, end, blocks, c, s);
        if (turn == used - 1) leaving[SEGMENTS][line] = s;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    return leaving[SEGMENTS][line];
#endif
}

// Turns the blocks' totals into their true states. Algorithm 2 has the causal ones already.
GROUP(BLOCK, SEGMENTS)
kernel void carry_states(global const float *restrict totals, global float *restrict states, int blocks,
                         constant carriers *c, int has_causal) {
    local state leaving[SEGMENTS + 1][BLOCK];
    place at = {get_global_id(0), get_global_size(0)};
    float first = 0, last = 0;
    if (BORDER == BORDER_CLAMP) first = ROW(totals, at, CAUSAL_ROW(blocks)), last = ROW(totals, at, CAUSAL_ROW(blocks) + 1);
    state causal = no_state(), anticausal = no_state();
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
