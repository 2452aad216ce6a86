// The median of 8-bit samples by a running histogram (Huang, Yang and Tang 1979). A work-item takes one channel of
// one column down ROWS pixels. Each step adds a row, removes a row, and moves the median to its new bin.
#include "border.h"

#define COUNT_BITS (SIZE * SIZE < 256 ? 8 : 16)
#define PER_WORD (32 / COUNT_BITS)
#define WORDS (256 / PER_WORD)
#define CHANNELS (LANES - OPAQUE)

// The work-items' histograms are interleaved word by word, so each uses its own bank of local memory.
#define WORD(index) bins[(index) * ITEMS]

// No other work-item shares the word, but on NVIDIA's GPUs an atomic addition is one access, and nothing waits for it.
INLINE void add_to_bin(local uint *bins, uint level, uint change) {
#ifdef __NV_CL_C_VERSION
    atomic_add(&WORD(level / PER_WORD), change << level * COUNT_BITS);
#else
    WORD(level / PER_WORD) += change << level * COUNT_BITS;
#endif
}

// Each count becomes the sum of those up to it. No sum overflows, since the whole window fits in one count.
INLINE uint running_sums(uint word) {
    return word * (COUNT_BITS == 8 ? 0x01010101 : 0x00010001);
}

INLINE int total(uint word) {
    return running_sums(word) >> (32 - COUNT_BITS);
}

// The searches always end within the histogram, but without these bounds Mesa's llvmpipe stops after the first row.
#define BOUND(condition) (!ON_CPU || (condition))

// Adds `change` to the bins of a row of the window, and returns how many of its samples lie below `bound`.
INLINE int count_row(local uint *bins, global const uchar *restrict src, int x, int y, int2 size, int bound, int change) {
    global const uchar *row = src + fold(y, size.y) * size.x * LANES;
    int below = 0;
#if FEW_REGISTERS && SIZE > 15
    for (int at = x - SIZE / 2; at <= x + SIZE / 2; at++) {
        int level = is_blank(at, size.x) || is_blank(y, size.y) ? 0 : row[fold(at, size.x) * LANES];
        add_to_bin(bins, level, change);
        below += level < bound;
    }
#else
    int levels[SIZE];
    if (x >= SIZE / 2 && x + SIZE / 2 < size.x && !is_blank(y, size.y)) {
        UNROLL for (int i = 0; i < SIZE; i++) levels[i] = (row + (x - SIZE / 2) * LANES)[i * LANES];
    } else {
        UNROLL for (int i = 0; i < SIZE; i++) {
            int at = x + i - SIZE / 2;
            levels[i] = is_blank(at, size.x) || is_blank(y, size.y) ? 0 : row[fold(at, size.x) * LANES];
        }
    }
    UNROLL for (int i = 0; i < SIZE; i++) {
        add_to_bin(bins, levels[i], change);
        below += levels[i] < bound;
    }
#endif
    return below;
}

GROUP(ITEMS, 1)
kernel void median_histogram(global const uchar *restrict src, global uchar *restrict dst, int2 size) {
    local uint histograms[WORDS * ITEMS];
    local uint *bins = histograms + get_local_id(0);
    int x = (uint)get_global_id(0) / CHANNELS, lane = (uint)get_global_id(0) % CHANNELS, top = get_global_id(1) * ROWS;
    if (x >= size.x) return;
    src += lane;

    for (int word = 0; word < WORDS; word++) WORD(word) = 0;
    // The word that holds the median, and how many samples are in the words below it.
    int word = WORDS / 2, below = 0;
    for (int y = top - SIZE / 2; y < top + SIZE / 2; y++) below += count_row(bins, src, x, y, size, word * PER_WORD, 1);
    for (int y = top; y < min(top + ROWS, size.y); y++) {
        below += count_row(bins, src, x, y + SIZE / 2, size, word * PER_WORD, 1);
        while (BOUND(word > 0) && below > SIZE * SIZE / 2) {
            word--;
            below -= total(WORD(word));
        }
        for (int next; BOUND(word < WORDS - 1) && (next = below + total(WORD(word))) <= SIZE * SIZE / 2; word++) below = next;
        uint sums = running_sums(WORD(word));
        int median = word * PER_WORD;
        UNROLL for (int i = 0; i < PER_WORD - 1; i++) {
            median += below + (int)(sums >> i * COUNT_BITS & ((1 << COUNT_BITS) - 1)) <= SIZE * SIZE / 2;
        }
        global uchar *out = dst + (y * size.x + x) * LANES;
        out[lane] = median;
        if (OPAQUE && lane == 0) out[3] = 255;
        below -= count_row(bins, src, x, y - SIZE / 2, size, word * PER_WORD, -1);
    }
}
