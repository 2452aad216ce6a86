// @replaces median median_rows.cl
// The 3x3 median from sorted rows: it is the middle one of the highest low, the middle middle and the lowest high.
// A work-item goes down ROWS pixels, so each sorted row serves three windows.
// Pixels in a form whose channels can be compared without branches. Floats become integers in the same order,
// so that NaN and -0 have a place too.
#include "border.h"

#if PAIRED_MIN
// NVIDIA's generation 9 compares two 16-bit halves in one instruction. Each channel is the high byte of a half;
// what lies in the low byte only breaks ties.
typedef uint2 rank;
#define PAIRED(operation, name)                                          \
    INLINE rank name(rank a, rank b) {                                   \
        uint x, y;                                                       \
        asm(operation " %0, %1, %2;" : "=r"(x) : "r"(a.x), "r"(b.x));    \
        asm(operation " %0, %1, %2;" : "=r"(y) : "r"(a.y), "r"(b.y));    \
        return (rank)(x, y);                                             \
    }
PAIRED("min.u16x2", lower)
PAIRED("max.u16x2", higher)
INLINE rank to_rank(packed p) { return (rank)(p * 256, p); }
INLINE packed from_rank(rank r) { return bitselect(r.x >> 8, r.y, 0xff00ff00u) | (OPAQUE ? 0xff000000u : 0); }
#else
#define lower min
#define higher max
#if IS_FLOAT
typedef PER_LANE(int) rank;
INLINE rank flip_negative(rank bits) { return bits ^ ((bits >> 31) & INT_MAX); }
INLINE rank to_rank(packed p) { return flip_negative(PER_LANE(as_int)(p)); }
INLINE packed from_rank(rank r) { return keep_opaque(PER_LANE(as_float)(flip_negative(r))); }
#else
typedef pixel rank;
INLINE rank to_rank(packed p) { return unpacked(p); }
#if LANES == 4 && SAMPLE_BYTES == 1
INLINE packed from_rank(rank r) { return as_uint(keep_opaque(r)); }
#else
INLINE packed from_rank(rank r) { return keep_opaque(r); }
#endif
#endif
#endif

#define ORDER(a, b)               \
    {                             \
        rank least = lower(a, b); \
        b = higher(a, b);         \
        a = least;                \
    }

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
