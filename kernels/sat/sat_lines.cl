// Summed-area tables by long serial loops.
#include "sum.h"

// One work-item for each row, and then one for each column.
kernel void sum_rows(global const pixel *restrict src, global sum *restrict table, int2 size, float unit) {
    int y = get_global_id(0);
    if (y >= size.y) return;
    sum running = 0;
    for (int x = 0; x < size.x; x++) table[y * size.x + x] = running += to_term(src[y * size.x + x], unit);
}

kernel void sum_columns(global sum *table, int2 size) {
    int x = get_global_id(0);
    if (x >= size.x) return;
    sum running = 0;
    for (int y = 0; y < size.y; y++) table[y * size.x + x] = stored(running += table[y * size.x + x]);
}
