// Streams of events, from which the host rebuilds one work-item's steps, or the accesses of a warp.
#include "log.h"

// An event is its site, the number of its bytes, and those. Null unless this work-item is recorded.
static inline global int *clscope_event(clscope_state c, int site, int bytes) {
    global int *stream = c.own->events;
    if (CLSCOPE_CHECKS || (!stream && !CLSCOPE_PROFILE)) return 0;
    int start = c.own->event_words, end = c.own->event_words = start + 2 + (bytes + 3) / 4;
    // The profiler learns from a first launch how long the streams must be, to within a factor of two.
    if (CLSCOPE_PROFILE && (start ^ end) > start && end > c.log->longest_stream) atomic_max(&c.log->longest_stream, end);
    if (!stream) return 0;
    if (end > c.log->event_words) {
        stream[1] = 1, c.own->events = 0;
        return 0;
    }
    stream[0] = end, stream[start] = site, stream[start + 1] = bytes;
    return stream + start + 2;
}

// PoCL has no `vstore4` in OpenCL C 2.0.
static inline void clscope_put_words(global int *to, int4 words) {
    to[0] = words.x, to[1] = words.y, to[2] = words.z, to[3] = words.w;
}

static inline void clscope_count(clscope_state c, int site, int operations) {
    if (!CLSCOPE_PROFILE || !c.log->counts) return;
    atomic_inc(CLSCOPE_SECTION(uint, c.log, counts) + c.own->group % CLSCOPE_COUNTER_COPIES * CLSCOPE_SITES + CLSCOPE_INDEX(site));
    CLSCOPE_SECTION(uint, c.log, costs)[c.own->item - 1] += operations;
}

CLSCOPE_CALLED void clscope_record_step(clscope_state c, int site, int operations) {
    clscope_count(c, site, operations);
    clscope_event(c, site, 0);
}

// A statement, an iteration or a call begins.
#if CLSCOPE_CHECKS
#define clscope_step(c, site, operations) (void)0
#else
#define clscope_step(c, site, operations) (CLSCOPE_PROFILE || c.own->events ? clscope_record_step(c, site, operations) : (void)0)
#endif

CLSCOPE_CALLED void clscope_note_read(global clscope_log *log, int2 at) {
    int index = log->reads++;
    if (index < CLSCOPE_MOST_READS) CLSCOPE_SECTION(int2, log, positions)[index] = at;
}
