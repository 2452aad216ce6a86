// A recursive filter of order ORDER in state-space form, and the states with which it enters a line's two ends.
// The reference of the mathematics is `design.rs`.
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
