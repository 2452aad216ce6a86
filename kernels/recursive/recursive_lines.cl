// Algorithm RT: one work-item runs the causal and then the anticausal pass over one channel of a whole line.
// `c` must be for passes that each read the input, since that is how the mirrored states are found here;
// `pair` is for the real ones.
#include "recursive.h"

// `steps` is how many samples lie between lines, and between the samples of one.
kernel void recursive_lines(global const SAMPLE *restrict src, global float *restrict work, global OUT_SAMPLE *restrict dst,
                            int lines, int count, int2 steps, float4 rates, constant carriers *c, constant carriers *pair) {
    int line = get_global_id(0) / LANES, lane = get_global_id(0) % LANES, start = line * steps.x + lane, step = steps.y;
    if (line >= lines) return;
    src += start, work += start, dst += start;

    state causal = no_state(), anticausal = no_state();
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
