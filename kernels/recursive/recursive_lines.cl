// Algorithm RT: one work-item runs the causal and then the anticausal pass over one channel of a whole line.
// `c` must be for uncoupled passes, which each read the input, since the states for reflect are computed that way here;
// `pair` is for the actual passes, where the anticausal one reads the causal result.
#include "recursive.h"

// `steps` holds the strides, in samples, between lines and along a line.
kernel void recursive_lines(global const SAMPLE *restrict src, global float *restrict work, global OUT_SAMPLE *restrict dst,
                            int lines, int count, int2 steps, float4 rates, constant carriers *c, constant carriers *pair) {
    int line = get_global_id(0) / LANES, lane = get_global_id(0) % LANES, start = line * steps.x + lane, step = steps.y;
    if (line >= lines) return;
    src += start, work += start, dst += start;

    state causal = zero_state(), anticausal = zero_state();
    for (int i = 0; i < count && BORDER == BORDER_REFLECT; i++) {
        advance(&causal, src[i * step], rates);
        advance(&anticausal, src[(count - 1 - i) * step], rates);
    }
    causal = entering_causal(c, src[0], causal, anticausal);
    for (int i = 0; i < count; i++) {
        float x = src[i * step], y = advance(&causal, x, rates);
        work[i * step] = DIRECTION == ANTICAUSAL ? x : y;
    }
    anticausal = entering_anticausal(pair, src[(count - 1) * step], causal);
    for (int i = count - 1; i >= 0; i--) {
        float y = work[i * step], z = advance(&anticausal, y, rates);
        dst[i * step] = to_sample((DIRECTION == CAUSAL ? y : z) * (OUT_WHITE / WHITE), lane);
    }
}
