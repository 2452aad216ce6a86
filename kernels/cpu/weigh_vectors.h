// Weighted sums of 16 samples at a time, in float, rounded once. SUMS rows are summed at once, in registers.
#define TERM float
#define to_terms convert_float16
#include "strip.h"
#include "to_samples.h"
#include "weigh.h"

INLINE float16 terms_at(local const float *terms) {
    return UNALIGNED(local const, float16, terms);
}

INLINE int rounded_rows(strip part) {
    return (part.height + SUMS - 1) / SUMS * SUMS;
}

// `gain` scales a sum to the range 0 to 1.
INLINE void store_sums(global out_pixel *dst, int2 size, strip part, int top, int at, const float16 *sums, float gain) {
    UNROLL for (int j = 0; j < SUMS; j++) {
        out_samples result = to_samples(sums[j] * (gain * OUT_WHITE));
        if (top + j < part.height) STORE_IN_STRIP(out_samples, result, dst, size, part, top + j, at)
    }
}
