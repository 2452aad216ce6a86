// Converts a decoder's planar or packed samples to grey or RGB.
// Chroma is repeated, not interpolated, so each pixel depends only on values that were stored for it.
#include "pixel.h"
#include "unaligned.h"
#ifdef TRANSFER
#include "tone_map.h"
#endif

// layout: the offset of the component's first sample, and its x and y strides; then, if its rows alternate between
// two fields, their number. shift: log2 of its subsampling.
INLINE global const SAMPLE *sample_at(global const SAMPLE *samples, uint4 layout, uint2 shift, uint x, uint y) {
    uint row = y >> shift.y;
    if (layout.w > 0) {
        row = (y >> 2 << 1) + (y & 1);
        if (row >= layout.w) row = sub_sat(row, 2u);
    }
    return samples + (layout.x + (x >> shift.x) * layout.y + row * layout.z);
}

INLINE float component(global const SAMPLE *samples, uint4 layout, uint2 shift, uint x, uint y) {
    return *sample_at(samples, layout, shift, x, y);
}

// rows: the weights for red, green and blue, then the zero levels; each followed by the gain for grey and alpha.
kernel void unpack(global const SAMPLE *restrict samples, global pixel *restrict dst, int2 size,
                   uint16 layouts, uint8 shifts, float16 rows, float16 gamut, int mirrored) {
    int column = get_global_id(0), y = get_global_id(1);
    if (column >= size.x || y >= size.y) return;
    int x = mirrored ? size.x - 1 - column : column;
    float first = component(samples, layouts.s0123, shifts.s01, x, y);
#if LANES == 1
    value v = first * rows.s3;
#else
    float second = component(samples, layouts.s4567, shifts.s23, x, y) - rows.sd;
    float third = component(samples, layouts.s89ab, shifts.s45, x, y) - rows.se;
    float alpha = OPAQUE ? WHITE : component(samples, layouts.scdef, shifts.s67, x, y) * rows.s3;
#if IS_FLOAT
    // Floats are RGB already, and the matrix would spread a NaN or an infinity to the other channels.
    value v = (float4)(first, second, third, alpha);
#else
    value v = (float4)(rows.s048 * (first - rows.sc) + rows.s159 * second + rows.s26a * third, alpha);
#endif
#ifdef TRANSFER
    v.xyz = to_bt709(v.xyz / WHITE, gamut) * WHITE;
#endif
#endif
    dst[y * size.x + column] = to_pixel(v);
}

#if VECTORS
INLINE float16 components(global const uchar *samples, uint4 layout, uint2 shift, uint x, uint y) {
    global const uchar *first = sample_at(samples, layout, shift, x, y);
    if (shift.x == 0) return convert_float16(UNALIGNED(global const, uchar16, first));
    return convert_float8(UNALIGNED(global const, uchar8, first)).s0011223344556677;
}

// The level is in the low byte.
INLINE uint16 to_levels(float16 first, float16 second, float16 third, float4 row) {
    float16 v = row.x * first + row.y * second + row.z * third;
    v = v > 0.0f ? v : 0.0f;
    return as_uint16((v < WHITE ? v : WHITE) + INTEGER_BIAS);
}

// The same for CPUs, 16 pixels at a time and a work-item for each row. The frame is three planes of bytes, whose chroma
// is at most halved across, and has an even width of at least 16.
GROUP(1, 1)
kernel void unpack_vectors(global const uchar *restrict samples, global uint *restrict dst, int2 size,
                           uint16 layouts, uint8 shifts, float16 rows, float16 gamut, int mirrored) {
    int y = get_global_id(1);
    for (int next = 0; next < size.x; next += 16) {
        // The last vector overlaps the one before.
        int x = min(next, size.x - 16);
        float16 first = components(samples, layouts.s0123, shifts.s01, x, y) - rows.sc;
        float16 second = components(samples, layouts.s4567, shifts.s23, x, y) - rows.sd;
        float16 third = components(samples, layouts.s89ab, shifts.s45, x, y) - rows.se;
        uint16 pixels = (to_levels(first, second, third, rows.s0123) & 255) | 0xff000000u |
                        (to_levels(first, second, third, rows.s4567) & 255) << 8 |
                        (to_levels(first, second, third, rows.s89ab) & 255) << 16;
        UNALIGNED(global, uint16, dst + y * size.x + (mirrored ? size.x - 16 - x : x)) =
            mirrored ? pixels.sfedcba9876543210 : pixels;
    }
}
#endif

kernel void mirror(global const pixel *restrict src, global pixel *restrict dst, int2 size) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x < size.x && y < size.y) dst[y * size.x + x] = src[y * size.x + size.x - 1 - x];
}
