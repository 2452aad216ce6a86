// The 3x3 median from sorted rows: it is the middle one of the highest low, the middle middle and the lowest high.
// A work-item goes down ROWS pixels, so each sorted row serves three windows.
#include "rank.h"

INLINE rank middle_of(rank a, rank b, rank c) {
    return higher(lower(a, b), lower(higher(a, b), c));
}

kernel void median_rows(global const packed *restrict src, global packed *restrict dst, int2 size) {
    int x = get_global_id(0), top = get_global_id(1) * ROWS;
    if (x >= size.x || top >= size.y) return;
    rank low[ROWS + 2], middle[ROWS + 2], high[ROWS + 2];
    UNROLL for (int i = 0; i < ROWS + 2; i++) {
        low[i] = to_rank(fetch_packed(src, x - 1, top + i - 1, size));
        middle[i] = to_rank(fetch_packed(src, x, top + i - 1, size));
        high[i] = to_rank(fetch_packed(src, x + 1, top + i - 1, size));
        ORDER(low[i], middle[i])
        ORDER(middle[i], high[i])
        ORDER(low[i], middle[i])
    }
    UNROLL for (int i = 0; i < ROWS; i++) {
        rank median = middle_of(higher(higher(low[i], low[i + 1]), low[i + 2]),
                                middle_of(middle[i], middle[i + 1], middle[i + 2]),
                                lower(lower(high[i], high[i + 1]), high[i + 2]));
        if (top + i < size.y) dst[(top + i) * size.x + x] = from_rank(median);
    }
}
