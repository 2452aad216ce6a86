// The carries between the tiles of a summed-area table. The file that includes this defines `sum`.
#include "common.h"

// How many totals are loaded at once.
#if FEW_REGISTERS && WIDE
#define BATCH 4
#else
#define BATCH 16
#endif

// The exclusive scan of the tiles' totals along one line. `shape` is lines by tiles.
INLINE void carry_line(global const sum *restrict totals, global sum *restrict carries, int line, int2 shape) {
    sum running = 0;
    for (int start = 0; start < shape.y; start += BATCH) {
        sum next[BATCH];
        UNROLL for (int i = 0; i < BATCH; i++) next[i] = totals[min(start + i, shape.y - 1) * shape.x + line];
        UNROLL for (int i = 0; i < BATCH; i++) {
            if (start + i < shape.y) carries[(start + i) * shape.x + line] = running;
            running += next[i];
        }
    }
}
