// As median_rows.cl, for four 8-bit channels. Memory is the bottleneck, so a work-item moves four neighbouring pixels at a time.
#include "quad.h"
#include "rank.h"

INLINE rank lowest(rank a, rank b, rank c) {
    return lower(lower(a, b), c);
}

INLINE rank highest(rank a, rank b, rank c) {
    return higher(higher(a, b), c);
}

// The one of three values that is neither of the other two. Where those are known, it takes two instructions.
INLINE rank middle_one(rank a, rank b, rank c) {
    return a ^ b ^ c ^ lowest(a, b, c) ^ highest(a, b, c);
}

GROUP(GROUP_WIDTH, GROUP_HEIGHT)
kernel void median_quads(global const uint *restrict src, global uint *restrict dst, int2 size) {
    int x = 4 * get_global_id(0), top = get_global_id(1) * ROWS;
    if (x >= size.x || top >= size.y) return;
    uint pixels[ROWS + 2][6];
    fetch_rows_of_six(pixels, ROWS + 2, src, x, top - 1, size);
    UNROLL for (int j = 0; j < ROWS; j++) {
        uint quad[4];
        UNROLL for (int i = 0; i < 4; i++) {
#define ROW(of, k) of(to_rank(pixels[j + k][i]), to_rank(pixels[j + k][i + 1]), to_rank(pixels[j + k][i + 2]))
#define EACH_ROW(of) ROW(of, 0), ROW(of, 1), ROW(of, 2)
            quad[i] = from_rank(middle_one(highest(EACH_ROW(lowest)), middle_one(EACH_ROW(middle_one)), lowest(EACH_ROW(highest))));
        }
        store_quad(dst, x, top + j, size, quad);
    }
}
