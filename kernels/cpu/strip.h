// For CPUs: one work-item computes ROWS rows of STRIP samples in vectors, from a tile that stays in its core's cache.
// A row is one line of samples, in which neighbouring pixels are LANES apart.
// The includer defines the tile's type TERM, and `to_terms` for 16 samples. The host defines the window's size.
#include "border.h"
#include "unaligned.h"

#define TILE_PITCH (STRIP + ((WINDOW_WIDTH - 1) * LANES + 15) / 16 * 16)
#define TILE_ROWS (ROWS + WINDOW_HEIGHT - 1)
#define DECLARE_TILE(name) local TERM name[TILE_ROWS * TILE_PITCH] __attribute__((aligned(64)))

typedef JOIN(SAMPLE, 16) samples;

// The work-item's part of the frame, in samples and rows.
typedef struct {
    int left, top, width, height;
} strip;

INLINE strip strip_of_item(int2 size) {
    int left = get_global_id(0) * STRIP, top = get_global_id(1) * ROWS;
    return (strip){left, top, min(STRIP, size.x * LANES - left), min(ROWS, size.y - top)};
}

// Reads at the border. That is rare, and inlining it would only bloat the loop that calls it.
static __attribute__((noinline)) void gather(local TERM *terms, global const pixel *src, int first, int y, int2 size) {
    SAMPLE found[16];
    for (int i = 0; i < 16; i += LANES) {
        pixel p = fetch(src, (first + i) / LANES, y, size);
#if OPAQUE
        p.w = IS_FLOAT ? 1 : (SAMPLE)~0u;
#endif
        UNALIGNED(private, pixel, found + i) = p;
    }
    *(local JOIN(TERM, 16) *)terms = to_terms(UNALIGNED(private, samples, found));
}

// Fills the tile for `rows` rows of the strip, whose width is rounded up to whole vectors of `step` samples.
INLINE void load_strip(local TERM *tile, global const pixel *restrict src, int2 size, strip part, int rows, int step) {
    int count = size.x * LANES, first = part.left - (WINDOW_WIDTH - 1) / 2 * LANES;
    int length = (part.width + step - 1) / step * step + TILE_PITCH - STRIP;
    for (int row = 0; row < rows + WINDOW_HEIGHT - 1; row++) {
        int y = part.top + row - (WINDOW_HEIGHT - 1) / 2;
        global const SAMPLE *line = (global const SAMPLE *)(src + fold(y, size.y) * size.x);
        local TERM *terms = tile + row * TILE_PITCH;
        int inside = is_blank(y, size.y) ? 0 : min(length, count - first - 15), i = 0;
        for (; i < length && first + i < 0; i += 16) gather(terms + i, src, first + i, y, size);
        for (; i < inside; i += 16) {
            *(local JOIN(TERM, 16) *)(terms + i) = to_terms(UNALIGNED(global const, samples, line + first + i));
        }
        for (; i < length; i += 16) gather(terms + i, src, first + i, y, size);
    }
}

// Stores a vector at sample `at` of a row of the strip, as far as that reaches.
#define STORE_IN_STRIP(type, result, dst, size, part, row, at)                                             \
    {                                                                                                      \
        global OUT_SAMPLE *to = (global OUT_SAMPLE *)(dst + (part.top + (row)) * size.x) + part.left + (at); \
        if ((at) + (int)(sizeof(type) / sizeof(OUT_SAMPLE)) <= part.width) {                               \
            UNALIGNED(global, type, to) = result;                                                          \
        } else {                                                                                           \
            OUT_SAMPLE all[sizeof(type) / sizeof(OUT_SAMPLE)];                                             \
            UNALIGNED(private, type, all) = result;                                                        \
            for (int k = 0; k < part.width - (at); k++) to[k] = all[k];                                    \
        }                                                                                                  \
    }
