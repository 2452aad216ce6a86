// Async copies. The work-items carry one out at once, between two barriers that order nothing as far as the checks know.
// Its memory then counts as in flight until its event is waited for. Copies that share an event share a number.
#include "barriers.h"

#if CLSCOPE_COPIES
#define CLSCOPE_COPY_ARGUMENTS 5

static inline bool clscope_is_in_flight(private const clscope_own *own, uint copy) {
    return own->copies - copy < CLSCOPE_MOST_COPIES && own->in_flight >> copy % CLSCOPE_MOST_COPIES & 1;
}

// The arguments of the group's first work-item, and then the vote that they belong to.
static inline volatile global long *clscope_proposal(clscope_state c, int vote) {
    return CLSCOPE_SECTION(long, c.log, proposals) + (2L * c.own->group + (vote & 1)) * (CLSCOPE_COPY_ARGUMENTS + 1);
}

CLSCOPE_CALLED void clscope_propose(clscope_state c, private const long *arguments) {
    CLSCOPE_ESCAPE(arguments);
    if (c.own->local_index != 0 || !CLSCOPE_ACTIVE(c)) return;
    volatile global long *proposal = clscope_proposal(c, c.own->votes + 1);
    for (int i = 0; i <= CLSCOPE_COPY_ARGUMENTS; i++) proposal[i] = i < CLSCOPE_COPY_ARGUMENTS ? arguments[i] : c.own->votes + 1;
}

CLSCOPE_CALLED void clscope_compare_arguments(clscope_state c, int site, private const long *arguments) {
    volatile global long *proposal = clscope_proposal(c, c.own->votes);
    int different = -1;
    for (int i = CLSCOPE_COPY_ARGUMENTS - 1; i >= 0; i--) different = proposal[i] != arguments[i] ? i : different;
    if (different >= 0 && CLSCOPE_ACTIVE(c) && proposal[CLSCOPE_COPY_ARGUMENTS] == c.own->votes) {
        clscope_report_here(c, CLSCOPE_ARGUMENTS_DIFFER, site, -1, different, 0);
    }
}

// Every work-item of the group must come here, with the same arguments.
static inline void clscope_meet(clscope_state c, int site, private const long *arguments) {
    clscope_propose(c, arguments);
    clscope_barrier(c, site, 0);
    clscope_compare_arguments(c, site, arguments);
}

// The bits of the copies in flight that have this event.
CLSCOPE_CALLED ulong clscope_copies_of(clscope_state c, int site, uint event) {
    if (event == 0 || event > c.own->copies) clscope_report_here(c, CLSCOPE_NO_SUCH_EVENT, site, -1, 0, 0);
    ulong found = 0;
    for (ulong rest = c.own->in_flight; rest; rest &= rest - 1) found |= c.own->copy_events[63 - clz(rest & -rest)] == event ? rest & -rest : 0;
    return found;
}

// Gives the copy's event.
CLSCOPE_CALLED uint clscope_issue(clscope_state c, int site, uint event) {
    private clscope_own *own = c.own;
    if (!CLSCOPE_ACTIVE(c)) return 0;
    own->barrier_since_copy = 0;
    ulong chained = event ? clscope_copies_of(c, site, event) : 0;
    if (chained) return own->copying = own->copies - (own->copies - (63 - clz(chained))) % CLSCOPE_MOST_COPIES, event;
    uint slot = (own->copying = ++own->copies) % CLSCOPE_MOST_COPIES;
    if (own->in_flight >> slot & 1 || own->copies >= CLSCOPE_LAST_TIME) c.log->has_lost_copies = 1;
    own->in_flight |= 1ul << slot, own->copy_sites[slot] = site;
    return own->copy_events[slot] = event ? event : own->copies;
}

static inline uint clscope_begin_copy(clscope_state c, int site, long to, long from, long count, long stride, uint event) {
    long arguments[CLSCOPE_COPY_ARGUMENTS] = {to, from, count, stride, event};
    clscope_meet(c, site, arguments);
    return clscope_issue(c, site, event);
}

static inline void clscope_wait(clscope_state c, int site, ulong copies) {
    long arguments[CLSCOPE_COPY_ARGUMENTS] = {0, 0, 0, 0, copies};
    clscope_meet(c, site, arguments);
    c.own->in_flight &= ~copies;
}

// At the kernel's end. A barrier after the last copy was probably meant to wait for it.
CLSCOPE_CALLED void clscope_end_copies(clscope_state c) {
    private clscope_own *own = c.own;
    for (ulong rest = own->in_flight; rest; rest &= rest - 1) {
        int slot = 63 - clz(rest & -rest), site = own->copy_sites[slot];
        int barrier_site = slot == own->copying % CLSCOPE_MOST_COPIES ? own->barrier_since_copy : 0;
        clscope_fault fault = {CLSCOPE_NOT_WAITED_FOR, barrier_site ? barrier_site : site, barrier_site ? site : 0, 0, -1, own->pixel, -1};
        clscope_report(c, &fault);
    }
}
#else
#define clscope_is_in_flight(own, copy) false
#endif
