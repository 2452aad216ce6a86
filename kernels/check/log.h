// The log that an instrumented kernel fills in, and the state that each work-item keeps.
//
// Every instrumented function has a `clscope`, and every hook is given a site: a number whose upper bits stand for
// the line. The host defines CLSCOPE_REGIONS, CLSCOPE_SITES, and a flag for each kind of build.
// `header.rs` puts the log's structs, the kinds of record and the checks' constants before this file.
#include "work_items.h"

// The debugger compiles one text twice: with the checks, and with the events from which a trace is made.
#define CLSCOPE_CHECKS (CLSCOPE_DEBUG && !CLSCOPE_TRACE)
#define CLSCOPE_RACES (CLSCOPE_CHECKS && CLSCOPE_CAN_FIND_RACES)
#define CLSCOPE_ORDERS (CLSCOPE_RACES && CLSCOPE_SYNCHRONISES)

#define CLSCOPE_FUNCTION
#define CLSCOPE_HOOK static inline __attribute__((overloadable))
// Inlined at every site, these would slow the compiler. PoCL inlines whatever asks for ids, so they never do.
#define CLSCOPE_CALLED static __attribute__((noinline))
// A CPU's compiler takes quadratic time for a long function, so there a large program calls what it would repeat.
#if CLSCOPE_IS_LARGE && !CLSCOPE_ON_GPU
#define CLSCOPE_REPEATED CLSCOPE_CALLED __attribute__((overloadable))
#else
#define CLSCOPE_REPEATED CLSCOPE_HOOK
#endif
#define CLSCOPE_RARELY(condition) __builtin_expect(!!(condition), 0)
// A comparison gives 1 for scalars, and -1 in the lanes of a vector.
#define CLSCOPE_ANY(condition) ({ __auto_type clscope_holds = (condition); any(clscope_holds | -clscope_holds); })
#define CLSCOPE_PLACE(site) ((site) >> 19)
#define CLSCOPE_INDEX(site) ((site) & 0x7ffff)
// What happens in one of clscope's own headers is put at the line that called it.
#define CLSCOPE_AT_CALL(index) ((clscope_call & ~0x7ffff) | (index))

#define CLSCOPE_SPARE_BYTES 128

// NVIDIA's compiler can give two live variables one stack slot, unless their addresses escape. So a hook that is not
// inlined lets each private address escape.
#ifdef __NV_CL_C_VERSION
#define CLSCOPE_ESCAPE(p) __asm__ volatile("" : : "l"((long)(p)))
#else
#define CLSCOPE_ESCAPE(p)
#endif

// `lanes` is 0 for a whole object. For some lanes of a vector it is their mask, with their size above bit 16.
typedef struct {
    int region, bytes, lanes; // the region is negative if the access was refused, or is not followed
    int alignment;
    long offset;
} clscope_target;

// Private to one work-item.
typedef struct {
    long starts[CLSCOPE_REGIONS], bytes[CLSCOPE_REGIONS];
    long plain_bytes[CLSCOPE_REGIONS];   // a read within these needs no further check
    int item, group, local_index, pixel; // items are counted from 1
    uint iterations_left, strides;
    int suspect, suspect_has_iterated; // the outermost loop that is still running
    int waiting, left_at, missed_barrier, missed_at, votes, last_local_barrier;
    int origins[3];                       // the last sites to make an infinity and a NaN, from index 1
    bool has_made_from_finite;            // one of those was made of finite operands
    uint set_bits[CLSCOPE_SET_WORDS + 1]; // of the variables that have no value at first, and that pointers lead to
    // `ordering.h` explains these.
    uint first_agent, group_items, time, fenced[3];
#if CLSCOPE_ORDERS
    uint sub_group, sub_group_votes, sub_group_fenced[3], acquired[2], observed;
    bool has_accessed, has_fenced;
#endif
#if CLSCOPE_COPIES
    ulong in_flight;
    uint copies, copying, copy_events[CLSCOPE_MOST_COPIES];
    int copy_sites[CLSCOPE_MOST_COPIES], barrier_since_copy;
#endif
    clscope_target found; // by the last access. One for each site would make a large stack.
    int watched, occurrences;
    global int *events;
    int event_words, snapshot_bytes, writes, searches;
    int texel[5]; // of the last image read: its position, its region, its index or -1, and whether it was filtered
    private float4 *spare; // takes an access that is larger than its private variable
} clscope_own;

typedef struct {
    global clscope_log *log;
    private clscope_own *own;
} clscope_state;

#define CLSCOPE_PART_BYTES(lanes, bytes) ((lanes) > 0 ? (lanes) >> 16 : (bytes))
#define CLSCOPE_FOR_EACH_PART(at, lanes, bytes)                                                                        \
    for (int mask = (lanes) > 0 ? (lanes) & 0xffff : 1, at = 0; mask; mask >>= 1, at += CLSCOPE_PART_BYTES(lanes, bytes)) \
        if (mask & 1)

#define CLSCOPE_SECTION(type, log, name) ((global type *)((global uchar *)(log) + (log)->name))

// A range of one dimension runs through the pixels row by row. One of three may be slices or channels.
static inline int2 clscope_position_of(global clscope_log *log, int item) {
    int x = (item - 1) % log->range[0] + log->offset[0], row = (item - 1) / log->range[0];
    if (log->dimensions == 1) return (int2)(x % log->width, x / log->width);
    return (int2)(x, (row < log->height ? row : row % log->range[1]) + log->offset[1]);
}

static inline int clscope_pixel_of(global clscope_log *log, int item) {
    int2 at = clscope_position_of(log, item);
    return (at.y < log->height ? at.y : log->height - 1) * log->width + (at.x < log->width ? at.x : log->width - 1);
}

static inline int clscope_group_items(global clscope_log *log) {
    return log->group[0] * log->group[1] * log->group[2];
}

static inline bool clscope_is_traced(clscope_state c) {
    return CLSCOPE_TRACE && c.log->traced == c.own->item;
}

// One key for each cause.
static inline int clscope_key(int kind, int site, int other_site, int region) {
    int place = CLSCOPE_PLACE(site), other = CLSCOPE_PLACE(other_site), places = place << 12;
    if (CLSCOPE_KEYED_BY_BOTH_LINES >> kind & 1) places = place > other ? place << 12 | other : other << 12 | place;
    if (CLSCOPE_KEYED_BY_OTHER_LINE >> kind & 1 && other) places = other;
    if (CLSCOPE_KEYED_BY_REGION_TOO >> kind & 1) places |= region & 0xfff;
    return (kind + 1) << 24 | (CLSCOPE_KEYED_BY_LAUNCH >> kind & 1 ? 0 : places);
}

typedef struct {
    int kind, site, other_site, flags, region;
    int pixel, other_pixel; // to be marked, unless negative
    long values[2];
} clscope_fault;

CLSCOPE_CALLED void clscope_record_fault(clscope_state c, private const clscope_fault *fault) {
    CLSCOPE_ESCAPE(fault);
    int key = clscope_key(fault->kind, fault->site, fault->other_site, fault->region), item = c.own->item;
    bool is_warning = CLSCOPE_WARNINGS >> fault->kind & 1;
    // Unrolled, these loops would take most of a small kernel's time to compile.
    _Pragma("unroll 1") for (int slot = 0; slot < CLSCOPE_RECORDS; slot++) {
        volatile global clscope_record *record = &c.log->records[slot + (is_warning ? CLSCOPE_RECORDS : 0)];
        int present = record->key;
        if (present == 0) present = atomic_cmpxchg(&record->key, 0, key);
        if (present != 0 && present != key) continue;
        if (item < record->lowest_item) atomic_min(&record->lowest_item, item);
        if (fault->flags & ~record->flags) atomic_or(&record->flags, fault->flags);
        // The first to come gives an example. In a second launch the lowest replaces it, so that reports repeat.
        if (present == 0 || record->awaited_item == item) {
            record->awaited_item = 0, record->item = item, record->region = fault->region;
            record->site = fault->site, record->other_site = fault->other_site;
            record->values[0] = fault->values[0], record->values[1] = fault->values[1];
        }
        _Pragma("unroll 1") for (int i = 0; i < 2 && c.log->marks && !is_warning; i++) {
            int pixel = i ? fault->other_pixel : fault->pixel;
            volatile global uint *mark = CLSCOPE_SECTION(uint, c.log, marks) + pixel;
            if (pixel >= 0 && !(*mark >> slot & 1)) atomic_or(mark, 1u << slot);
        }
        return;
    }
    if (!is_warning) c.log->has_lost_faults = 1;
}

CLSCOPE_CALLED void clscope_record_here(clscope_state c, int kind, int site, int region, long first, long second) {
    clscope_fault fault = {kind, site, 0, 0, region, c.own->pixel, -1, {first, second}};
    clscope_record_fault(c, &fault);
}

// A trace and a profile report nothing, so the compiler drops their tests too.
static inline void clscope_report(clscope_state c, private const clscope_fault *fault) {
    if (CLSCOPE_CHECKS) clscope_record_fault(c, fault);
}

// At the work-item's own pixel.
static inline void clscope_report_here(clscope_state c, int kind, int site, int region, long first, long second) {
    if (CLSCOPE_CHECKS) clscope_record_here(c, kind, site, region, first, second);
}

// The profiler records one warp, chosen by a hash, out of each `warp_stride`.
static inline int clscope_stream_of(clscope_state c) {
    if (!CLSCOPE_PROFILE) return clscope_is_traced(c) ? 0 : -1;
    uint lanes = c.log->warp_lanes;
    uint warp = c.own->group / c.log->group_stride * ((c.own->group_items + lanes - 1) / lanes) + c.own->local_index / lanes;
    uint stride = c.log->warp_stride, sample = warp / stride;
    return warp % stride == (sample * 2654435761u >> 8) % stride ? sample * lanes + c.own->local_index % lanes : -1;
}

CLSCOPE_CALLED void clscope_begin_item(clscope_state c, int item, int group, int local_index) {
    CLSCOPE_ESCAPE(c.own);
    c.own->item = item, c.own->group = group, c.own->local_index = local_index;
    c.own->group_items = clscope_group_items(c.log), c.own->first_agent = group * c.own->group_items + 1;
    if (CLSCOPE_DEBUG) c.own->pixel = clscope_pixel_of(c.log, item);
    // As in the guards, a GPU's first stride of iterations is granted at once, or all its warps would queue for one word.
    c.own->strides = CLSCOPE_ON_GPU, c.own->iterations_left = CLSCOPE_ON_GPU * CLSCOPE_STRIDE;
    if (CLSCOPE_CHECKS) return;
    c.own->watched = c.log->watched, c.own->event_words = CLSCOPE_STREAM_HEADER;
    int stream = c.log->events ? clscope_stream_of(c) : -1;
    if (stream >= 0) c.own->events = CLSCOPE_SECTION(int, c.log, events) + (long)stream * c.log->event_words;
}

// On a GPU the range is launched several times, and only some of its work-groups run each time.
// A trace may need only one of them, and the profiler runs only a sample if all would take too long.
static inline bool clscope_is_held_back(global clscope_log *log) {
    if (CLSCOPE_CHECKS && !CLSCOPE_ON_GPU) return false;
    uint group = clscope_group();
    return group < log->part[0] || group >= log->part[1] || (CLSCOPE_PROFILE && group % log->group_stride != 0);
}

#define CLSCOPE_BEGIN                                       \
    if (clscope_is_held_back(clscope_given)) return;        \
    float4 clscope_spare[CLSCOPE_SPARE_BYTES / 16];         \
    clscope_own clscope_mine = {.spare = clscope_spare};    \
    clscope_state clscope = {clscope_given, &clscope_mine}; \
    clscope_begin_item(clscope, clscope_item(), clscope_group(), clscope_local_index());
