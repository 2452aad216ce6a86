// Convolution of four 8-bit channels as matrix products. The weights are integers of DIGITS signed bytes.
//
// An octet is eight neighbouring pixels. One product takes four rows of eight octets in two channels, and adds them to
// one row of eight octets of the output; its other operand holds four rows of the mask as Toeplitz matrices.
// The mask is QUADS times four rows high, and an octet of the output depends on OCTETS of the input.
#include "matrix.h"
#include "quad.h"
#include "weigh.h"

#define TILE_OCTETS (8 * ITEMS / 128 + OCTETS - 1)
#define TILE_ROWS (4 * (PASSES * ROWS + QUADS) - 1)
// Two more than a multiple of four, so that two octets of four rows fall into different banks.
#define PITCH ((TILE_OCTETS + 1) / 4 * 4 + 2)

// From four pixels to four channels.
INLINE uint4 transposed(uint4 quad) {
    uint2 red_green = (uint2)(pick_bytes(quad.x, quad.y, 0x5140), pick_bytes(quad.z, quad.w, 0x5140));
    uint2 blue_alpha = (uint2)(pick_bytes(quad.x, quad.y, 0x7362), pick_bytes(quad.z, quad.w, 0x7362));
    return (uint4)(pick_bytes(red_green.x, red_green.y, 0x5410), pick_bytes(red_green.x, red_green.y, 0x7632),
                   pick_bytes(blue_alpha.x, blue_alpha.y, 0x5410), pick_bytes(blue_alpha.x, blue_alpha.y, 0x7632));
}

// `anchor` is how far the mask reaches to the left, rounded up to a multiple of 4, and how far it reaches up.
GROUP(ITEMS, 1)
kernel void convolve_matrix(global const uint *restrict src, global uint *restrict dst, int2 size,
                            global const uint2 *restrict weights, int2 anchor, float gain) {
    local uint4 tile[2][TILE_ROWS * PITCH];
    DECLARE_EXCHANGE(exchange);
    int item = get_local_id(0), lane = item % 32;
    int2 corner = (int2)(get_group_id(0) * (ITEMS / 2), get_group_id(1) * (4 * PASSES * ROWS));

    UNROLL_PRODUCTS for (int first = 0; first < TILE_ROWS * TILE_OCTETS; first += ITEMS) {
        uint index = min(first + item, TILE_ROWS * TILE_OCTETS - 1), row = index / TILE_OCTETS, octet = index % TILE_OCTETS;
        int2 at = corner - anchor + (int2)(8 * octet, row);
        uint4 left = transposed(fetch_quad(src, at.x, at.y, size)), right = transposed(fetch_quad(src, at.x + 4, at.y, size));
        if (first + item < TILE_ROWS * TILE_OCTETS) {
            tile[0][row * PITCH + octet] = (uint4)(left.xy, right.xy);
            tile[1][row * PITCH + octet] = (uint4)(left.zw, right.zw);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    // 32 work-items take every fourth row, so that each operand that they load serves ROWS rows of the output.
    int output_octet = item / 128 * 8 + lane / 4;
    _Pragma("unroll 1") for (int pass = 0; pass < PASSES; pass++) {
        int top = 4 * ROWS * pass + item / 32 % 4;
        int4 sums[ROWS][2][DIGITS];
        UNROLL for (int i = 0; i < ROWS * 2 * DIGITS; i++) sums[i / (2 * DIGITS)][i / DIGITS % 2][i % DIGITS] = 0;
        _Pragma("unroll 1") for (int octet = 0; octet < OCTETS; octet++) {
            uint4 pixels[ROWS + QUADS - 1][2];
            uint2 taps[QUADS][DIGITS];
            UNROLL for (int i = 0; i < 2 * (ROWS + QUADS - 1); i++) {
                pixels[i / 2][i % 2] = tile[i % 2][(top + i / 2 * 4 + lane % 4) * PITCH + output_octet + octet];
            }
            UNROLL for (int i = 0; i < QUADS * DIGITS; i++) taps[i / DIGITS][i % DIGITS] = weights[(octet * QUADS * DIGITS + i) * 32 + lane];
            UNROLL_PRODUCTS for (int i = 0; i < QUADS * ROWS * 2 * DIGITS; i++) {
                int quad = i / (ROWS * 2 * DIGITS), row = i / (2 * DIGITS) % ROWS, pair = i / DIGITS % 2, digit = i % DIGITS;
                sums[row][pair][digit] = add_byte_product(sums[row][pair][digit], pixels[row + quad][pair], taps[quad][digit], exchange);
            }
        }

        int x = corner.x + 8 * output_octet + 2 * (lane % 4);
        UNROLL for (int row = 0; row < ROWS; row++) {
            // A digit's sum may wrap around when it is shifted, but the total fits.
            uint8 total = 0;
            UNROLL for (int digit = 0; digit < DIGITS; digit++) {
                total = 256 * total + as_uint8((int8)(sums[row][0][digit], sums[row][1][digit]));
            }
            float8 both = convert_float8(as_int8(total));
            uint2 pixels = (uint2)(as_uint(finish(both.even, gain)), as_uint(finish(both.odd, gain)));
            int y = corner.y + top + 4 * row;
            if (x >= size.x || y >= size.y) continue;
            global uint *out = dst + (uint)(y * size.x + x);
            if (size.x % 2 == 0) {
                *(global uint2 *)out = pixels;
            } else {
                out[0] = pixels.x;
                if (x + 1 < size.x) out[1] = pixels.y;
            }
        }
    }
}
