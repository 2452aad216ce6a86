// A summed-area table for CPUs: one work-item for each band of `rows` rows, so that memory is walked in order.
#include "sum.h"

// The column totals of each band but the last.
GROUP(1, 1)
kernel void total_bands(global const pixel *restrict src, global sum *restrict totals, int2 size, float unit, int rows) {
    int band = get_global_id(0);
    totals += band * size.x;
    for (int x = 0; x < size.x; x++) totals[x] = 0;
    for (int y = band * rows; y < (band + 1) * rows; y++) {
        global const pixel *row = src + y * size.x;
        for (int x = 0; x < size.x; x++) totals[x] += to_term(row[x], unit);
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
        for (int x = 0; x < size.x; x++) out[x] = stored(out[x - size.x] + (running += to_term(row[x], unit)));
    }
}
