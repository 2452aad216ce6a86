// `recursive_lines.cl` for CPUs: one work-item filters 16 channels of neighbouring lines, as one vector.
#define SIGNAL float16
#include "recursive.h"
#include "to_samples.h"
#include "unaligned.h"

typedef JOIN(SAMPLE, 16) samples;

// `starts` holds the offset of each of the 16. Those of columns are adjacent, but for the frame's last few.
INLINE float16 load(global const SAMPLE *src, const int *starts, bool are_adjacent) {
    if (are_adjacent) return convert_float16(UNALIGNED(global const, samples, src + starts[0]));
#define FOUR(k) src[starts[k]], src[starts[k + 1]], src[starts[k + 2]], src[starts[k + 3]]
    return convert_float16((samples)(FOUR(0), FOUR(4), FOUR(8), FOUR(12)));
}

INLINE void store(global OUT_SAMPLE *dst, const int *starts, bool are_adjacent, out_samples result) {
    if (are_adjacent) {
        UNALIGNED(global, out_samples, dst + starts[0]) = result;
        return;
    }
    OUT_SAMPLE all[16];
    UNALIGNED(private, out_samples, all) = result;
    UNROLL for (int k = 0; k < 16; k++) dst[starts[k]] = all[k];
}

GROUP(1, 1)
kernel void recursive_vectors(global const SAMPLE *restrict src, global float16 *restrict work, global OUT_SAMPLE *restrict dst,
                              int lines, int count, int2 steps, float4 rates, constant carriers *c, constant carriers *pair) {
    int first = get_global_id(0) * 16, step = steps.y, starts[16];
    // Beyond the last line, that one is filtered again.
    UNROLL for (int k = 0; k < 16; k++) starts[k] = min((first + k) / LANES, lines - 1) * steps.x + k % LANES;
    bool are_adjacent = steps.x == LANES && first + 16 <= lines * LANES;
    work += get_global_id(0) * count;
#define AT(i) load(src + (i) * step, starts, are_adjacent)

    state causal = zero_state(), anticausal = zero_state();
    for (int i = 0; i < count && BORDER == BORDER_REFLECT; i++) {
        advance(&causal, AT(i), rates);
        advance(&anticausal, AT(count - 1 - i), rates);
    }
    causal = entering_causal(c, AT(0), causal, anticausal);
    for (int i = 0; i < count; i++) {
        float16 x = AT(i), y = advance(&causal, x, rates);
        work[i] = DIRECTION == ANTICAUSAL ? x : y;
    }
    anticausal = entering_anticausal(pair, AT(count - 1), causal);
    for (int i = count - 1; i >= 0; i--) {
        float16 y = work[i], z = advance(&anticausal, y, rates);
        store(dst + i * step, starts, are_adjacent, to_samples((DIRECTION == CAUSAL ? y : z) * (OUT_WHITE / WHITE)));
    }
}
