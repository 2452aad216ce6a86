// @replaces cascade cascade_pyramid.cl
// What comes before and after the cascade: the pyramid, the tilted sums, and the list of windows that passed.
// One scale of the search. Mirrors DeviceLevel in atlas.rs.
#include "common.h"

typedef struct {
    ulong least_spread; // of a window that is not flat
    int2 inner;         // the size of a window without its outermost pixels
    int2 corner, size;  // of the level's picture in the atlas
    int2 grid;          // windows across and down
    float2 centre;      // of the first window, in the frame
    float stride;       // between windows, in the frame
    int step;           // between windows, in the atlas
    int first_window, first_node, first_tap, unused;
} Level;
CHECK_SIZE(Level, 72);

// A window's outcome is FLAT, or one more than the number of stages that it passed.
#define FLAT 0
#define FAILED_AT_ONCE 1

// Every level is resampled from the full-size picture, bilinearly and in integers.
// A tap is a source pixel times 512, plus the next one's weight out of 256.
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
    for (int y = tile.z + get_local_id(1); y < min(tile.z + PIXEL_TILE_HEIGHT, size.y); y += ROWS) {
        uint down = taps[level->first_tap + size.x + y], lower_weight = down % 512;
        int top = down / 512 * gray_pitch, bottom = min((int)(down / 512) + 1, region.w - 1) * gray_pitch;
        uint upper = gray[top + left] * (256 - right_weight) + gray[top + right] * right_weight;
        uint lower = gray[bottom + left] * (256 - right_weight) + gray[bottom + right] * right_weight;
        atlas[(corner.y + y) * pitch + corner.x + x] = (upper * (256 - lower_weight) + lower * lower_weight + 32768) >> 16;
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
            int place = y * size.x + y + shift;
            total += sums[place - 1] - sums[place - 1 - size.x];
            tilted[place] -= total;
        }
    } else {
        // Beyond the right edge the diagonal takes whole rows, whose total is known.
        int first = max(0, diagonal - last);
        if (first >= size.y) return;
        total = sums[first * size.x + last] * (first > 0);
        tilted[first * size.x + diagonal - first] = total;
        for (int y = first + 1; y < min(size.y, diagonal + 1); y++) {
            int place = y * size.x + diagonal - y;
            total += sums[place] - sums[place - size.x];
            tilted[place] = total;
        }
    }
}

// OpenCV skips the window after one that fails at once, and a skipped one causes no skip.
// So a window is visited exactly when the run of such failures to its left is of even length.
INLINE bool is_visited(global const ushort *restrict outcomes, int window, global const Level *restrict levels, int level_count) {
    int index = level_count - 1;
    while (levels[index].first_window > window) index--;
    int column = (window - levels[index].first_window) % levels[index].grid.x, run = 0;
    while (run < column && outcomes[window - 1 - run] == FAILED_AT_ONCE) run++;
    return run % 2 == 0;
}

// list[0] counts every hit, also those that there is no room for. Each work-item looks at eight windows.
kernel void collect(global const ushort *restrict outcomes, int count, int passed, int skips, global const Level *restrict levels,
                    int level_count, global uint *restrict list, uint room) {
    int first = 8 * get_global_id(0);
    if (first + 8 <= count && !any(((global const ushort8 *)outcomes)[first / 8] == (ushort)passed)) return;
    for (int window = first; window < min(first + 8, count); window++) {
        if (outcomes[window] != passed || (skips && !is_visited(outcomes, window, levels, level_count))) continue;
        uint place = atomic_inc(list);
        if (place < room) list[1 + place] = window;
    }
}
