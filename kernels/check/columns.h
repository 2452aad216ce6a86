// Columns that run into another row.
#include "log.h"

// It warns when a work-item near one edge runs into the other.
CLSCOPE_CALLED void clscope_check_column(clscope_state c, int site, int region, long column, long row) {
    bool is_at_left = c.own->pixel % c.log->width < c.log->width / 2;
    if (is_at_left ? column < 0 && column >= -row / 4 : column >= row && column < row + row / 4) {
        clscope_report_here(c, CLSCOPE_NEXT_ROW, site, region, column, row);
    }
}

// For an index that is a product and a column. `rows` are its further terms that move by whole rows, and `doubtful` those
// that may do so or may be part of the column, as `width` is in `y * width + width - 1 - x`.
CLSCOPE_REPEATED long clscope_column(clscope_state c, int site, int region, int element_bytes, long one_factor, long other_factor, long rows,
                                     long doubtful, long index) {
    long row = (uint)c.log->regions[region].row_bytes / (uint)element_bytes, column = index - one_factor * other_factor - rows;
    if (CLSCOPE_CHECKS && CLSCOPE_RARELY((ulong)column >= row && (ulong)(column - doubtful) >= row) && row >= 8 && (one_factor == row || other_factor == row)) {
        clscope_check_column(c, site, region, column - doubtful, row);
    }
    return index;
}
