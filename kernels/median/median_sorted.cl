// The median of SIZE by SIZE from sorted rows. A work-item goes down ROWS pixels of one channel, and sorts each row once
// for all the windows that hold it. A window's columns are then sorted, which leaves only a band of candidates.
// The host defines the networks SORT and SELECT as S(a, b) S(a, b) ..., and MIDDLE as where SELECT leaves the median.
#include "border.h"
#include "key.h"

#if PAIRED_MIN
// NVIDIA's compute capability 9 compares two 16-bit halves at once, so a work-item takes two 8-bit channels.
typedef ushort part;
#define PARTS 2

INLINE uint spread(part pair) {
    uint halves;
    asm("prmt.b32 %0, %1, 0, 0x4140;" : "=r"(halves) : "r"((uint)pair));
    return halves;
}

INLINE part gathered(uint halves, int index) {
    return halves | halves >> 8 | (OPAQUE && index == 1 ? 0xff00 : 0);
}

// Comparisons run at half rate. Two steps in five use the floating-point units meanwhile, to which a byte is a subnormal half.
INLINE void order(uint *a, uint *b, int step) {
    uint low, high, excess;
    if (step * 2 % 5 < 2) {
        asm("fma.rn.relu.f16x2 %0, %1, %2, %3;" : "=r"(excess) : "r"(*b), "r"(0xbc00bc00), "r"(*a));
        asm("sub.f16x2 %0, %1, %2;" : "=r"(low) : "r"(*a), "r"(excess));
        asm("add.f16x2 %0, %1, %2;" : "=r"(high) : "r"(*b), "r"(excess));
    } else {
        asm("min.u16x2 %0, %1, %2;" : "=r"(low) : "r"(*a), "r"(*b));
        asm("max.u16x2 %0, %1, %2;" : "=r"(high) : "r"(*a), "r"(*b));
    }
    *a = low, *b = high;
}
#else
typedef SAMPLE part;
#define PARTS LANES
#define spread to_key

INLINE part gathered(uint key, int index) {
    return OPAQUE && index == 3 ? OPAQUE_ALPHA : from_key(key);
}

INLINE void order(uint *a, uint *b, int step) {
#ifdef cl_intel_vec_len_hint
    // Only Intel's compiler for CPUs has that extension. It crashes on the larger networks if they are made of min and max.
    uint excess = sub_sat(*a, *b);
    *a -= excess, *b += excess;
#else
    uint low = min(*a, *b);
    *b = max(*a, *b);
    *a = low;
#endif
}
#endif

INLINE void fetch_row(part row[SIZE], global const part *restrict src, int x, int y, int2 size, bool is_inside) {
    if (is_inside) {
        src += (uint)((y * size.x + x - SIZE / 2) * PARTS);
        UNROLL for (int i = 0; i < SIZE; i++) row[i] = src[i * PARTS];
    } else {
        src += (uint)(fold(y, size.y) * size.x * PARTS);
        UNROLL for (int i = 0; i < SIZE; i++) {
            int at = x + i - SIZE / 2;
            row[i] = is_blank(at, size.x) || is_blank(y, size.y) ? 0 : src[fold(at, size.x) * PARTS];
        }
    }
}

#define S(a, b) order(&keys[a], &keys[b], step++);

INLINE void sort_row(uint keys[SIZE], const part row[SIZE]) {
    int step = 0;
    UNROLL for (int i = 0; i < SIZE; i++) keys[i] = spread(row[i]);
    SORT
}

INLINE uint select_median(uint rows[][SIZE]) {
    int step = 0;
    uint keys[SIZE * SIZE];
    UNROLL for (int i = 0; i < SIZE * SIZE; i++) keys[i] = rows[i / SIZE][i % SIZE];
    SELECT
    return keys[MIDDLE];
}

// Each turn of the loop computes STRIDE pixels, and then moves the rows up in their registers. STRIDE divides ROWS.
INLINE void filter_column(global const part *restrict src, global part *restrict dst, int2 size, bool is_inside) {
    int x = (uint)get_global_id(0) / PARTS, index = (uint)get_global_id(0) % PARTS, top = get_global_id(1) * ROWS;
    src += index;
    uint rows[SIZE - 1 + STRIDE][SIZE];
    part next[SIZE];
    UNROLL for (int j = 0; j < SIZE - 1; j++) {
        fetch_row(next, src, x, top + j - SIZE / 2, size, is_inside);
        sort_row(rows[j], next);
    }
    fetch_row(next, src, x, top + SIZE / 2, size, is_inside);
    _Pragma("unroll 1") for (int y = top; y < min(top + ROWS, size.y); y += STRIDE) {
        UNROLL for (int j = 0; j < STRIDE; j++) {
            sort_row(rows[SIZE - 1 + j], next);
            fetch_row(next, src, x, y + j + 1 + SIZE / 2, size, is_inside);
            part median = gathered(select_median(rows + j), index);
            if (is_inside || y + j < size.y) dst[(uint)((y + j) * size.x * PARTS + get_global_id(0))] = median;
        }
        UNROLL for (int i = 0; i < (SIZE - 1) * SIZE; i++) rows[i / SIZE][i % SIZE] = rows[i / SIZE + STRIDE][i % SIZE];
    }
}

// Tests for the border would compete with the comparisons, so the work-groups that are far from it have their own code.
GROUP(ITEMS, 1)
kernel void median_sorted(global const part *restrict src, global part *restrict dst, int2 size) {
    int2 first = (int2)(get_group_id(0) * ITEMS / PARTS, get_group_id(1) * ROWS);
    int2 last = first + (int2)(ITEMS / PARTS, ROWS);
    if (all(first >= SIZE / 2) && all(last + SIZE / 2 < size)) filter_column(src, dst, size, true);
    else if (get_global_id(0) < size.x * PARTS) filter_column(src, dst, size, false);
}
