// Weighted sums of pixels, in float, rounded once.
#include "border.h"

// With TINY_BYTES a byte's bits are read as a subnormal float, which needs no conversion and which NVIDIA's GPUs
// multiply at full speed. The host scales the weights up to match.
INLINE value to_term(packed p) {
#if TINY_BYTES && LANES == 4
    return as_float4((uint4)(p & 255, p >> 8 & 255, p >> 16 & 255, p >> 24));
#elif TINY_BYTES
    return as_float((uint)p);
#else
    return to_value(unpacked(p));
#endif
}

// `gain` scales a sum to the range 0 to 1, where saturation is free on a GPU.
INLINE out_pixel finish(value sum, float gain) {
#if OUT_IS_FLOAT || OUT_SAMPLE_BYTES == 4
    return to_pixel(sum * gain * OUT_WHITE);
#else
    out_value biased = mad(clamp(sum * gain, 0.0f, 1.0f), (out_value)OUT_WHITE, (out_value)INTEGER_BIAS);
    return keep_opaque(PER_OUT_LANE(JOIN(convert_, OUT_SAMPLE))(PER_OUT_LANE(as_uint)(biased)));
#endif
}

// Adds term `i` of a line to each of the `count` sums whose `taps` cover it. Once the enclosing loops are
// unrolled, every index is a constant and the sums stay in registers.
#define SPREAD(sums, count, term, i, weights, taps)                          \
    UNROLL for (int out = 0; out < (count); out++) {                         \
        if ((i) >= out && (i) - out < (taps)) sums[out] += (weights)[(i) - out] * (term); \
    }
