// Both passes of a separable filter on four 8-bit channels, as products of halves with one Toeplitz matrix.
//
// 32 work-items go down a strip, 16 by 16 pixels at a time. The rows' results are already laid out as the columns'
// product needs them, so they stay in registers. A block of the output depends on BLOCKS of the input along each axis.
// Each tap is the sum of TERMS halves, and `levels` holds what centres the rows' results on zero, and what undoes that.
#include "matrix.h"
#include "quad.h"
#include "weigh.h"

// One channel of four pixels, as subnormal halves.
INLINE uint2 channel_of(uint4 quad, int channel) {
    uint pair = channel < 2 ? 0x5410 : 0x7632, spread = channel % 2 == 0 ? 0x4240 : 0x4341;
    return (uint2)(pick_bytes(pick_bytes(quad.x, quad.y, pair), 0, spread), pick_bytes(pick_bytes(quad.z, quad.w, pair), 0, spread));
}

INLINE float4 add_weighted(float4 sums, const uint4 taps[TERMS], uint2 samples, local uint4 *exchange) {
    UNROLL_PRODUCTS for (int term = 0; term < TERMS; term++) sums = add_half_product(sums, taps[term], samples, exchange);
    return sums;
}

INLINE void fetch_blocks(uint4 quads[2][BLOCKS], global const uint *restrict src, int2 at, int2 size) {
    UNROLL for (int i = 0; i < 2 * BLOCKS; i++) {
        quads[i / BLOCKS][i % BLOCKS] = fetch_quad(src, at.x + i % BLOCKS * 16, at.y + i / BLOCKS * 2, size);
    }
}

// `reach` is how far the taps reach to the left and up, rounded up to a multiple of 4. A strip is `length` blocks long.
GROUP(ITEMS, 1)
kernel void separable_matrix(global const uint *restrict src, global uint *restrict dst, int2 size,
                             global const uint4 *restrict weights, int reach, int length, float2 levels, float gain) {
    DECLARE_EXCHANGE(exchange);
    int lane = get_local_id(0) % 32, g = lane / 4;
    int x = get_global_id(0) / 32 * 16 + lane % 4 * 4, top = get_group_id(1) * length * 16;
    int steps = min(length, (size.y - top + 15) / 16) + BLOCKS - 1;
    uint4 taps[BLOCKS][TERMS], quads[2][BLOCKS];
    UNROLL for (int i = 0; i < TERMS * BLOCKS; i++) taps[i / TERMS][i % TERMS] = weights[32 * i + lane];
    // For each block and channel: the even columns, and the odd ones.
    uint2 filtered[BLOCKS][4][2];
    UNROLL for (int i = 0; i < 8 * BLOCKS; i++) filtered[i / 8][i / 2 % 4][i % 2] = 0;

    int2 at = (int2)(x, top + g / 2 * 4 + g % 2) - reach;
    fetch_blocks(quads, src, at, size);
    for (int step = 0; step < steps; step++) {
        UNROLL for (int i = 0; i < 8 * (BLOCKS - 1); i++) filtered[i / 8][i / 2 % 4][i % 2] = filtered[i / 8 + 1][i / 2 % 4][i % 2];
        UNROLL_PRODUCTS for (int channel = 0; channel < 4; channel++) {
            float4 rows[2] = {(float4)levels.x, (float4)levels.x};
            UNROLL_PRODUCTS for (int i = 0; i < 2 * BLOCKS; i++) {
                rows[i % 2] = add_weighted(rows[i % 2], taps[i / 2], channel_of(quads[i % 2][i / 2], channel), exchange);
            }
            filtered[BLOCKS - 1][channel][0] = (uint2)(to_halves(rows[0].xy), to_halves(rows[1].xy));
            filtered[BLOCKS - 1][channel][1] = (uint2)(to_halves(rows[0].zw), to_halves(rows[1].zw));
        }
        // The next pixels are on their way during the columns' products.
        at.y += 16;
        if (step + 1 < steps) fetch_blocks(quads, src, at, size);
        if (MATRIX_UNITS && step < BLOCKS - 1) continue;

        float4 sums[4][2];
        UNROLL_PRODUCTS for (int i = 0; i < 8; i++) {
            float4 sum = levels.y;
            UNROLL_PRODUCTS for (int block = 0; block < BLOCKS; block++) {
                sum = add_weighted(sum, taps[block], filtered[block][i / 2][i % 2], exchange);
            }
            sums[i / 2][i % 2] = sum;
        }
#define PIXEL(odd, lane_name) as_uint(finish((float4)(sums[0][odd].lane_name, sums[1][odd].lane_name, sums[2][odd].lane_name, sums[3][odd].lane_name), gain))
        uint upper[4] = {PIXEL(0, x), PIXEL(1, x), PIXEL(0, y), PIXEL(1, y)}, lower[4] = {PIXEL(0, z), PIXEL(1, z), PIXEL(0, w), PIXEL(1, w)};
        int y = top + 16 * (step - (BLOCKS - 1)) + 2 * g;
        if (y >= top) {
            store_quad(dst, x, y, size, upper);
            store_quad(dst, x, y + 1, size, lower);
        }
    }
}
