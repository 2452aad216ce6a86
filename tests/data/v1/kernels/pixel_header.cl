#include "pixel.h"
#include "lib/report.h"

CHECK_SIZE(float4, 16);

INLINE float JOIN(sum_, to)(int last) {
    float sum = 0;
    UNROLL for (int n = 1; n <= 3; n++) sum += n;
    UNROLL_ON_GPU for (int n = 4; n <= last; n++) sum += n;
    return sum;
}

#if LANES == 1
#define FIRST(p) (p)
#define LAST(p) (p)
#else
#define FIRST(p) (p).x
#define LAST(p) (p).w
#endif

kernel void k(global const pixel *src, global float *dst, int width) {
    value own = to_value(src[0]);
    PER_LANE(float) same = own;
    PER_OUT_LANE(float) low = (out_value)2.6f;
    out_pixel rounded = to_pixel(low), saturated = to_pixel((out_value)(2 * OUT_WHITE));
    REPORT(sizeof(SAMPLE), SAMPLE_BYTES, IS_FLOAT, LANES, OPAQUE, WHITE, sizeof(pixel),
           sizeof(OUT_SAMPLE), OUT_SAMPLE_BYTES, OUT_IS_FLOAT, OUT_LANES, OUT_OPAQUE, OUT_WHITE, sizeof(out_pixel),
           FIRST(same), luma(src[0]), FIRST(rounded), FIRST(saturated), LAST(keep_opaque((out_pixel)0)),
           to_sample(2.6f, 0), to_sample(0, 3),
           JOIN_NOW(sum_, to)(4), INTEGER_BIAS);
}
