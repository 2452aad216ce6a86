// Weighted sums of 16 samples at a time, in float, rounded once. SUMS rows are summed at once, in registers.
#define TERM float
#define to_terms convert_float16
#include "strip.h"
#include "weigh.h"

typedef JOIN(OUT_SAMPLE, 16) out_samples;

INLINE float16 terms_at(local const float *terms) {
    return UNALIGNED(local const, float16, terms);
}

INLINE int rounded_rows(strip own) {
    return (own.height + SUMS - 1) / SUMS * SUMS;
}

// `gain` scales a sum to the range 0 to 1.
INLINE out_samples finish_vector(float16 sum, float gain) {
    float16 v = sum * (gain * OUT_WHITE);
#if OUT_OPAQUE
    v.s37bf = OUT_WHITE;
#endif
#if OUT_IS_FLOAT
    return v;
#elif OUT_SAMPLE_BYTES == 4
    return convert_uint16_sat_rte(v);
#else
    // Each of these is one instruction, which `fmax` and `fmin` are not.
    v = v > 0.0f ? v : 0.0f;
    v = v < OUT_WHITE ? v : OUT_WHITE;
    return JOIN(convert_, JOIN(OUT_SAMPLE, 16))(as_uint16(v + INTEGER_BIAS));
#endif
}

INLINE void store_sums(global out_pixel *dst, int2 size, strip own, int top, int at, const float16 *sums, float gain) {
    UNROLL for (int j = 0; j < SUMS; j++) {
        if (top + j < own.height) STORE_IN_STRIP(out_samples, finish_vector(sums[j], gain), dst, size, own, top + j, at)
    }
}
