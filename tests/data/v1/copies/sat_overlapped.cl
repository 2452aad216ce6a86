// @replaces sat sat_overlapped.cl
// The overlapped summed-area table (Nehab, Maximo, Lima and Hoppe 2011): the frame is read twice, and the table is
// written once. What goes `across` is the last column of each tile's own table.
// What the tiled summed-area tables share. A work-group of TILE items takes a tile of TILE by TILE pixels, and an
// item is a column or a row of it by turns. The spare column keeps the rows out of each other's banks.
//
// What passes between tiles is padded to whole tiles. `down` has a sum for each column and row of tiles,
// and `across` one for each row and column of tiles.
// The sums of a summed-area table: 32 bits, or 64 with WIDE. They wrap, and differences of them are right all the same.
// Floats are summed as whole multiples of 1 / `unit`. With SQUARES it is the squares that are summed.
#include "pixel.h"

#if WIDE
#define SUM ulong
#else
#define SUM uint
#endif
typedef PER_LANE(SUM) sum;

INLINE sum to_term(pixel p, float unit) {
#if IS_FLOAT
    return PER_LANE(as_ulong)(JOIN(PER_LANE(convert_long), _sat_rte)(p * unit));
#else
    sum term = PER_LANE(JOIN(convert_, SUM))(p);
    return SQUARES ? term * term : term;
#endif
}

// A table of a frame with no alpha is itself such a frame.
INLINE sum stored(sum s) {
#if OPAQUE
    s.w = ~(SUM)0;
#endif
    return s;
}

INLINE value sum_to_value(sum s) {
#if WIDE
    return PER_LANE(convert_float)(PER_LANE(as_long)(s));
#else
    return PER_LANE(convert_float)(s);
#endif
}

typedef sum tile_row[TILE + 1];

#define ITEM ((int)get_local_id(0))
#define COLUMN ((int)get_global_id(0))
#define TOP ((int)get_group_id(1) * TILE)
#define DOWN_PLACE ((int)(get_group_id(1) * get_global_size(0)) + COLUMN)
#define ACROSS_START ((int)(get_group_id(0) * get_num_groups(1)) * TILE)
#define ACROSS_PLACE (ACROSS_START + TOP + ITEM)

// Loads this item's column. If `summed`, each value is added to those above it and to `running`. Gives the total.
INLINE sum load_column(local tile_row *tile, global const pixel *restrict src, int2 size, float unit, bool summed, sum running) {
    int rows = COLUMN < size.x ? size.y - TOP : 0;
    src += TOP * size.x + COLUMN;
    UNROLL_ON_GPU for (int i = 0; i < TILE; i++) {
        sum term = i < rows ? to_term(src[i * size.x], unit) : 0;
        running += term;
        tile[i][ITEM] = summed ? running : term;
    }
    return running;
}

INLINE sum row_total(local tile_row *tile) {
    sum total = 0;
    UNROLL_ON_GPU for (int i = 0; i < TILE; i++) total += tile[ITEM][i];
    return total;
}

INLINE void scan_row(local tile_row *tile, sum running) {
    UNROLL_ON_GPU for (int i = 0; i < TILE; i++) tile[ITEM][i] = running += tile[ITEM][i];
}

// Gives the column's total.
INLINE sum store_column(local tile_row *tile, global sum *restrict table, int2 size) {
    int rows = COLUMN < size.x ? size.y - TOP : 0;
    table += TOP * size.x + COLUMN;
    sum total = 0;
    UNROLL_ON_GPU for (int i = 0; i < TILE; i++) {
        total += tile[i][ITEM];
        if (i < rows) table[i * size.x] = stored(tile[i][ITEM]);
    }
    return total;
}

// Turns the tiles' totals along one line into the sums of all tiles before each. `shape` is lines by tiles.
INLINE void carry_line(global const sum *restrict totals, global sum *restrict carries, int line, int2 shape) {
    sum running = 0;
    for (int start = 0; start < shape.y; start += 16) {
        sum next[16];
        UNROLL for (int i = 0; i < 16; i++) next[i] = totals[min(start + i, shape.y - 1) * shape.x + line];
        UNROLL for (int i = 0; i < 16; i++) {
            if (start + i < shape.y) carries[(start + i) * shape.x + line] = running;
            running += next[i];
        }
    }
}

GROUP(TILE, 1)
kernel void total_tiles(global const pixel *restrict src, global sum *restrict down, global sum *restrict across,
                        int2 size, float unit) {
    local tile_row tile[TILE];
    down[DOWN_PLACE] = load_column(tile, src, size, unit, true, 0);
    barrier(CLK_LOCAL_MEM_FENCE);
    across[ACROSS_PLACE] = row_total(tile);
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
    // All that lies both above and to the left is in the last rows of the carries of the tiles above.
    sum corner = 0, left = across[ACROSS_PLACE];
    for (int row = (ITEM + 1) * TILE - 1; row < TOP; row += TILE * TILE) corner += across[ACROSS_START + row];
    tile[ITEM][TILE] = corner;
    load_column(tile, src, size, unit, true, down[DOWN_PLACE]);
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLL_ON_GPU for (int i = 0; i < TILE; i++) left += tile[i][TILE];
    scan_row(tile, left);
    barrier(CLK_LOCAL_MEM_FENCE);
    store_column(tile, table, size);
}
