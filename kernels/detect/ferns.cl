// Random ferns over a pyramid whose levels are stacked vertically in an atlas. Each level is scaled so that the object is
// WINDOW pixels square. All arithmetic is in integers, so every device agrees with the reference.
#include "common.h"

// Mirrors `Level` in pyramid.rs. Frame coordinates are fixed point with 8 fractional bits.
typedef struct {
    int2 origin, step, size;
    int top;        // its first row in the atlas
    int first_tile; // its first row of tiles
} level;
CHECK_SIZE(level, 32);

// The sum of an inclusive table over the columns and rows from `from` up to `to`.
INLINE uint box_sum(global const uint *restrict table, int pitch, int2 from, int2 to) {
#define CORNER(x, y) ((x) > 0 && (y) > 0 ? table[((y) - 1) * pitch + (x) - 1] : 0)
    return CORNER(to.x, to.y) - CORNER(from.x, to.y) - CORNER(to.x, from.y) + CORNER(from.x, from.y);
}

// Each pixel is the mean of a box twice its own size, which both shrinks and blurs.
kernel void ferns_resample(global const uint *restrict frame_sums, int2 frame, global const level *restrict levels, int level_count,
                           global uchar *restrict atlas, int2 size) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (at.x >= size.x || at.y >= size.y) return;
    while (level_count > 1 && levels[level_count - 1].top > at.y) level_count--;
    level current = levels[level_count - 1];
    uint mean = 0;
    if (at.x < current.size.x) {
        int2 middle = current.origin + current.step * (at - (int2)(0, current.top)) + current.step / 2;
        int2 from = clamp((middle - current.step + 128) >> 8, (int2)0, frame - 1), to = clamp((middle + current.step + 128) >> 8, from + 1, frame);
        uint area = (to.x - from.x) * (to.y - from.y);
        mean = (box_sum(frame_sums, frame.x, from, to) + area / 2) / area;
    }
    atlas[at.y * size.x + at.x] = mean;
}

// A feature is two points or, with PATTERN, the corner and half the size of a rectangle.
INLINE uint leaf_of(global const uchar *restrict atlas, global const uint *restrict sums, int pitch, int2 at,
                    constant uchar4 *features, int count) {
    uint leaf = 0;
    for (int i = 0; i < count; i++) {
        int4 f = convert_int4(features[i]);
#if PATTERN
        int2 from = at + f.xy, middle = from + f.zw, to = middle + f.zw;
        uint whole = box_sum(sums, pitch, from, to);
        uint left = box_sum(sums, pitch, from, (int2)(middle.x, to.y)), top = box_sum(sums, pitch, from, (int2)(to.x, middle.y));
        leaf = leaf << 2 | (2 * left > whole) << 1 | (2 * top > whole);
#else
        global const uchar *window = atlas + at.y * pitch + at.x;
        leaf = leaf << 1 | (window[f.y * pitch + f.x] > window[f.w * pitch + f.z]);
#endif
    }
    return leaf;
}

// One work-item for each window. `best` gets each tile's highest score << 8, plus that window's index in the tile.
kernel void ferns_score(global const uchar *restrict atlas, global const uint *restrict sums, global const uint *restrict squares,
                        int pitch, global const level *restrict levels, int level_count, constant uchar4 *features,
                        global const uchar *restrict leaves, int4 shape, ulong least_spread, global uint *best, int2 tiles) {
    int2 window = (int2)(get_global_id(0), get_global_id(1)), tile = window / TILE;
    if (tile.x >= tiles.x || tile.y >= tiles.y) return;
    while (level_count > 1 && levels[level_count - 1].first_tile > tile.y) level_count--;
    level current = levels[level_count - 1];
    int2 at = (window - (int2)(0, current.first_tile * TILE)) * STRIDE;
    if (at.x + WINDOW > current.size.x || at.y + WINDOW > current.size.y) return;
    at.y += current.top;

    ulong sum = box_sum(sums, pitch, at, at + WINDOW);
    if ((ulong)box_sum(squares, pitch, at, at + WINDOW) * (WINDOW * WINDOW) - sum * sum < least_spread) return;
    int ferns = shape.x, features_each = shape.y, leaves_each = shape.z;
    uint score = 0;
    for (int fern = 0; fern < ferns; fern++) {
        score += leaves[fern * leaves_each + leaf_of(atlas, sums, pitch, at, features + fern * features_each, features_each)];
    }
    if (score > 0) atomic_max(best + tile.y * tiles.x + tile.x, score << 8 | (window.y % TILE * TILE + window.x % TILE));
}

// Copies out the windows at `corners` in the atlas.
kernel void ferns_cut(global const uchar *restrict atlas, int pitch, global const int2 *restrict corners, int count,
                      global uchar *restrict patches) {
    int i = get_global_id(0), pixel = i % (WINDOW * WINDOW);
    if (i >= count * WINDOW * WINDOW) return;
    int2 at = corners[i / (WINDOW * WINDOW)] + (int2)(pixel % WINDOW, pixel / WINDOW);
    patches[i] = atlas[at.y * pitch + at.x];
}

// Each pixel shows the best score of the tiles whose windows are centred on it.
kernel void ferns_map(global const uint *restrict best, int tiles_across, global const level *restrict levels, int level_count,
                      int ferns, global uchar *restrict dst, int2 size) {
    int2 pixel = (int2)(get_global_id(0), get_global_id(1));
    if (pixel.x >= size.x || pixel.y >= size.y) return;
    uint score = 0;
    for (global const level *current = levels; current < levels + level_count; current++) {
        int2 at = pixel * 256 / current->step - (WINDOW - STRIDE) / 2, tile = at / (STRIDE * TILE);
        if (all(at >= 0) && all(at + WINDOW <= current->size)) score = max(score, best[(current->first_tile + tile.y) * tiles_across + tile.x] >> 8);
    }
    dst[pixel.y * size.x + pixel.x] = score / ferns;
}
