// Gives a frame the look that its source meant, for the window or for a file that cannot hold that meaning.
// `appearance.rs` is its reference.
#include "pixel.h"

// Indices into `found`.
#define TRANSPARENT 0
#define OUT_OF_RANGE 1

// A filter's rounding leaves white a little above 1, which no level of eight bits shows.
#define RANGE_MARGIN (0.5f / 255)

INLINE float4 blend(float4 from, float4 to, float share) {
    return from + share * (to - from);
}

INLINE float4 along_red_and_green(global const float4 *node, int side, float4 share) {
    return blend(blend(node[0], node[1], share.x), blend(node[side], node[side + 1], share.x), share.y);
}

// `table` holds linear sRGB at side x side x side stored values from 0 to 1. The fourth lane means nothing.
INLINE float4 to_srgb(float4 stored, global const float4 *table, int side) {
    float4 position = stored * (side - 1);
    int4 low = min(convert_int4(position), (int4)(side - 2));
    float4 share = position - convert_float4(low);
    global const float4 *node = table + (low.z * side + low.y) * side + low.x;
    float4 light = blend(along_red_and_green(node, side, share),
                         along_red_and_green(node + side * side, side, share), share.z);
    light = fmin(fmax(light, 0.0f), 1.0f);
    return select(1.055f * pow(light, (float4)(1 / 2.4f)) - 0.055f, 12.92f * light, light <= 0.0031308f);
}

// With a `side` of 0 there is no table. With `flattens`, the frame is laid over black.
kernel void appearance(global const pixel *restrict src, global out_pixel *restrict dst, int count,
                       global const float4 *restrict table, int side, int unpremultiplies, int flattens,
                       global int *restrict found) {
    int i = get_global_id(0);
    if (i >= count) return;
#if LANES == 1
    float4 v = (float4)((float3)(src[i] / WHITE), 1);
#else
    float4 v = to_value(src[i]) / WHITE;
#endif
    float alpha = OPAQUE ? 1 : fmin(fmax(v.w, 0.0f), 1.0f);
    if (unpremultiplies && alpha > 0) v.xyz /= alpha;
    if (side > 0) {
        // What lies beyond black and white is kept, so that the window still shows it.
        float4 inside = fmin(fmax(v, 0.0f), 1.0f);
        v.xyz = (to_srgb(inside, table, side) + (v - inside)).xyz;
    }
    if (flattens && alpha < 1) {
        v.xyz = alpha > 0 ? v.xyz * alpha : (float3)0;
        if (alpha < 1 - RANGE_MARGIN) found[TRANSPARENT] = 1;
    }
    if (IS_FLOAT && !all(fabs(v.xyz - 0.5f) <= 0.5f + RANGE_MARGIN)) found[OUT_OF_RANGE] = 1;
#if LANES == 1
    dst[i] = to_pixel(v.y * WHITE);
#else
    dst[i] = to_pixel(v * WHITE);
#endif
}
