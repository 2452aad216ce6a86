// A summed-area table by scan, transpose, scan, transpose (Harris, Sengupta and Owens 2008).
#include "sum.h"

// Blelloch's work-efficient scan, of one value from each work-item. Returns the exclusive prefix sum.
INLINE sum scan_group(local sum *tree, sum term, sum *total) {
    int item = get_local_id(0);
    tree[item] = term;
    for (int span = 1; span < ITEMS; span *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        int right = (2 * item + 2) * span - 1;
        if (right < ITEMS) tree[right] += tree[right - span];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    *total = tree[ITEMS - 1];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item == 0) tree[ITEMS - 1] = 0;
    for (int span = ITEMS / 2; span > 0; span /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        int right = (2 * item + 2) * span - 1;
        if (right < ITEMS) {
            sum left = tree[right - span];
            tree[right - span] = tree[right];
            tree[right] += left;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    return tree[item];
}

// One work-group for each row: of the frame if `first`, and else of the table itself.
GROUP(ITEMS, 1)
kernel void scan_rows(global const pixel *src, global sum *table, int width, float unit, int first) {
    local sum tree[ITEMS];
    sum carry = 0, total;
    for (int start = 0; start < width; start += ITEMS) {
        int x = start + get_local_id(0), index = get_group_id(0) * width + x;
        sum term = x >= width ? 0 : first ? to_term(src[index], unit) : table[index];
        sum before = scan_group(tree, term, &total);
        if (x < width) table[index] = carry + before + term;
        carry += total;
    }
}

GROUP(TILE, 1)
kernel void transpose(global const sum *restrict src, global sum *restrict dst, int2 size) {
    local sum tile[TILE][TILE + 1];
    int item = get_local_id(0), left = get_group_id(0) * TILE, top = get_group_id(1) * TILE;
    int columns = min(TILE, size.x - left), rows = min(TILE, size.y - top);
    for (int i = 0; i < rows && item < columns; i++) tile[i][item] = src[(top + i) * size.x + left + item];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 0; i < columns && item < rows; i++) dst[(left + i) * size.y + top + item] = stored(tile[item][i]);
}
