// dst = base + weight * (src - base), where `base` is a float frame. Used for unsharp masking and temporal smoothing.
// With KEEPS, `kept` gets the result before it is rounded.
#include "pixel.h"

kernel void blend(global const pixel *restrict src, global const value *restrict base, global pixel *restrict dst,
                  global value *restrict kept, int count, float weight) {
    int i = get_global_id(0);
    if (i >= count) return;
    value input = to_value(src[i]) * (1 / WHITE), result = base[i] + weight * (input - base[i]);
    // A non-finite result is replaced by the input, or it would feed back into every later frame.
    if (KEEPS) kept[i] = result = select(input, result, isfinite(result));
    dst[i] = to_pixel(result * WHITE);
}
