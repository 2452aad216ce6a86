// Finds barriers that some work-items of a group miss.
#include "events.h"
#include "ordering.h"

enum { CLSCOPE_SOME_ACTIVE = 1, CLSCOPE_SOME_WAITING = 2 };
// The flag of a divergence's record: a work-item that missed one barrier came to another.
#define CLSCOPE_CROSSED 1
#define CLSCOPE_MOST_SNAPSHOT_BYTES (1 << 19)

// They are in global memory, since the kernel may need all the local memory. Two sets in turn save a second barrier.
static inline global int *clscope_ballots(clscope_state c) {
    return CLSCOPE_SECTION(int, c.log, votes) + 4 * (long)c.own->group + 2 * (c.own->votes & 1);
}

CLSCOPE_CALLED void clscope_cast_vote(clscope_state c) {
    c.own->votes++;
    clscope_ballots(c)[c.own->waiting != 0] = c.own->votes;
#if CLSCOPE_ORDERS
    clscope_share(c, clscope_group_agent(c, CLSCOPE_MY_AGENT(c)), c.own->votes);
#endif
}

CLSCOPE_CALLED int clscope_count_votes(clscope_state c) {
    global const int *ballots = clscope_ballots(c);
    return (ballots[0] == c.own->votes ? CLSCOPE_SOME_ACTIVE : 0) | (ballots[1] == c.own->votes ? CLSCOPE_SOME_WAITING : 0);
}

// A loop with a barrier goes on while this holds.
static inline bool clscope_is_any_active(clscope_state c) {
    clscope_cast_vote(c);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    return clscope_count_votes(c) & CLSCOPE_SOME_ACTIVE;
}

static inline void clscope_snapshot(clscope_state c, int site) {
    for (int region = 0; region < CLSCOPE_REGIONS; region++) {
        int bytes = c.own->bytes[region];
        if (c.log->regions[region].space != CLSCOPE_LOCAL || bytes == 0) continue;
        c.own->snapshot_bytes += bytes;
        global int *event = c.own->snapshot_bytes <= CLSCOPE_MOST_SNAPSHOT_BYTES ? clscope_event(c, site, 4 + bytes) : 0;
        if (!event) return;
        event[0] = region;
        for (int i = 0; i < bytes; i++) ((global uchar *)(event + 1))[i] = ((local uchar *)c.own->starts[region])[i];
    }
}

CLSCOPE_CALLED void clscope_pass_barrier(clscope_state c, int site, int fences) {
    private clscope_own *own = c.own;
    if (!(clscope_count_votes(c) & CLSCOPE_SOME_ACTIVE)) return;
#if CLSCOPE_ORDERS
    clscope_learn(c, clscope_group_agent(c, CLSCOPE_MY_AGENT(c)), own->votes);
#endif
#if CLSCOPE_COPIES
    if (fences && !own->barrier_since_copy) own->barrier_since_copy = site;
#endif
    if (CLSCOPE_RACES && fences) clscope_advance(c, own->fenced, fences);
    if (fences & CLK_LOCAL_MEM_FENCE) own->last_local_barrier = site;
    if (own->waiting ? !own->missed_barrier : own->missed_barrier) {
        if (own->waiting) own->missed_barrier = site, own->missed_at = own->left_at;
        clscope_fault fault = {CLSCOPE_DIVERGENCE, own->missed_barrier, own->missed_at, own->waiting ? 0 : CLSCOPE_CROSSED, -1, own->pixel, -1};
        clscope_report(c, &fault);
        if (!own->waiting) own->missed_barrier = 0;
    }
    if (CLSCOPE_TRACE && own->events && !own->waiting) clscope_snapshot(c, site);
}

static inline void clscope_barrier(clscope_state c, int site, int fences) {
    clscope_cast_vote(c);
    barrier(CLSCOPE_ALL_FENCES);
    clscope_pass_barrier(c, site, fences);
#if CLSCOPE_TRACE
    // The others must leave local memory alone until the traced work-item has copied it.
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
}
