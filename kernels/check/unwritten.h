// The map of a buffer's or an image's samples, with a byte for each that says whether anything has written it.
#include "log.h"

// Gives how many of the samples under these bytes had not been written.
static inline int clscope_visit_samples(clscope_state c, global const clscope_region *region, long offset, int bytes, bool reads, bool writes) {
    volatile global uchar *map = CLSCOPE_SECTION(uchar, c.log, maps) + region->first_flag;
    long first = (region->origin + offset) >> region->sample_shift, last = (region->origin + offset + bytes - 1) >> region->sample_shift;
    int unwritten = 0;
    _Pragma("unroll 1") for (long sample = first; sample <= last && sample < region->samples; sample++) {
        if (reads) unwritten += map[sample] == 0;
        if (writes) map[sample] = 1;
    }
    return unwritten;
}
