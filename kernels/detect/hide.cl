// Replaces a box (x, y, width, height) by CELLS x CELLS mean colours, as blocks or blended.
#include "pixel.h"

// A cell's first pixel and the one after its last. An empty cell takes the pixel that it lies in.
INLINE int2 span(int cell, int side) {
    int2 ends = ((int2)(cell, cell + 1) * side + CELLS - 1) / CELLS;
    return ends.x < ends.y ? ends : cell * side / CELLS + (int2)(0, 1);
}

kernel void average_cells(global const pixel *restrict src, int width, int4 box, global value *restrict means) {
    int cell = get_global_id(0);
    if (cell >= CELLS * CELLS) return;
    int2 across = box.x + span(cell % CELLS, box.z), down = box.y + span(cell / CELLS, box.w);
    value sum = 0;
    for (int y = down.x; y < down.y; y++) {
        value row = 0;
        for (int x = across.x; x < across.y; x++) row += to_value(src[y * width + x]);
        sum += row;
    }
    means[cell] = sum / (float)((across.y - across.x) * (down.y - down.x));
}

// A quadratic B-spline's weight for the cell `step` away, at `fraction` of the way through a cell.
INLINE float spline(int step, float fraction) {
    float from_centre = fabs(fraction - 0.5f - step);
    return step == 0 ? 0.75f - from_centre * from_centre : 0.5f * (1.5f - from_centre) * (1.5f - from_centre);
}

kernel void paint_cells(global const value *restrict means, int4 box, global pixel *restrict dst, int width) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (at.x >= box.z || at.y >= box.w) return;
#if BLURS
    float2 position = (convert_float2(at) + 0.5f) * CELLS / convert_float2(box.zw), fraction = position - floor(position);
    value mixed = 0;
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++) {
            int2 cell = clamp(convert_int2(position) + (int2)(across, down), (int2)0, (int2)(CELLS - 1));
            mixed += spline(across, fraction.x) * spline(down, fraction.y) * means[cell.y * CELLS + cell.x];
        }
#else
    int2 cell = at * CELLS / box.zw;
    value mixed = means[cell.y * CELLS + cell.x];
#endif
    dst[(box.y + at.y) * width + box.x + at.x] = to_pixel(mixed);
}
