// Splits a float frame by magnitude, so that each part can be summed in fixed point, and adds the results up again.
// The host defines RANGE_BITS. Range 0 reaches up to 2^RANGE_BITS, and each further one that many times higher.
#include "pixel.h"

#define NOT_FINITE 8

INLINE int range_of(float v) {
    uint exponent = as_uint(v) >> 23 & 255;
    return exponent == 255 ? NOT_FINITE : max((int)exponent - 127, 0) / RANGE_BITS;
}

// found[0] gets a bit for each range that occurs, and found[1] the bits of the largest magnitude in range 0.
kernel void find_ranges(global const float *restrict src, int count, int items, global uint *found) {
    int item = get_global_id(0);
    if (item >= items) return;
    uint ranges = 0, largest = 0;
    // A CPU reads a run of its own, and a GPU's neighbouring work-items read neighbouring samples.
    int run = (count + items - 1) / items, first = ON_CPU ? item * run : item, stride = ON_CPU ? 1 : items;
    for (int i = first; i < min(count, first + run * stride); i += stride) {
        float v = OPAQUE && i % 4 == 3 ? 0 : src[i];
        ranges |= 1u << range_of(v);
        largest = max(largest, range_of(v) == 0 ? as_uint(fabs(v)) : 0);
    }
    atomic_or(found, ranges);
    atomic_max(found + 1, largest);
}

kernel void select_range(global const float *restrict src, global float *restrict dst, int count, int range) {
    int i = get_global_id(0);
    if (i < count) dst[i] = range_of(src[i]) == range ? src[i] : 0;
}

// 1 for that infinity. A NaN counts as both, since their sum is one too.
kernel void mark_infinity(global const float *restrict src, global float *restrict dst, int count, float infinity) {
    int i = get_global_id(0);
    if (i < count) dst[i] = src[i] == infinity || isnan(src[i]);
}

kernel void add_part(global const float *restrict part, global float *restrict total, int count, float gain) {
    int i = get_global_id(0);
    if (i < count && part[i] != 0 && !(OPAQUE && i % 4 == 3)) total[i] += part[i] * gain;
}

kernel void clamp_magnitude(global const float *restrict src, global float *restrict dst, int count, float limit) {
    int i = get_global_id(0);
    if (i < count) dst[i] = isnan(src[i]) ? 0 : clamp(src[i], -limit, limit);
}
