// The steps before and after the cascade: the pyramid, the tilted sums, and the list of windows that passed.
#include "cascade_level.h"

// Every level is resampled from the full-size picture, bilinearly and in integers.
// A tap is a source pixel's index times 512, plus the next pixel's weight out of 256.
kernel GROUP(PIXEL_TILE_WIDTH, ROWS) void resample(global const uchar *restrict gray, int gray_pitch, int4 region,
                                                   global const Level *restrict levels, global const int4 *restrict tiles,
                                                   global const uint *restrict taps, global uchar *restrict atlas, int pitch) {
    int4 tile = tiles[get_group_id(0)];
    global const Level *level = levels + tile.x;
    int2 size = level->size, corner = level->corner;
    int x = tile.y + get_local_id(0);
    if (x >= size.x) return;

    gray += region.y * gray_pitch + region.x;
    uint across = taps[level->first_tap + x], right_weight = across % 512;
    int left = across / 512, right = min(left + 1, region.z - 1);
    // With no branch before them, the loads of all rows are issued together.
    UNROLL for (int first = 0; first < PIXEL_TILE_HEIGHT; first += ROWS) {
        int row = first + get_local_id(1), y = tile.z + row;
        uint down = taps[level->first_tap + size.x + min(y, size.y - 1)], lower_weight = down % 512;
        int top = down / 512 * gray_pitch, bottom = min((int)(down / 512) + 1, region.w - 1) * gray_pitch;
        uint upper = gray[top + left] * (256 - right_weight) + gray[top + right] * right_weight;
        uint lower = gray[bottom + left] * (256 - right_weight) + gray[bottom + right] * right_weight;
        uchar sample = (upper * (256 - lower_weight) + lower * lower_weight + 32768) >> 16;
        if (row < PIXEL_TILE_HEIGHT && y < size.y) atlas[(corner.y + y) * pitch + corner.x + x] = sample;
    }
}

// A tilted sum is the rows' running sums added along the diagonal up to the right, less those up to the left.
// One work-item walks each diagonal; launch it with `falling` 0 and then 1.
kernel void sum_diagonals(global const uint *restrict sums, global uint *restrict tilted, int2 size, int falling) {
    int diagonal = get_global_id(0), last = size.x - 1;
    uint total = 0;
    if (falling) {
        int shift = diagonal - size.y;
        for (int y = max(1, 1 - shift); y < min(size.y, size.x - shift); y++) {
            int offset = y * size.x + y + shift;
            total += sums[offset - 1] - sums[offset - 1 - size.x];
            tilted[offset] -= total;
        }
    } else {
        // Beyond the right edge the diagonal takes whole rows, whose total is known.
        int first = max(0, diagonal - last);
        if (first >= size.y) return;
        total = sums[first * size.x + last] * (first > 0);
        tilted[first * size.x + diagonal - first] = total;
        for (int y = first + 1; y < min(size.y, diagonal + 1); y++) {
            int offset = y * size.x + diagonal - y;
            total += sums[offset] - sums[offset - size.x];
            tilted[offset] = total;
        }
    }
}

// OpenCV skips the window after one that fails the first stage, and a skipped window causes no skip.
// So a window is visited exactly when the run of such failures to its left is of even length.
INLINE bool is_visited(global const ushort *restrict outcomes, int window, global const Level *restrict levels, int level_count) {
    int index = 0;
    for (int step = 1 << (31 - clz(level_count)); step > 0; step /= 2) {
        if (index + step < level_count && levels[index + step].first_window <= window) index += step;
    }
    int column = (window - levels[index].first_window) % levels[index].grid.x, run = 0;
    while (run < column && outcomes[window - 1 - run] == FAILED_FIRST_STAGE) run++;
    return run % 2 == 0;
}

// list[0] counts every hit, including those beyond `capacity`. Each work-item checks eight windows.
kernel void collect(global const ushort *restrict outcomes, int count, int passed, int skips, global const Level *restrict levels,
                    int level_count, global uint *restrict list, uint capacity) {
    int first = 8 * get_global_id(0);
    if (first + 8 <= count && !any(((global const ushort8 *)outcomes)[first / 8] == (ushort)passed)) return;
    for (int window = first; window < min(first + 8, count); window++) {
        if (outcomes[window] != passed || (skips && !is_visited(outcomes, window, levels, level_count))) continue;
        uint offset = atomic_inc(list);
        if (offset < capacity) list[1 + offset] = window;
    }
}
