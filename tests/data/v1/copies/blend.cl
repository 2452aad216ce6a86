// @replaces unsharp blend.cl
// dst = base + share * (src - base), where `base` is a float frame. Unsharp masking and smoothing in time are both this.
// With KEEPS, `kept` gets the result before it is rounded.
#include "pixel.h"

kernel void blend(global const pixel *restrict src, global const value *restrict base, global pixel *restrict dst,
                  global value *restrict kept, int count, float share) {
    int i = get_global_id(0);
    if (i >= count) return;
    value own = to_value(src[i]) * (1 / WHITE), result = base[i] + share * (own - base[i]);
    // One NaN must not stay in the picture for ever.
    if (KEEPS) kept[i] = result = select(own, result, isfinite(result));
    dst[i] = to_pixel(result * WHITE);
}
