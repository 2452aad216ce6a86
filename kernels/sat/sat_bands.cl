// A summed-area table for CPUs: one work-item for each band of `rows` rows, so that memory is walked in order.
#include "sum.h"
#include "unaligned.h"

#define IN_VECTORS (LANES == 1 && !WIDE && !SQUARES)

#if IN_VECTORS
INLINE uint16 terms_at(global const pixel *samples) {
    return convert_uint16(UNALIGNED(global const, JOIN(SAMPLE, 16), samples));
}

INLINE uint16 prefix_sums(global const pixel *samples) {
#if SAMPLE_BYTES == 1
    // Sixteen bytes add up within 16 bits, and shifting four of those at a time is quicker than shuffling them.
    ulong4 fours = as_ulong4(convert_ushort16(UNALIGNED(global const, uchar16, samples)));
    fours += fours << 16;
    fours += fours << 32;
    ushort16 v = as_ushort16(fours);
    v += (ushort16)((ushort4)0, v.s3333, (ushort4)0, v.sbbbb);
    return convert_uint16(v + (ushort16)((ushort8)0, (ushort8)v.s7));
#else
    uint16 v = terms_at(samples);
    v += (uint16)(0, v.lo, v.s89ab, v.scde);
    v += (uint16)((uint2)0, v.lo, v.s89ab, v.scd);
    v += (uint16)((uint4)0, v.lo, v.s89ab);
    return v + (uint16)((uint8)0, v.lo);
#endif
}
#endif

// The column totals of each band but the last.
GROUP(1, 1)
kernel void total_bands(global const pixel *restrict src, global sum *restrict totals, int2 size, float unit, int rows) {
    int band = get_global_id(0);
    totals += band * size.x;
    for (int x = 0; x < size.x; x++) totals[x] = 0;
    for (int y = band * rows; y < (band + 1) * rows; y++) {
        global const pixel *row = src + y * size.x;
        int x = 0;
#if IN_VECTORS
        for (; x + 16 <= size.x; x += 16) UNALIGNED(global, uint16, totals + x) += terms_at(row + x);
#endif
        for (; x < size.x; x++) totals[x] += to_term(row[x], unit);
    }
}

GROUP(1, 1)
kernel void sum_bands(global const pixel *restrict src, global const sum *restrict totals, global sum *restrict table,
                      int2 size, float unit, int rows) {
    int band = get_global_id(0), top = band * rows;
    sum running = 0;
    for (int x = 0; x < size.x; x++) {
        for (int above = 0; above < band; above++) running += totals[above * size.x + x];
        table[top * size.x + x] = stored(running += to_term(src[top * size.x + x], unit));
    }
    for (int y = top + 1; y < min(top + rows, size.y); y++) {
        global const pixel *row = src + y * size.x;
        global sum *out = table + y * size.x;
        running = 0;
        int x = 0;
#if IN_VECTORS
        for (; x + 16 <= size.x; x += 16) {
            uint16 sums = prefix_sums(row + x);
            UNALIGNED(global, uint16, out + x) = UNALIGNED(global, uint16, out + x - size.x) + (sums + running);
            running += sums.sf;
        }
#endif
        for (; x < size.x; x++) out[x] = stored(out[x - size.x] + (running += to_term(row[x], unit)));
    }
}
