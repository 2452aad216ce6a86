// A summed-area table in waves (Hensley 2010): total the tiles, scan the totals, finish the tiles. First the rows,
// then the columns. With FUSED, the launch that finishes the rows also totals the columns.
#include "sat_tiles.h"

GROUP(TILE, 1)
kernel void total_rows(global const pixel *restrict src, global sum *restrict across, int2 size, float unit) {
    local tile_row tile[TILE];
    load_column(tile, src, size, unit, false, 0);
    barrier(CLK_LOCAL_MEM_FENCE);
    across[ACROSS_INDEX] = row_total(tile);
}

GROUP(TILE, 1)
kernel void carry(global const sum *restrict totals, global sum *restrict carries, int2 shape) {
    carry_line(totals, carries, get_global_id(0), shape);
}

GROUP(TILE, 1)
kernel void finish_rows(global const pixel *restrict src, global const sum *restrict across, global sum *restrict table,
                        global sum *restrict down, int2 size, float unit) {
    local tile_row tile[TILE];
    load_column(tile, src, size, unit, false, 0);
    barrier(CLK_LOCAL_MEM_FENCE);
    scan_row(tile, across[ACROSS_INDEX]);
    barrier(CLK_LOCAL_MEM_FENCE);
    sum total = store_column(tile, table, size);
    if (FUSED) down[DOWN_INDEX] = total;
}

GROUP(TILE, 1)
kernel void total_columns(global const sum *restrict table, global sum *restrict down, int2 size) {
    sum total = 0;
    for (int y = TOP; y < min(TOP + TILE, size.y) && COLUMN < size.x; y++) total += table[y * size.x + COLUMN];
    down[DOWN_INDEX] = total;
}

GROUP(TILE, 1)
kernel void finish_columns(global sum *restrict table, global const sum *restrict down, int2 size) {
    sum running = down[DOWN_INDEX];
    for (int y = TOP; y < min(TOP + TILE, size.y) && COLUMN < size.x; y++) {
        table[y * size.x + COLUMN] = stored(running += table[y * size.x + COLUMN]);
    }
}
