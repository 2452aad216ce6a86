// A recursive filter of order ORDER in state-space form, and its initial states at both ends of a line.
// The derivation and the CPU reference are in `design.rs`.
#include "border.h"

#define BOTH 0
#define CAUSAL 1
#define ANTICAUSAL 2

#define EACH(k) UNROLL for (int k = 0; k < ORDER; k++)

// A vector, if one work-item filters several lines.
#ifndef SIGNAL
#define SIGNAL float
#endif

// The first entry is the output.
typedef struct {
    SIGNAL at[ORDER];
} state;

typedef float matrix[ORDER][ORDER];

// The matrices that propagate states across blocks. Each pair is for a full block, and for the last block of a line.
typedef struct {
    matrix transition[2]; // from the state that enters a block to the one that leaves it
    matrix coupled[2];    // from the causal state that enters to the anticausal one that leaves
    matrix segment;       // like `transition`, for a segment of whole blocks
    matrix beyond;        // from the causal state that leaves the line to the anticausal one that enters
    matrix mirrored_anticausal, mirrored_causal; // from what leaves the line to the causal state that enters, for reflect
    float steady[ORDER];  // the steady state for a constant input of 1
} carriers;

INLINE state zero_state(void) {
    state s;
    EACH(k) s.at[k] = 0;
    return s;
}

// Both forms update the state by differences, which keeps float32 accurate when the poles are close to 1.
INLINE SIGNAL advance(state *s, SIGNAL x, float4 rates) {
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

// `causal` and `anticausal` are the line's final states from a zero initial state. Only reflect needs them.
INLINE state entering_causal(constant carriers *c, SIGNAL first, state causal, state anticausal) {
    if (BORDER == BORDER_REFLECT) return add_product(add_product(zero_state(), c->mirrored_anticausal, anticausal), c->mirrored_causal, causal);
    state s;
    EACH(k) s.at[k] = BORDER == BORDER_CLAMP ? c->steady[k] * first : 0;
    return s;
}

INLINE state entering_anticausal(constant carriers *c, SIGNAL last, state causal) {
    state level;
    EACH(k) level.at[k] = BORDER == BORDER_CLAMP ? c->steady[k] * last : 0;
    EACH(k) causal.at[k] -= level.at[k];
    return add_product(level, c->beyond, causal);
}
