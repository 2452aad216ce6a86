// Common code of the block-parallel recursive filters (Nehab, Maximo, Lima and Hoppe 2011).
//
// A tile is BLOCK by BLOCK pixels. A work-item holds one channel of one of its columns or rows in registers.
// Each axis has two arrays, with `lines` floats to a row, which is padded to whole tiles:
//   totals   for each block, the two states that leave it from zero initial states; then the line's first and last sample
//   states   for each block, its two correct initial states; then the causal state that leaves the line
#include "recursive.h"

#define ITEMS (BLOCK * LANES)
// One pixel of padding avoids bank conflicts between rows.
#define PITCH (ITEMS + LANES)

// A line's index in such an array, and the number of lines.
typedef struct {
    int line, lines;
} line_index;

#define ROW(array, at, row) array[(row) * (at).lines + (at).line]
#define CAUSAL_ROW(block) ((block) * 2 * ORDER)
#define ANTICAUSAL_ROW(block) (CAUSAL_ROW(block) + ORDER)

INLINE state load_state(global const float *array, line_index at, int row) {
    state s;
    EACH(k) s.at[k] = ROW(array, at, row + k);
    return s;
}

INLINE void store_state(global float *array, line_index at, int row, state s) {
    EACH(k) ROW(array, at, row + k) = s.at[k];
}

INLINE void forward(float x[BLOCK], int count, state *s, float4 rates, bool stores) {
    UNROLL for (int i = 0; i < BLOCK; i++) {
        if (i < count) {
            float y = advance(s, x[i], rates);
            if (stores) x[i] = y;
        }
    }
}

INLINE void backward(float x[BLOCK], int count, state *s, float4 rates, bool stores) {
    UNROLL for (int i = BLOCK - 1; i >= 0; i--) {
        if (i < count) {
            float y = advance(s, x[i], rates);
            if (stores) x[i] = y;
        }
    }
}

// With a single direction the other pass runs too, on the same input, because a mirrored border needs its state.
INLINE void both_ways(float x[BLOCK], int count, state *causal, state *anticausal, float4 rates, int direction) {
    if (direction == CAUSAL) backward(x, count, anticausal, rates, false);
    forward(x, count, causal, rates, direction != ANTICAUSAL);
    if (direction != CAUSAL) backward(x, count, anticausal, rates, true);
}
