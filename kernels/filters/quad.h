// Four neighbouring pixels of four bytes each, which a GPU moves in one access if they are aligned. `x` is a multiple of 4.
#include "border.h"

INLINE uint4 fetch_quad(global const uint *restrict frame, int x, int y, int2 size) {
    if (is_blank(y, size.y)) return 0;
    if (size.x % 4 == 0 && (uint)x < (uint)size.x) return *(global const uint4 *)(frame + (uint)(fold(y, size.y) * size.x + x));
    return (uint4)(fetch_packed(frame, x, y, size), fetch_packed(frame, x + 1, y, size),
                   fetch_packed(frame, x + 2, y, size), fetch_packed(frame, x + 3, y, size));
}

// Loads quads with one more pixel on each side, for `count` rows. One test for all lets their loads be issued together.
INLINE void fetch_rows_of_six(uint pixels[][6], int count, global const uint *restrict frame, int x, int top, int2 size) {
    if (size.x % 4 == 0) {
        UNROLL for (int j = 0; j < count; j++) {
            global const uint *row = frame + (uint)(fold(top + j, size.y) * size.x);
            uint4 quad = is_blank(top + j, size.y) ? 0 : *(global const uint4 *)(row + x);
            pixels[j][0] = fetch_packed(frame, x - 1, top + j, size), pixels[j][5] = fetch_packed(frame, x + 4, top + j, size);
            pixels[j][1] = quad.x, pixels[j][2] = quad.y, pixels[j][3] = quad.z, pixels[j][4] = quad.w;
        }
    } else {
        UNROLL for (int i = 0; i < 6 * count; i++) pixels[i / 6][i % 6] = fetch_packed(frame, x - 1 + i % 6, top + i / 6, size);
    }
}

// Stores the pixels of a quad that are inside the frame.
INLINE void store_quad(global uint *restrict frame, int x, int y, int2 size, const uint pixels[4]) {
    if (x >= size.x || y >= size.y) return;
    frame += (uint)(y * size.x + x);
    if (size.x % 4 == 0) {
        *(global uint4 *)frame = (uint4)(pixels[0], pixels[1], pixels[2], pixels[3]);
    } else {
        UNROLL for (int i = 0; i < 4; i++) {
            if (x + i < size.x) frame[i] = pixels[i];
        }
    }
}

// Each hexadecimal digit of `choice` picks one of the eight bytes, from the lowest of `low` up.
INLINE uint pick_bytes(uint low, uint high, uint choice) {
#ifdef __NV_CL_C_VERSION
    uint picked;
    asm("prmt.b32 %0, %1, %2, %3;" : "=r"(picked) : "r"(low), "r"(high), "r"(choice));
    return picked;
#else
    ulong both = upsample(high, low);
    uint picked = 0;
    UNROLL for (int i = 0; i < 4; i++) picked |= (uint)(both >> 8 * (choice >> 4 * i & 7) & 255) << 8 * i;
    return picked;
#endif
}
