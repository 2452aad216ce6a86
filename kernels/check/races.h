// Finds races with shadow memory.
//
// Each piece of a region that is written has a cell, with a pair of words for each class of access that the region gets:
// the latest such access, and an earlier one that nothing orders with it. So no class can hide another.
#include "copies.h"

// The class of an access, as one of the bits that `shadow.rs` names.
static inline int clscope_class_of(int kind) {
    return 1 << ((kind & CLSCOPE_WRITE ? 1 : 0) | (kind & CLSCOPE_ATOMIC ? 2 : 0));
}

#if CLSCOPE_RACES
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

// An access in 64 bits: its agent, its line, whether a copy made it, its time or else the copy's number, and a hash of
// what it stored.
#define CLSCOPE_AGENT(access) ((uint)((access) >> 38))
#define CLSCOPE_SITE(access) ((int)((access) >> 26 & 0xfff) << 19)
#define CLSCOPE_IS_COPY(access) (CLSCOPE_COPIES && (access) >> 25 & 1)
#define CLSCOPE_TIME(access) ((uint)(access) >> 10 & CLSCOPE_LAST_TIME)
#define CLSCOPE_HASH(access) ((access) & 0x3ff)

static inline ulong clscope_access_word(private const clscope_own *own, int site, int kind) {
    uint time = own->time << 10;
#if CLSCOPE_COPIES
    if (kind & CLSCOPE_COPY) time = 1 << 25 | (own->copying & CLSCOPE_LAST_TIME) << 10;
#endif
    return (ulong)(own->first_agent + own->local_index) << 38 | (ulong)CLSCOPE_PLACE(site) << 26 | time;
}

static inline int clscope_conflicting_classes(int class) {
    return class == CLSCOPE_PLAIN_READS     ? CLSCOPE_PLAIN_WRITES | CLSCOPE_ATOMIC_WRITES
           : class == CLSCOPE_ATOMIC_READS  ? CLSCOPE_PLAIN_WRITES
           : class == CLSCOPE_ATOMIC_WRITES ? CLSCOPE_PLAIN_READS | CLSCOPE_PLAIN_WRITES
                                            : ~0;
}

static inline bool clscope_is_of_my_group(private const clscope_own *own, ulong access) {
    return CLSCOPE_AGENT(access) - own->first_agent < own->group_items;
}

// True for an access that no barrier can order.
static inline bool clscope_outlasts_barriers(private const clscope_own *own, ulong access) {
    return access != 0 && (!clscope_is_of_my_group(own, access) || (CLSCOPE_IS_COPY(access) && clscope_is_in_flight(own, CLSCOPE_TIME(access))));
}

// True for an access that a work-item of this group has made since the last barrier.
static inline bool clscope_is_current(private const clscope_own *own, ulong access, int fence) {
    return clscope_is_of_my_group(own, access) && !CLSCOPE_IS_COPY(access) && CLSCOPE_TIME(access) >= own->fenced[fence];
}

// A copy belongs to no work-item, so it is not ordered even with the one that carries out this part of it.
static inline bool clscope_is_unordered(clscope_state c, ulong mine, ulong other, int other_class, int fence) {
    bool is_of_my_group = clscope_is_of_my_group(c.own, other);
    if (is_of_my_group) {
        if (CLSCOPE_IS_COPY(other)) return clscope_is_in_flight(c.own, CLSCOPE_TIME(other));
        if (CLSCOPE_TIME(other) < c.own->fenced[fence] || CLSCOPE_TIME(other) == CLSCOPE_LAST_TIME) return false;
        if (CLSCOPE_IS_COPY(mine)) return true;
        if (CLSCOPE_AGENT(other) == CLSCOPE_AGENT(mine)) return false;
    }
#if CLSCOPE_ORDERS
    bool is_timed = other_class <= CLSCOPE_PLAIN_WRITES && !CLSCOPE_IS_COPY(other) && CLSCOPE_TIME(other) != CLSCOPE_LAST_TIME;
    return !clscope_is_synchronised(c, CLSCOPE_AGENT(other), CLSCOPE_TIME(other), is_timed, fence, is_of_my_group);
#endif
    return true;
}

// True if whatever would race with this work-item now races with one of the pair too, so that it need not be recorded.
static inline bool clscope_stands_for_me(private const clscope_own *own, ulong2 pair, int fence) {
    return !CLSCOPE_ORDERS && clscope_is_current(own, pair.x, fence) && CLSCOPE_AGENT(pair.x) != CLSCOPE_AGENT(pair.y) &&
           (clscope_is_current(own, pair.y, fence) || (pair.y != 0 && !clscope_is_of_my_group(own, pair.y)));
}

// Gives the pair as it was.
static inline ulong2 clscope_remember(clscope_state c, volatile global ulong *pair, ulong mine, int class, int fence) {
    ulong last = atom_xchg(pair, mine), earlier = last != 0 ? pair[1] : 0;
    if (last != 0 && last != mine && clscope_is_unordered(c, mine, last, class, fence) &&
        (clscope_outlasts_barriers(c.own, last) || !clscope_outlasts_barriers(c.own, earlier))) {
        pair[1] = last;
    }
    return (ulong2)(last, earlier);
}

static inline int clscope_item_of_agent(global clscope_log *log, uint agent) {
    int group = (agent - 1) / clscope_group_items(log), inside = (agent - 1) % clscope_group_items(log), item = 1, step = 1;
    _Pragma("unroll 1") for (int axis = 0; axis < 3; step *= log->range[axis++]) {
        int groups = log->range[axis] / log->group[axis];
        item += (group % groups * log->group[axis] + inside % log->group[axis]) * step;
        group /= groups, inside /= log->group[axis];
    }
    return item;
}

CLSCOPE_CALLED void clscope_report_race(clscope_state c, int site, int region, long offset, ulong mine, int class, ulong other, int other_class) {
    int item = clscope_item_of_agent(c.log, CLSCOPE_AGENT(other));
    int classes = (CLSCOPE_IS_COPY(mine) ? CLSCOPE_BY_COPY : 0) | class | ((CLSCOPE_IS_COPY(other) ? CLSCOPE_BY_COPY : 0) | other_class) << 8;
    int flags = (clscope_is_of_my_group(c.own, other) ? 0 : CLSCOPE_ACROSS_GROUPS) | (class & other_class & CLSCOPE_PLAIN_WRITES ? CLSCOPE_BOTH_WRITE : 0);
    clscope_fault fault = {CLSCOPE_RACE, site, CLSCOPE_SITE(other), flags, region, c.own->pixel, clscope_pixel_of(c.log, item), {offset, (long)item << 16 | classes}};
    clscope_report(c, &fault);
}

#define CLSCOPE_PAIR(cell, classes, class) ((cell) + 2 * popcount((classes) & ((class) - 1)))

// Each side records itself before it looks for the other, so of two that run at once, one sees the other.
// Says whether the cell had been written.
static inline bool clscope_visit(clscope_state c, int site, int kind, int region, long offset, int fence, int classes, volatile global ulong *cell, ulong mine) {
    int class = clscope_class_of(kind), conflicts = clscope_conflicting_classes(class);
#if CLSCOPE_ORDERS
    // A compare-and-swap is recorded as a write only after it has released, and by then others may rightly have come.
    if (kind & CLSCOPE_CONDITIONAL && clscope_group_agent(c, CLSCOPE_MY_AGENT(c))->released_to) conflicts = 0;
    c.own->has_accessed |= !(kind & CLSCOPE_ATOMIC);
#endif
    volatile global ulong *pair = CLSCOPE_PAIR(cell, classes, class);
    // A stale copy of the pair will do, since the accesses in it were made.
    ulong2 before = class == CLSCOPE_PLAIN_WRITES || kind & CLSCOPE_COPY ? (ulong2)0 : *(global const ulong2 *)pair;
    if (before.x != mine && !clscope_stands_for_me(c.own, before, fence)) {
        before = clscope_remember(c, pair, mine, class, fence);
        if (classes != class) mem_fence(CLK_GLOBAL_MEM_FENCE);
    }
    bool was_written = false;
    _Pragma("unroll 1") for (int rest = classes & (conflicts | CLSCOPE_PLAIN_WRITES | CLSCOPE_ATOMIC_WRITES); rest; rest &= rest - 1) {
        int other_class = rest & -rest;
        _Pragma("unroll 1") for (int i = 0; i < 2; i++) {
            ulong other = other_class != class ? CLSCOPE_PAIR(cell, classes, other_class)[i] : i ? before.y : before.x;
            if (other == 0) break;
            was_written |= (other_class & (CLSCOPE_PLAIN_WRITES | CLSCOPE_ATOMIC_WRITES)) != 0;
            bool is_same_store = other_class == class && CLSCOPE_HASH(mine) == CLSCOPE_HASH(other) && !CLSCOPE_IS_COPY(mine | other);
            if (other_class & conflicts && !is_same_store && clscope_is_unordered(c, mine, other, other_class, fence)) {
                clscope_report_race(c, site, region, offset, mine, class, other, other_class);
            }
        }
    }
    return was_written;
}

// Single bytes keep their value, so that no two are taken for the same.
static inline uint clscope_hash(private const uchar *value, int bytes) {
    uint hash = 0;
    _Pragma("unroll 1") for (int i = 0; i < bytes; i++) hash = (hash * 257 + value[i]) % 1021;
    return hash;
}
#endif
