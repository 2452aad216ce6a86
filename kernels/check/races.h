// Finds races, and reads of local memory that nothing has written, with shadow memory.
//
// A first launch surveys which regions are stored to, and how finely. In the next, each piece of such a region has a
// cell of four words: the latest write, an earlier one that nothing orders with it, and the same for reads.
#include "events.h"
#include "unwritten.h"


// `lanes` is 0 for a whole object. For some lanes of a vector it is their mask, with their size above bit 16.
typedef struct {
    int region, bytes, lanes; // the region is negative if the access was refused, or is not followed
    int alignment;
    long offset;
} clscope_target;

#define CLSCOPE_PART_BYTES(lanes, bytes) ((lanes) > 0 ? (lanes) >> 16 : (bytes))
#define CLSCOPE_FOR_EACH_PART(at, lanes, bytes)                                                                        \
    for (int mask = (lanes) > 0 ? (lanes) & 0xffff : 1, at = 0; mask; mask >>= 1, at += CLSCOPE_PART_BYTES(lanes, bytes)) \
        if (mask & 1)

// Images have no shadow. There can be no race on one only as long as each work-item keeps to its pixel.
static inline void clscope_note_texel_use(clscope_state c, int2 at) {
    int2 mine = clscope_position_of(c.log, c.own->item);
    if ((at.x != mine.x || at.y != mine.y || c.log->range[2] > 1) && !c.log->shares_texels) c.log->shares_texels = 1;
}

#if CLSCOPE_RACES
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

// An access in 64 bits: its work-item, its line, whether it is atomic, its epoch, and a hash of what it stored.
#define CLSCOPE_ITEM(access) ((int)((access) >> 38))
#define CLSCOPE_SITE(access) ((int)((access) >> 26 & 0xfff) << 19)
#define CLSCOPE_IS_ATOMIC(access) ((access) >> 25 & 1)
#define CLSCOPE_EPOCH(access) ((uint)((access) >> 10 & CLSCOPE_LAST_EPOCH))
#define CLSCOPE_HASH(access) ((access) & 0x3ff)
#define CLSCOPE_LAST_EPOCH 0x7fff

static inline bool clscope_is_of_other_group(clscope_state c, ulong access, bool is_global) {
    return is_global && access != 0 && clscope_group_of(c.log, CLSCOPE_ITEM(access)) != c.own->group;
}

// Only a barrier orders two work-items, and only within their group.
static inline bool clscope_is_unordered(clscope_state c, ulong mine, ulong other, bool is_global) {
    if (other == 0 || CLSCOPE_ITEM(other) == CLSCOPE_ITEM(mine)) return false;
    if (clscope_is_of_other_group(c, other, is_global)) return !c.log->groups_may_be_ordered;
    return CLSCOPE_EPOCH(other) == CLSCOPE_EPOCH(mine) && CLSCOPE_EPOCH(mine) != CLSCOPE_LAST_EPOCH;
}

// Gives the access that it displaces.
static inline ulong clscope_remember(clscope_state c, volatile global ulong *pair, ulong mine, bool is_global) {
    ulong last = pair[0];
    // A plain store races with more than the same work-item's atomic does.
    bool says_more = CLSCOPE_IS_ATOMIC(mine) && !CLSCOPE_IS_ATOMIC(last) && CLSCOPE_ITEM(last) == CLSCOPE_ITEM(mine) &&
                     CLSCOPE_EPOCH(last) == CLSCOPE_EPOCH(mine);
    if (last == mine || says_more) return last;
    last = atom_xchg(pair, mine);
    // An access of another group is the one to keep, since no later barrier can order it.
    if (clscope_is_unordered(c, mine, last, is_global) &&
        (clscope_is_of_other_group(c, last, is_global) || !clscope_is_of_other_group(c, pair[1], is_global))) {
        pair[1] = last;
    }
    return last;
}

static inline bool clscope_races(clscope_state c, ulong mine, ulong other, bool both_write, bool is_global) {
    bool is_harmless = CLSCOPE_IS_ATOMIC(mine) ? CLSCOPE_IS_ATOMIC(other)
                                               : !CLSCOPE_IS_ATOMIC(other) && CLSCOPE_HASH(mine) == CLSCOPE_HASH(other);
    return !(both_write && is_harmless) && clscope_is_unordered(c, mine, other, is_global);
}

// Each side records itself before it looks for the other, so of two that run at once, one sees the other.
// Says whether the cell had been written.
static inline bool clscope_visit(clscope_state c, int site, int region, long offset, volatile global ulong *cell, ulong mine, bool writes) {
    bool is_global = c.log->regions[region].space == CLSCOPE_GLOBAL;
    ulong earlier_write = cell[1], displaced = clscope_remember(c, writes ? cell : cell + 2, mine, is_global);
    mem_fence(CLK_GLOBAL_MEM_FENCE);
    ulong last_write = writes ? displaced : cell[0];
    for (int i = 0; i < (writes ? 4 : 2); i++) {
        ulong other = i == 0 ? last_write : i == 1 ? earlier_write : cell[i];
        if (!clscope_races(c, mine, other, writes && i < 2, is_global)) continue;
        int flags = (clscope_is_of_other_group(c, other, is_global) ? CLSCOPE_ACROSS_GROUPS : 0) | (writes && i < 2 ? CLSCOPE_BOTH_WRITE : 0);
        clscope_fault fault = {CLSCOPE_RACE, site, CLSCOPE_SITE(other), flags, region, c.own->pixel, clscope_pixel_of(c.log, CLSCOPE_ITEM(other)),
                               {offset, (long)CLSCOPE_ITEM(other) << 2 | writes << 1 | (i < 2)}};
        clscope_report(c, &fault);
    }
    return last_write != 0;
}

// Single bytes keep their value, so that no two are taken for the same.
static inline uint clscope_hash(private const uchar *value, int bytes) {
    uint hash = 0;
    for (int i = 0; i < bytes; i++) hash = (hash * 257 + value[i]) % 1021;
    return hash;
}

// `value` holds what is stored, part after part.
CLSCOPE_CALLED void clscope_shadow(clscope_state c, int site, int kind, private const clscope_target *target, private const uchar *value, int value_bytes) {
    global clscope_region *region = &c.log->regions[target->region];
    bool writes = kind != CLSCOPE_READ, is_global = region->space == CLSCOPE_GLOBAL;
    int part_bytes = CLSCOPE_PART_BYTES(target->lanes, target->bytes);
    if (c.log->surveys) {
        int alignment = (target->offset | part_bytes) & 15;
        if (alignment & ~region->alignment) atomic_or(&region->alignment, alignment);
        clscope_note_use(region, kind != CLSCOPE_WRITE, writes);
    }
    if (!c.log->shadow || region->first_cell < 0) return;

    int piece_bytes = (region->alignment | 16) & -(region->alignment | 16), shift = 31 - clz(piece_bytes), done = 0;
    long first_cell = region->first_cell + (is_global ? 0 : c.own->group * c.log->cells_per_group) - c.log->first_shadowed;
    uint epoch = c.own->epochs[is_global] < CLSCOPE_LAST_EPOCH ? c.own->epochs[is_global] : CLSCOPE_LAST_EPOCH;
    ulong mine = (ulong)c.own->item << 38 | (ulong)CLSCOPE_PLACE(site) << 26 | (kind == CLSCOPE_ATOMIC) << 25 | epoch << 10;
    bool was_written = false, was_seen = false;
    CLSCOPE_FOR_EACH_PART(at, target->lanes, target->bytes) {
        for (long offset = target->offset + at; offset < target->offset + at + part_bytes; offset += piece_bytes, done += piece_bytes) {
            long cell = first_cell + (offset >> shift);
            if (cell < 0 || cell >= c.log->shadowed_cells) continue;
            uint hash = kind != CLSCOPE_WRITE ? 0 : done + piece_bytes <= value_bytes ? clscope_hash(value + done, piece_bytes) : c.own->item % 1021;
            was_written |= clscope_visit(c, site, target->region, offset, CLSCOPE_SECTION(ulong, c.log, shadow) + 4 * cell, mine | hash, writes);
            was_seen = true;
        }
    }
    // Padding is never written, so one written piece is enough.
    if (kind != CLSCOPE_WRITE && !is_global && was_seen && !was_written && c.log->checks_unset_locals) {
        clscope_report_here(c, CLSCOPE_UNSET, site, target->region, target->offset, target->bytes);
    }
}
#else
#define clscope_shadow(c, site, kind, target, value, value_bytes) \
    clscope_note_use(&c.log->regions[(target)->region], (kind) != CLSCOPE_WRITE, (kind) != CLSCOPE_READ)
#endif
