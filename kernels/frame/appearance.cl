// Gives a frame the look that its source meant, for the window or for a file that cannot hold that meaning.
// `appearance.rs` is its reference.
#include "pixel.h"

// Indices into `found`.
#define TRANSPARENT 0
#define OUT_OF_RANGE 1

// A filter's rounding leaves white a little above 1, which no level of eight bits shows.
#define RANGE_MARGIN (0.5f / 255)

INLINE float3 along_red(global const float4 *node, float share) {
    return mix(node[0].xyz, node[1].xyz, share);
}

// `table` holds linear sRGB at side x side x side stored values from 0 to 1.
INLINE float3 to_srgb(float3 stored, global const float4 *table, int side) {
    float3 position = stored * (side - 1);
    int3 low = min(convert_int3(position), side - 2);
    float3 share = position - convert_float3(low);
    global const float4 *near = table + (low.z * side + low.y) * side + low.x, *far = near + side * side;
    float3 light = mix(mix(along_red(near, share.x), along_red(near + side, share.x), share.y),
                       mix(along_red(far, share.x), along_red(far + side, share.x), share.y), share.z);
    light = clamp(light, 0.0f, 1.0f);
    return select(1.055f * pow(light, (float3)(1 / 2.4f)) - 0.055f, 12.92f * light, light <= 0.0031308f);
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
        float3 inside = fmin(fmax(v.xyz, 0.0f), 1.0f);
        v.xyz = to_srgb(inside, table, side) + (v.xyz - inside);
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
