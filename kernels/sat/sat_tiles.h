// Common code of the tiled summed-area tables. A work-group of TILE items takes a tile of TILE by TILE pixels, and each
// item handles one column or one row, depending on the phase. The padding column avoids bank conflicts between rows.
//
// The carries between tiles are padded to whole tiles. `down` has a sum for each pixel column in each row of tiles,
// and `across` one for each pixel row in each column of tiles.
#include "sum.h"
#include "sat_carry.h"

typedef sum tile_row[TILE + 1];

#define ITEM ((int)get_local_id(0))
#define COLUMN ((int)get_global_id(0))
#define TOP ((int)get_group_id(1) * TILE)
#define DOWN_INDEX ((int)(get_group_id(1) * get_global_size(0)) + COLUMN)
#define ACROSS_START ((int)(get_group_id(0) * get_num_groups(1)) * TILE)
#define ACROSS_INDEX (ACROSS_START + TOP + ITEM)

// Loads this item's column. If `summed`, each value is added to those above it and to `running`. Returns the total.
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

// Returns the column's total.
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
