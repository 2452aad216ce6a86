// Converts a frame to an encoder's PLANES planes of codes. Chroma is the mean of a block of BLOCK_WIDTH x BLOCK_HEIGHT.
// With SHIFTS_CHROMA it is centred on the left of the block's two columns instead, with weights of 1, 2 and 1.
// Each of `first`, `second` and `third` holds a plane's weights for red, green and blue, and then its zero level.
#include "pixel.h"
#include "unaligned.h"

INLINE float4 colour_at(global const pixel *src, int2 size, int x, int y) {
    value v = to_value(src[min(y, size.y - 1) * size.x + min(x, size.x - 1)]);
#if IS_FLOAT
    v = fmin(fmax(v, 0.0f), 1.0f);
#endif
#if LANES == 1
    return (float4)((float3)v, WHITE);
#else
    return v;
#endif
}

// The colour is within range, so the code is.
INLINE OUT_SAMPLE to_code(float4 colour, float4 plane) {
    return (OUT_SAMPLE)as_uint(colour.x * plane.x + colour.y * plane.y + colour.z * plane.z + plane.w + INTEGER_BIAS);
}

// A work-item for each block.
kernel void pack(global const pixel *restrict src, global OUT_SAMPLE *restrict planes, int2 size, float4 first,
                 float4 second, float4 third, float alpha_gain) {
    int2 block = (int2)(get_global_id(0), get_global_id(1)), sides = (int2)(BLOCK_WIDTH, BLOCK_HEIGHT);
    int2 blocks = (size + sides - 1) / sides;
    if (block.x >= blocks.x || block.y >= blocks.y) return;
    int area = size.x * size.y, chroma_area = blocks.x * blocks.y;
    float4 mean = 0;
    UNROLL for (int i = 0; i < BLOCK_WIDTH * BLOCK_HEIGHT; i++) {
        int x = block.x * BLOCK_WIDTH + i % BLOCK_WIDTH, y = block.y * BLOCK_HEIGHT + i / BLOCK_WIDTH;
        float4 colour = colour_at(src, size, x, y);
        bool is_beside = SHIFTS_CHROMA && i % BLOCK_WIDTH == 1;
        mean += (is_beside ? 0.5f * (colour + colour_at(src, size, max(x - 2, 0), y)) : colour) *
                (1.0f / (BLOCK_WIDTH * BLOCK_HEIGHT));
        if (x >= size.x || y >= size.y) continue;
        planes[y * size.x + x] = to_code(colour, first);
#if PLANES == 4
        planes[area + 2 * chroma_area + y * size.x + x] = to_code(colour.wwww, (float4)(alpha_gain, 0, 0, 0));
#endif
    }
#if PLANES > 1
    planes[area + block.y * blocks.x + block.x] = to_code(mean, second);
    planes[area + chroma_area + block.y * blocks.x + block.x] = to_code(mean, third);
#endif
}

#if VECTORS
#define CODES(count, red, green, blue, plane)                                                             \
    JOIN(convert_, JOIN(OUT_SAMPLE, count))(JOIN(as_uint, count)(red * plane.x + green * plane.y + blue * plane.z + \
                                                                 plane.w + INTEGER_BIAS))

// The same for CPUs, 16 pixels at a time and a work-item for each row of blocks. The frame is 8-bit colour, at least
// 16 pixels wide, and a whole number of blocks.
GROUP(1, 1)
kernel void pack_vectors(global const uint *restrict src, global OUT_SAMPLE *restrict planes, int2 size, float4 first,
                         float4 second, float4 third, float alpha_gain) {
    int row = get_global_id(1), area = size.x * size.y;
    global OUT_SAMPLE *cb = planes + area + row * (size.x / BLOCK_WIDTH), *cr = cb + area / (BLOCK_WIDTH * BLOCK_HEIGHT);
    second.xyz /= BLOCK_WIDTH * BLOCK_HEIGHT;
    third.xyz /= BLOCK_WIDTH * BLOCK_HEIGHT;
    for (int next = 0; next < size.x; next += 16) {
        // The last vector overlaps the one before.
        int x = min(next, size.x - 16);
        float16 reds = 0, greens = 0, blues = 0;
        UNROLL for (int i = 0; i < BLOCK_HEIGHT; i++) {
            int at = (row * BLOCK_HEIGHT + i) * size.x + x;
            int16 bytes = UNALIGNED(global const, int16, src + at);
            float16 red = convert_float16(bytes & 255), green = convert_float16(bytes >> 8 & 255);
            float16 blue = convert_float16(bytes >> 16 & 255);
            UNALIGNED(global, JOIN(OUT_SAMPLE, 16), planes + at) = CODES(16, red, green, blue, first);
            reds += red, greens += green, blues += blue;
        }
#if BLOCK_WIDTH == 1
        UNALIGNED(global, JOIN(OUT_SAMPLE, 16), cb + x) = CODES(16, reds, greens, blues, second);
        UNALIGNED(global, JOIN(OUT_SAMPLE, 16), cr + x) = CODES(16, reds, greens, blues, third);
#else
        float8 red = reds.even + reds.odd, green = greens.even + greens.odd, blue = blues.even + blues.odd;
        UNALIGNED(global, JOIN(OUT_SAMPLE, 8), cb + x / 2) = CODES(8, red, green, blue, second);
        UNALIGNED(global, JOIN(OUT_SAMPLE, 8), cr + x / 2) = CODES(8, red, green, blue, third);
#endif
    }
}
#endif
