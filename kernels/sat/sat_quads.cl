// As sat_overlapped.cl, for one 8-bit channel: a work-item takes four neighbouring columns, and moves them together.
// A tile is 4 TILE columns by TILE rows. With BOTH, the table of squares is made in the same launches.
#if BOTH
typedef uint2 sum;
#define TERM(sample) (uint2)(sample, (sample) * (sample))
#else
typedef uint sum;
#define TERM(sample) (sample)
#endif
#include "sat_carry.h"

#define ITEM ((int)get_local_id(0))
#define COLUMN (4 * (int)get_global_id(0))
#define TOP ((int)get_group_id(1) * TILE)
#define DOWN_INDEX (4 * (int)(get_group_id(1) * get_global_size(0)) + COLUMN)
#define ACROSS_START ((int)(get_group_id(0) * get_num_groups(1)) * TILE)
#define ACROSS_INDEX (ACROSS_START + TOP + ITEM)
#define EACH_COLUMN(k) UNROLL for (int k = 0; k < 4; k++)
#define EACH_ROW(i) UNROLL_ON_GPU for (int i = 0; i < TILE; i++)

// Zeros stand for what is outside the frame.
INLINE void load_columns(uint quads[TILE], global const uchar *restrict src, int2 size) {
    int rows = COLUMN < size.x ? size.y - TOP : 0;
    src += TOP * size.x + COLUMN;
    if (size.x % 4 == 0) {
        EACH_ROW(i) quads[i] = i < rows ? *(global const uint *)(src + i * size.x) : 0;
    } else {
        EACH_ROW(i) {
            quads[i] = 0;
            EACH_COLUMN(k) quads[i] |= i < rows && COLUMN + k < size.x ? (uint)src[i * size.x + k] << 8 * k : 0;
        }
    }
}

// Returns the sum of the four columns.
INLINE sum add_row(sum columns[4], uint quad) {
    EACH_COLUMN(k) columns[k] += TERM(quad >> 8 * k & 255);
    return columns[0] + columns[1] + columns[2] + columns[3];
}

INLINE void store_sums(global uint *restrict table, int y, int2 size, uint4 sums) {
    if (COLUMN >= size.x || y >= size.y) return;
    table += y * size.x + COLUMN;
    if (size.x % 4 == 0) {
        *(global uint4 *)table = sums;
    } else {
        uint each[4] = {sums.x, sums.y, sums.z, sums.w};
        EACH_COLUMN(k) if (COLUMN + k < size.x) table[k] = each[k];
    }
}

GROUP(TILE, 1)
kernel void total_tiles(global const uchar *restrict src, global sum *restrict down, global sum *restrict across, int2 size) {
    local sum tile[TILE][TILE + 1];
    uint quads[TILE];
    load_columns(quads, src, size);
    sum columns[4] = {(sum)0, (sum)0, (sum)0, (sum)0}, row = 0;
    EACH_ROW(i) tile[i][ITEM] = add_row(columns, quads[i]);
    EACH_COLUMN(k) down[DOWN_INDEX + k] = columns[k];
    barrier(CLK_LOCAL_MEM_FENCE);
    EACH_ROW(i) row += tile[ITEM][i];
    across[ACROSS_INDEX] = row;
}

// A work-item for each column, and then one for each row.
GROUP(TILE, 1)
kernel void carry_both(global const sum *restrict down_totals, global const sum *restrict across_totals,
                       global sum *restrict down, global sum *restrict across, int2 tiles) {
    int line = get_global_id(0), columns = 4 * tiles.x * TILE;
    if (line < columns) {
        carry_line(down_totals, down, line, (int2)(columns, tiles.y));
    } else {
        carry_line(across_totals, across, line - columns, (int2)(tiles.y * TILE, tiles.x));
    }
}

GROUP(TILE, 1)
kernel void finish_tiles(global const uchar *restrict src, global const sum *restrict down, global const sum *restrict across,
                         global uint *restrict table, global uint *restrict squares, int2 size) {
    local sum tile[TILE][TILE + 1];
    uint quads[TILE];
    load_columns(quads, src, size);
    sum columns[4], corner = 0, left = across[ACROSS_INDEX];
    EACH_COLUMN(k) columns[k] = down[DOWN_INDEX + k];
    // The sum of everything above and to the left comes from the last rows of the carries of the tiles above.
    for (int row = (ITEM + 1) * TILE - 1; row < TOP; row += TILE * TILE) corner += across[ACROSS_START + row];
    tile[ITEM][TILE] = corner;
    EACH_ROW(i) tile[i][ITEM] = add_row(columns, quads[i]);
    barrier(CLK_LOCAL_MEM_FENCE);
    EACH_ROW(i) left += tile[i][TILE];
    EACH_ROW(i) tile[ITEM][i] = left += tile[ITEM][i];
    barrier(CLK_LOCAL_MEM_FENCE);
    EACH_ROW(i) {
        // The columns now hold the sums down to the last row, so the rows are stored from there up.
        int row = TILE - 1 - i;
        sum d = tile[row][ITEM], c = d - columns[3], b = c - columns[2], a = b - columns[1];
        EACH_COLUMN(k) columns[k] -= TERM(quads[row] >> 8 * k & 255);
#if BOTH
        store_sums(table, TOP + row, size, (uint4)(a.x, b.x, c.x, d.x));
        store_sums(squares, TOP + row, size, (uint4)(a.y, b.y, c.y, d.y));
#else
        store_sums(table, TOP + row, size, (uint4)(a, b, c, d));
#endif
    }
}
