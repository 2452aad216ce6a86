// Converts a decoder's planar or packed samples to grey or RGB.
// Chroma is repeated, not interpolated, so each pixel depends only on values that were stored for it.
#include "pixel.h"
#ifdef TRANSFER
#include "tone_map.h"
#endif

// layout: the offset of the component's first sample, and its x and y strides; then, if its rows alternate between
// two fields, their number. shift: log2 of its subsampling.
INLINE float component(global const SAMPLE *samples, uint4 layout, uint2 shift, uint x, uint y) {
    uint row = y >> shift.y;
    if (layout.w > 0) {
        row = (y >> 2 << 1) + (y & 1);
        if (row >= layout.w) row = sub_sat(row, 2u);
    }
    return samples[layout.x + (x >> shift.x) * layout.y + row * layout.z];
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

kernel void mirror(global const pixel *restrict src, global pixel *restrict dst, int2 size) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x < size.x && y < size.y) dst[y * size.x + x] = src[y * size.x + size.x - 1 - x];
}
