// Between a frame and the memory of a user's kernel. `from` and `to` are sizes without any padding.
//
// The host defines STORED (the scalar type), STORED_LANES, STORED_WHITE, IS_HALF, IS_INTEGER, REVERSED, PLANAR and PAD.
// For one plane of BT.601 YUV, it defines PLANE as 0, 1 or 2, and otherwise as -1.
#pragma OPENCL FP_CONTRACT OFF
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#include "pixel.h"

#if IS_INTEGER
#define TO_STORED(lanes, v) JOIN(JOIN(convert_, lanes), _sat_rte)(v)
#else
#define TO_STORED(lanes, v) JOIN(convert_, lanes)(v)
#endif
#define IS_VECTOR (STORED_LANES == 4 && !PLANAR && !IS_HALF)

INLINE size_t sample_index(size_t pixel_index, size_t count, int lane) {
    return PLANAR ? lane * count + pixel_index : pixel_index * STORED_LANES + lane;
}

INLINE void store(global STORED *to, size_t i, size_t count, float4 v) {
    if (REVERSED) v = v.zyxw;
#if IS_VECTOR
    ((global JOIN(STORED, 4) *)to)[i] = TO_STORED(JOIN(STORED, 4), v);
#else
    float lanes[4] = {v.x, v.y, v.z, v.w};
    UNROLL for (int lane = 0; lane < STORED_LANES; lane++) {
#if IS_HALF
        vstore_half(lanes[lane], sample_index(i, count, lane), to);
#else
        to[sample_index(i, count, lane)] = TO_STORED(STORED, lanes[lane]);
#endif
    }
#endif
}

INLINE float4 load(global const STORED *from, size_t i, size_t count) {
#if IS_VECTOR
    float4 v = convert_float4(((global const JOIN(STORED, 4) *)from)[i]);
#else
    float lanes[4] = {0, 0, 0, STORED_WHITE};
    UNROLL for (int lane = 0; lane < STORED_LANES; lane++) {
#if IS_HALF
        lanes[lane] = vload_half(sample_index(i, count, lane), from);
#else
        lanes[lane] = from[sample_index(i, count, lane)];
#endif
    }
    float4 v = (float4)(lanes[0], lanes[1], lanes[2], lanes[3]);
#endif
    return REVERSED ? v.zyxw : v;
}

INLINE float4 to_colour(pixel p) {
#if LANES == 1
    return (float4)((float3)p, WHITE);
#else
    return to_value(p);
#endif
}

// A plane's value in limited range, as a share of 255.
INLINE float to_plane(float3 rgb) {
    float y = dot(rgb, (float3)(0.299f, 0.587f, 0.114f));
    return (PLANE == 0 ? 16 + 219 * y : PLANE == 1 ? 128 + 224 * (rgb.z - y) / 1.772f : 128 + 224 * (rgb.x - y) / 1.402f) / 255;
}

kernel void pack(global const pixel *restrict src, global STORED *restrict dst, int2 from, int2 to) {
    int2 at = (int2)(get_global_id(0), get_global_id(1)), padded = to + 2 * PAD;
    if (at.x >= padded.x || at.y >= padded.y) return;
    int2 inside = clamp(at - PAD, (int2)0, to - 1);
#if PLANE >= 0
    int2 block = (from + to - 1) / to;
    float3 sum = 0;
    for (int i = 0; i < block.x * block.y; i++) {
        int2 p = min(inside * block + (int2)(i % block.x, i / block.x), from - 1);
        sum += to_colour(src[p.y * from.x + p.x]).xyz;
    }
    float4 v = to_plane(sum / (WHITE * block.x * block.y)) * STORED_WHITE;
#elif STORED_LANES == 1
    float4 v = luma(src[inside.y * from.x + inside.x]) * (STORED_WHITE / WHITE);
#else
    float4 v = to_colour(src[inside.y * from.x + inside.x]) * (STORED_WHITE / WHITE);
#endif
    store(dst, (size_t)at.y * padded.x + at.x, (size_t)padded.x * padded.y, v);
}

kernel void unpack(global const STORED *restrict src, global out_pixel *restrict dst, int2 from, int2 to) {
    int2 at = (int2)(get_global_id(0), get_global_id(1)), padded = from + 2 * PAD;
    if (at.x >= to.x || at.y >= to.y) return;
    size_t i = (size_t)(at.y + PAD) * padded.x + at.x + PAD;
    float4 v = load(src, i, (size_t)padded.x * padded.y) * (OUT_WHITE / STORED_WHITE);
#if IS_INTEGER && OUT_LANES == 1 && OUT_SAMPLE_BYTES == 4 && !OUT_IS_FLOAT
    // Only `uint` is unpacked to such a frame, and a float would round it.
    dst[at.y * to.x + at.x] = src[i];
#elif OUT_LANES == 1
    dst[at.y * to.x + at.x] = to_pixel(v.x);
#else
    dst[at.y * to.x + at.x] = to_pixel(v);
#endif
}

#if PLANE >= 0 && OUT_LANES == 4
// `from` is the size of the chroma planes, whose samples are repeated.
kernel void merge(global const STORED *y_plane, global const STORED *u_plane, global const STORED *v_plane,
                  global out_pixel *restrict dst, int2 from, int2 to) {
    int2 at = (int2)(get_global_id(0), get_global_id(1)), chroma = at / ((to + from - 1) / from) + PAD;
    if (at.x >= to.x || at.y >= to.y) return;
    int i = chroma.y * (from.x + 2 * PAD) + chroma.x;
    float gain = 255 / STORED_WHITE, y = (gain * load(y_plane, (at.y + PAD) * (to.x + 2 * PAD) + at.x + PAD, 0).x - 16) / 219;
    float u = (gain * load(u_plane, i, 0).x - 128) / 224, v = (gain * load(v_plane, i, 0).x - 128) / 224;
    float red = y + 1.402f * v, blue = y + 1.772f * u;
    dst[at.y * to.x + at.x] = to_pixel(OUT_WHITE * (float4)(red, (y - 0.299f * red - 0.114f * blue) / 0.587f, blue, 1));
}
#endif
