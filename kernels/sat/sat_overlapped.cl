// The overlapped summed-area table (Nehab, Maximo, Lima and Hoppe 2011): the frame is read twice, and the table is
// written once. `across` carries the last column of each tile's own table.
#include "sat_tiles.h"

GROUP(TILE, 1)
kernel void total_tiles(global const pixel *restrict src, global sum *restrict down, global sum *restrict across,
                        int2 size, float unit) {
    local tile_row tile[TILE];
    down[DOWN_INDEX] = load_column(tile, src, size, unit, true, 0);
    barrier(CLK_LOCAL_MEM_FENCE);
    across[ACROSS_INDEX] = row_total(tile);
}

// A work-item for each column, and then one for each row.
GROUP(TILE, 1)
kernel void carry_both(global const sum *restrict down_totals, global const sum *restrict across_totals,
                       global sum *restrict down, global sum *restrict across, int2 tiles) {
    int line = get_global_id(0), columns = tiles.x * TILE;
    if (line < columns) {
        carry_line(down_totals, down, line, (int2)(columns, tiles.y));
    } else {
        carry_line(across_totals, across, line - columns, (int2)(tiles.y * TILE, tiles.x));
    }
}

GROUP(TILE, 1)
kernel void finish_tiles(global const pixel *restrict src, global const sum *restrict down, global const sum *restrict across,
                         global sum *restrict table, int2 size, float unit) {
    local tile_row tile[TILE];
    // The sum of everything above and to the left comes from the last rows of the carries of the tiles above.
    sum corner = 0, left = across[ACROSS_INDEX];
    for (int row = (ITEM + 1) * TILE - 1; row < TOP; row += TILE * TILE) corner += across[ACROSS_START + row];
    tile[ITEM][TILE] = corner;
    load_column(tile, src, size, unit, true, down[DOWN_INDEX]);
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLL_ON_GPU for (int i = 0; i < TILE; i++) left += tile[i][TILE];
    scan_row(tile, left);
    barrier(CLK_LOCAL_MEM_FENCE);
    store_column(tile, table, size);
}
