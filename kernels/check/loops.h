// Ends a loop when its allowance of iterations does.
#include "log.h"

// Loops are charged against their allowance in strides of so many iterations, which keeps the atomics rare.
#define CLSCOPE_STRIDE 4096

// Charges a work-item's latest stride, if it has made any. Once one has exceeded the allowance, all loops end.
CLSCOPE_CALLED bool clscope_charge(clscope_state c, int site) {
    volatile global clscope_log *log = c.log;
    uint strides = c.own->strides++;
    if (!c.own->suspect_has_iterated) c.own->suspect = 0;
    c.own->suspect_has_iterated = false;
    if (strides > 0 && log->stopped_item == 0) {
        atomic_max(&log->spent[0], strides);
        bool is_overspent = atomic_inc(&log->spent[1]) >= log->allowed[1] || strides > log->allowed[0];
        if (is_overspent && atomic_cmpxchg(&log->stopped_item, 0, c.own->item) == 0) log->stopped_site = c.own->suspect ? c.own->suspect : site;
    }
    bool goes_on = log->stopped_item == 0;
    c.own->iterations_left = goes_on ? CLSCOPE_STRIDE : 0;
    return goes_on;
}

// Given a loop's own condition. The allowance mostly runs out in an inner loop, which may well be sound.
static inline bool clscope_loop_condition(clscope_state c, int site, bool wants) {
    if (c.log && (c.own->suspect == 0 || c.own->suspect == site)) c.own->suspect = wants ? site : 0, c.own->suspect_has_iterated = true;
    return wants;
}

static inline bool clscope_may_iterate(clscope_state c, int site) {
    if (!c.log || c.own->iterations_left-- > 0) return true;
    bool goes_on = clscope_charge(c, site);
    return goes_on;
}
