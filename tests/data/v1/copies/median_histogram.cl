// @replaces median median_histogram.cl
// The median of 8-bit samples by a running histogram (Huang, Yang and Tang 1979). A work-item takes one channel of
// one column down ROWS pixels. Each step adds a row, removes a row, and walks the median to its new place.
#include "border.h"

#if SIZE * SIZE < 256
typedef uchar count;
#else
typedef ushort count;
#endif
#define PER_WORD (4 / (int)sizeof(count))
#define CHANNELS (LANES - OPAQUE)

// The work-items' histograms are interleaved word by word, so each keeps to its own bank of local memory.
#define BIN(level) bins[(uint)(level) / PER_WORD * (PER_WORD * ITEMS) + (uint)(level) % PER_WORD]

// Adds `change` to the bins of a row of the window, and gives how many of its samples lie below `median`.
INLINE int count_row(local count *bins, global const uchar *restrict src, int x, int y, int2 size, int median, int change) {
    global const uchar *row = src + fold(y, size.y) * size.x * LANES;
    int levels[SIZE], below = 0;
    if (x >= SIZE / 2 && x + SIZE / 2 < size.x && !is_blank(y, size.y)) {
        UNROLL for (int i = 0; i < SIZE; i++) levels[i] = (row + (x - SIZE / 2) * LANES)[i * LANES];
    } else {
        UNROLL for (int i = 0; i < SIZE; i++) {
            int at = x + i - SIZE / 2;
            levels[i] = is_blank(at, size.x) || is_blank(y, size.y) ? 0 : row[fold(at, size.x) * LANES];
        }
    }
    UNROLL for (int i = 0; i < SIZE; i++) {
        BIN(levels[i]) += change;
        below += levels[i] < median;
    }
    return below;
}

GROUP(ITEMS, 1)
kernel void median_histogram(global const uchar *restrict src, global uchar *restrict dst, int2 size) {
    local count histograms[256 * ITEMS];
    local count *bins = histograms + get_local_id(0) * PER_WORD;
    int x = (uint)get_global_id(0) / CHANNELS, lane = (uint)get_global_id(0) % CHANNELS, top = get_global_id(1) * ROWS;
    if (x >= size.x) return;
    src += lane;

    for (int level = 0; level < 256; level++) BIN(level) = 0;
    int median = 128, below = 0;
    for (int y = top - SIZE / 2; y < top + SIZE / 2; y++) below += count_row(bins, src, x, y, size, median, 1);
    for (int y = top; y < min(top + ROWS, size.y); y++) {
        below += count_row(bins, src, x, y + SIZE / 2, size, median, 1);
        while (below > SIZE * SIZE / 2) {
            median--;
            below -= BIN(median);
        }
        for (int next; (next = below + BIN(median)) <= SIZE * SIZE / 2; median++) below = next;
        global uchar *out = dst + (y * size.x + x) * LANES;
        out[lane] = median;
        if (OPAQUE && lane == 0) out[3] = 255;
        below -= count_row(bins, src, x, y - SIZE / 2, size, median, -1);
    }
}
