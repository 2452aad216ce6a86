// Columns that run into another row.
#include "log.h"

// For an index that is a product and a column. It warns when a work-item near one edge runs into the other.
CLSCOPE_CALLED long clscope_column(clscope_state c, int site, int region, int element_bytes, long one_factor, long other_factor, long index) {
    long row = c.log->regions[region].row_bytes / element_bytes, column = index - one_factor * other_factor;
    if (row < 8 || (column >= 0 && column < row) || (one_factor != row && other_factor != row)) return index;
    bool is_at_left = c.own->pixel % c.log->width < c.log->width / 2;
    if (is_at_left ? column < 0 && column >= -row / 4 : column >= row && column < row + row / 4) {
        clscope_report_here(c, CLSCOPE_NEXT_ROW, site, region, column, row);
    }
    return index;
}
