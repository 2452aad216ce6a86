// Test patterns, in integers so that they are the same on every device.

enum { BARS, CHECKER, RAMP, RINGS, NOISE, DOTS };

#include "random.h"

static uint3 colour(int name, uint x, uint y, uint2 size, uint frame, uint seed) {
    switch (name) {
    case BARS: {
        uint bar = x * 8 / size.x;
        return 255 * (uint3)(~bar >> 1 & 1, ~bar >> 2 & 1, ~bar & 1);
    }
    case CHECKER: return 255 * (((x + frame) / 32 + y / 32) % 2);
    case RAMP: return x * 256 / size.x;
    case RINGS: {
        // The rings get closer outwards, until at the sides they are two pixels apart.
        long dx = 2 * (long)x + 1 - size.x, dy = 2 * (long)y + 1 - size.y;
        uint phase = ((dx * dx + dy * dy) * 64 / size.x + 16 * frame) % 512;
        return phase < 256 ? 255 - phase : phase - 256;
    }
    case NOISE: return (uint3)scramble(scramble(scramble(seed) + frame) + y * size.x + x) >> (uint3)(0, 8, 16) & 255;
    default: return 255 * (x % 64 == 32 && y % 64 == 32);
    }
}

kernel void pattern(int name, uint frame, uint seed, global uchar4 *dst, uint2 size) {
    uint x = get_global_id(0), y = get_global_id(1);
    if (x < size.x && y < size.y) dst[y * size.x + x] = (uchar4)(convert_uchar3(colour(name, x, y, size, frame, seed)), 255);
}
