// For each memory argument, a map of the pieces that a launch reads, and after it a map of those that it writes.
#include "pointers.h"

static inline void clscope_touch(clscope_state c, int site, global clscope_region *region, int is_write, private const clscope_target *target) {
    if (site < region->touch_sites[is_write]) atomic_min(&region->touch_sites[is_write], site);
    global uchar *map = CLSCOPE_SECTION(uchar, c.log, touches) + region->first_touch + is_write * region->touch_pieces;
    int part_bytes = CLSCOPE_PART_BYTES(target->lanes, target->bytes);
    CLSCOPE_FOR_EACH_PART(at, target->lanes, target->bytes) {
        long last = (target->offset + at + part_bytes - 1) >> region->touch_shift;
        // A store to a flag that is set would take its cache line from the other cores.
        _Pragma("unroll 1") for (long piece = (target->offset + at) >> region->touch_shift; piece <= last && piece < region->touch_pieces; piece++) {
            if (!map[piece]) map[piece] = 1;
        }
    }
}
