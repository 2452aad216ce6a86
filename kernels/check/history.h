// Finds the work-item that last wrote each of some bytes, which the host lists by their sorted keys.
#include "events.h"

// A writer is its work-item, its site, the number of that work-item's write, and whether another wrote there before.
static inline global int4 *clscope_writers_of(clscope_state c) {
    return CLSCOPE_SECTION(int4, c.log, found);
}

// The index of the first sought key that is not below `key`.
static inline int clscope_first_sought(clscope_state c, long key) {
    int low = 0, high = c.log->sought_keys;
    _Pragma("unroll 1") while (low < high) {
        int middle = (low + high) / 2;
        if (CLSCOPE_SECTION(long, c.log, sought)[middle] < key) low = middle + 1;
        else high = middle;
    }
    return low;
}

// Each write is also one event of a trace, so the host finds it there by its number.
CLSCOPE_CALLED void clscope_note_write(clscope_state c, int site, int region, long offset, int lanes, int bytes) {
    int number = c.own->writes++, space = c.log->regions[region].space, item = c.own->item;
    if (space == CLSCOPE_PRIVATE) return;
    long first = c.log->regions[region].first_key + offset;
    if (c.log->digests) {
        global uint *digest = CLSCOPE_SECTION(uint, c.log, digests) + (item - 1);
        *digest = *digest * 2654435761u + (uint)first + 1;
    }
    if (!c.log->sought_keys || (space == CLSCOPE_LOCAL && c.own->group != c.log->traced_group)) return;
    CLSCOPE_FOR_EACH_PART(at, lanes, bytes) {
        long end = first + at + CLSCOPE_PART_BYTES(lanes, bytes);
        _Pragma("unroll 1") for (int i = clscope_first_sought(c, first + at); i < c.log->sought_keys && CLSCOPE_SECTION(long, c.log, sought)[i] < end; i++) {
            int4 before = clscope_writers_of(c)[i];
            clscope_writers_of(c)[i] = (int4)(item, site, number, before.w | (before.x != 0 && before.x != item));
        }
    }
}

// After the event of a read comes one with no site, if this launch has already written what was read.
CLSCOPE_CALLED void clscope_note_writer(clscope_state c, int region, long offset, int lanes) {
    long key = c.log->regions[region].first_key + offset + (lanes > 0 ? (31 - clz(lanes & -lanes)) * (lanes >> 16) : 0);
    int i = clscope_first_sought(c, key);
    if (i == c.log->sought_keys || CLSCOPE_SECTION(long, c.log, sought)[i] != key) return;
    int4 writer = clscope_writers_of(c)[i];
    global int *event = writer.x ? clscope_event(c, 0, 16) : 0;
    if (event) clscope_put_words(event, writer);
}
