// Ends a loop when its allowance of iterations does. The log has two: for one work-item, and for all together.

// Asks for more strides, and gives the number granted. Once a work-item has got fewer than it asked for, none gets any.
CLSCOPE_CALLED uint clscope_charge(clscope_state c, int site, uint wanted) {
    volatile global clscope_log *log = c.log;
    if (!c.own->suspect_has_iterated) c.own->suspect = 0;
    c.own->suspect_has_iterated = false;
    if (log->stopped_item != 0) return 0;
    uint before = c.own->strides, paid = wanted - (before == 0), granted = wanted;
    if (paid > 0) {
        uint left = log->spent[1] < CLSCOPE_ALLOWED(c)[1] ? CLSCOPE_ALLOWED(c)[0] - before + 1 : 0;
        if (left < wanted) granted = left, paid = left + 1;
        if (before + granted > log->spent[0]) atomic_max(&log->spent[0], before + granted);
        atomic_add(&log->spent[1], paid);
    }
    if (granted < wanted && atomic_cmpxchg(&log->stopped_item, 0, CLSCOPE_THIS_ITEM(c)) == 0) {
        log->stopped_site = c.own->suspect ? c.own->suspect : site;
#if CLSCOPE_GUARDS
        log->stopped_launch = c.own->launch;
#endif
    }
    c.own->strides = before + granted;
    return granted;
}

// Notes the outermost loop that is still running. The allowance mostly runs out in an inner one, which may be sound.
static inline bool clscope_loop_condition(clscope_state c, int site, bool wants) {
    if (c.own->suspect == 0 || c.own->suspect == site) c.own->suspect = wants ? site : 0, c.own->suspect_has_iterated = true;
    return wants;
}

static inline bool clscope_may_iterate(clscope_state c, int site) {
    if (c.own->iterations_left == 0) {
        if (clscope_charge(c, site, 1) == 0) return false;
        c.own->iterations_left = CLSCOPE_STRIDE;
    }
    c.own->iterations_left--;
    return true;
}

// Charges a counted loop on entry, and gives the iterations that it may make. Its body then has no guard.
static inline uint clscope_grant(clscope_state c, int site, uint free_trips, uint trips) {
    if (trips <= free_trips) return trips;
    ulong left = c.own->iterations_left;
    if (trips > left) left += (ulong)clscope_charge(c, site, (trips - (uint)left - 1) / CLSCOPE_STRIDE + 1) * CLSCOPE_STRIDE;
    if (trips > left) trips = left;
    c.own->iterations_left = left - trips;
    return trips;
}
