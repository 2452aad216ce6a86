// Holds each access to its region: the memory of an argument or of a variable.
#include "history.h"
#include "pointers.h"
#include "shadow.h"
#include "written_twice.h"

CLSCOPE_CALLED void clscope_add_region(clscope_state c, int index, long start, long bytes) {
    global clscope_region *region = &c.log->regions[index];
    if (bytes >= 0 && region->bytes != bytes) region->bytes = bytes;
    c.own->starts[index] = start, c.own->bytes[index] = region->bytes;
    bool has_plain_reads = CLSCOPE_CHECKS ? region->has_plain_reads : CLSCOPE_TRACE && !c.own->events;
    c.own->plain_bytes[index] = has_plain_reads ? region->bytes : 0;
    // An event with no site, from which the host tells where pointers lead.
    global int *event = CLSCOPE_TRACE ? clscope_event(c, 0, 12) : 0;
    if (event) event[0] = index, event[1] = start, event[2] = start >> 32;
}

#define CLSCOPE_ARGUMENT(space, region, p, is_writable) clscope_add_region(clscope, region, (long)CLSCOPE_AS_##space(p), -1)
#define CLSCOPE_VARIABLE(space, region, name) clscope_add_region(clscope, region, (long)CLSCOPE_AS_##space(&name), sizeof(name))

// Where an access first leaves a picture, or else where it begins. Rows go on above and below.
static inline int2 clscope_position(global clscope_region *region, long offset, int bytes) {
    if (offset >= 0 && offset < region->bytes && offset + bytes > region->bytes) offset = region->bytes;
    long row_bytes = region->row_bytes, element_bytes = region->element_bytes > 0 ? region->element_bytes : 1;
    long step = row_bytes > 0 ? row_bytes : element_bytes, steps = (offset >= 0 ? offset : offset - step + 1) / step;
    return row_bytes > 0 ? (int2)((offset - steps * step) / element_bytes, steps) : (int2)(steps, 0);
}

static inline long clscope_gap(private clscope_own *own, int region, long address, int bytes) {
    long offset = address - own->starts[region], beyond = offset + bytes - own->bytes[region];
    return offset < 0 ? -offset : beyond > 0 ? beyond : 0;
}

// Negative if the kernel has no such memory.
static inline int clscope_nearest(clscope_state c, int space, long address, int bytes, bool must_be_writable) {
    int nearest = -1;
    long least_gap = LONG_MAX;
    _Pragma("unroll 1") for (int i = 0; i < CLSCOPE_REGIONS; i++) {
        if (c.own->bytes[i] == 0 || c.log->regions[i].space != space || (must_be_writable && !c.log->regions[i].is_writable)) continue;
        long gap = clscope_gap(c.own, i, address, bytes);
        if (gap < least_gap) nearest = i, least_gap = gap;
    }
    return nearest;
}

// Takes a read of constant memory that has no room for it.
constant long16 clscope_constant_spare[2] = {0};

// Local and private memory may begin near address 0, so there only a program that makes null pointers is suspected.
static inline bool clscope_is_null(private clscope_own *own, int space, int region, long address) {
    bool is_near_zero = (ulong)address < (own->bytes[region] > 4096 ? own->bytes[region] : 4096);
    bool is_null_argument = region < CLSCOPE_ARGUMENTS && space != CLSCOPE_LOCAL && own->starts[region] == 0 && own->bytes[region] == 0;
    return is_null_argument || (is_near_zero && (space == CLSCOPE_GLOBAL || (CLSCOPE_MAKES_NULLS && (address == 0 || !CLSCOPE_ON_GPU))));
}

// Gives the harmless address that is used in place of the access's own.
CLSCOPE_CALLED long clscope_refuse(clscope_state c, int site, int space, int region, int kind, long address, int bytes) {
    bool is_buffer = space == CLSCOPE_GLOBAL && region < CLSCOPE_ARGUMENTS;
    int fault = !is_buffer ? CLSCOPE_OUTSIDE_ARRAY : kind & CLSCOPE_WRITE ? CLSCOPE_STRAY : CLSCOPE_READ_OUTSIDE;
    int hit = clscope_nearest(c, space, address, bytes, false);
    if (hit >= 0 && (hit == region || clscope_gap(c.own, hit, address, bytes) > 0)) hit = -1;
    if (clscope_is_null(c.own, space, region, address)) clscope_report_here(c, CLSCOPE_NULL_POINTER, site, region, kind & CLSCOPE_WRITE, 0);
    else clscope_report_here(c, fault, site, region, address - c.own->starts[region], (long)(hit + 1) << 32 | bytes);
    if (space == CLSCOPE_PRIVATE && bytes <= CLSCOPE_SPARE_BYTES) {
        for (int i = 0; i < CLSCOPE_SPARE_BYTES / 16; i++) c.own->spare[i] = 0;
        return (long)c.own->spare;
    }
    if (space == CLSCOPE_CONSTANT && bytes > c.own->bytes[region]) return (long)clscope_constant_spare;
    bool has_spare = space == CLSCOPE_GLOBAL && (bytes <= sizeof(c.log->spare) || bytes > c.own->bytes[region]);
    return has_spare ? (long)c.log->spare : c.own->starts[region];
}

// A pointer that is known to come from one region must stay in it. Any other is held to the nearest.
// Gives the distance by which the access must be moved.
static inline long clscope_check(clscope_state c, int site, int space, int region, int kind, long address, private clscope_target *target) {
    target->region = -1;
    bool writes = kind & CLSCOPE_WRITE, is_traced_to_region = region >= 0;
    if (region < 0) region = clscope_nearest(c, space, address, target->bytes, writes);
    if (region < 0) region = clscope_nearest(c, space, address, target->bytes, false);
    if (region < 0) return clscope_refuse(c, site, space, 0, kind, address, target->bytes) - address;
    target->offset = address - c.own->starts[region];
    if (!writes && region == c.log->input && clscope_is_traced(c)) {
        clscope_note_read(c.log, clscope_position(&c.log->regions[region], target->offset, target->bytes));
    }
    if (clscope_gap(c.own, region, address, target->bytes) > 0 || (writes && !c.log->regions[region].is_writable)) {
        return clscope_refuse(c, site, space, region, kind, address, target->bytes) - address;
    }
    if (space != CLSCOPE_PRIVATE && target->offset & (target->alignment - 1)) {
        clscope_report_here(c, CLSCOPE_MISALIGNED, site, region, target->offset, target->alignment);
        return (space == CLSCOPE_GLOBAL && target->bytes <= sizeof(c.log->spare) ? (long)c.log->spare : c.own->starts[region]) - address;
    }
    target->region = region;
    if (!CLSCOPE_CHECKS) return 0;
    if (space == CLSCOPE_PRIVATE && !is_traced_to_region) {
        // The nearest variable may be one whose function has returned, and whose memory another now has.
        if (writes) clscope_fill_bits(c.own->set_bits, CLSCOPE_SET_WORDS, ~0u);
        return 0;
    }
    if (space == CLSCOPE_GLOBAL && writes && !(kind & CLSCOPE_ATOMIC) && c.log->writers && region == c.log->output) {
        int shift = c.log->regions[region].sample_shift, count = CLSCOPE_PART_BYTES(target->lanes, target->bytes) >> shift;
        CLSCOPE_FOR_EACH_PART(at, target->lanes, target->bytes) {
            long first = (target->offset + at) >> shift;
            if (count > 0 || first << shift == target->offset + at) clscope_claim(c, site, first, count > 0 ? count : 1);
        }
    }
    // A plain store is shadowed later, with its value, and a compare-and-swap once it has succeeded.
    bool writes_now = kind & (CLSCOPE_ATOMIC | CLSCOPE_UNKNOWN_VALUE) && !(kind & CLSCOPE_CONDITIONAL);
    if (!writes_now) kind &= ~(CLSCOPE_WRITE | CLSCOPE_CONDITIONAL);
    if (kind & (CLSCOPE_READ | CLSCOPE_WRITE)) clscope_shadow(c, site, kind, target, 0, 0);
    return 0;
}

// Most reads are inside memory that nothing writes.
CLSCOPE_REPEATED bool clscope_is_plain_read(private const clscope_own *own, int region, long address, int bytes, int alignment) {
    long offset = address - own->starts[region];
    return (offset >= 0) & (offset <= own->plain_bytes[region] - bytes) & ((offset & (alignment - 1)) == 0);
}

#if CLSCOPE_ON_GPU
static inline
#else
CLSCOPE_CALLED
#endif
bool clscope_is_plain_local_read(clscope_state c, int region, long address, int bytes, int alignment) {
    long offset = address - c.own->starts[region];
    return offset >= 0 && offset <= c.own->bytes[region] - bytes && !(offset & (alignment - 1)) && clscope_is_quiet_read(c, region, offset, bytes);
}

#define CLSCOPE_MOST_VALUE_BYTES 256

// The event of an access. Gives the place for its value.
static inline global uchar *clscope_note_access(clscope_state c, int site, int kind, private const clscope_target *target, int value_bytes) {
    global int *event = clscope_event(c, site, 20 + value_bytes);
    if (!event) return 0;
    event[0] = kind, event[1] = target->region, event[2] = target->offset, event[3] = target->bytes, event[4] = target->lanes;
    return (global uchar *)(event + 5);
}

#define CLSCOPE_ACCESS_TO(space, number)                                                                                            \
    CLSCOPE_CALLED long clscope_access_##space(clscope_state c, int site, int region, int kind, int lanes, int bytes, int alignment, \
                                               private clscope_target *target, space uchar *p) {                                    \
        target->lanes = lanes, target->bytes = bytes, target->alignment = alignment;                                                \
        long shift = clscope_check(c, site, number, region, kind, (long)p, target);                                                 \
        if (CLSCOPE_PROFILE && number != CLSCOPE_PRIVATE) clscope_count(c, site, 0), clscope_note_access(c, site, kind, target, 0); \
        if (CLSCOPE_TRACE && c.own->events && kind & CLSCOPE_READ) {                                                                \
            int value_bytes = target->region >= 0 && bytes <= CLSCOPE_MOST_VALUE_BYTES ? bytes : 0;                                 \
            global uchar *value = clscope_note_access(c, site, CLSCOPE_READ, target, value_bytes);                                  \
            for (int i = 0; value && i < value_bytes; i++) value[i] = p[i];                                                         \
            if (value_bytes && c.log->sought_keys) clscope_note_writer(c, target->region, target->offset, lanes);                   \
        }                                                                                                                           \
        if (CLSCOPE_TRACE && kind & CLSCOPE_WRITE && kind & (CLSCOPE_ATOMIC | CLSCOPE_UNKNOWN_VALUE) && target->region >= 0) {      \
            clscope_note_write(c, site, target->region, target->offset, lanes, bytes);                                              \
            clscope_note_access(c, site, CLSCOPE_WRITE, target, 0);                                                                 \
        }                                                                                                                           \
        return shift;                                                                                                               \
    }                                                                                                                               \
    CLSCOPE_HOOK space uchar *clscope_access(clscope_state c, int site, int region, int kind, int lanes, int bytes, int alignment,  \
                                             private clscope_target *target, space const volatile void *address) {                  \
        space uchar *p = CLSCOPE_AS_##space(address);                                                                               \
        if ((CLSCOPE_CHECKS || (CLSCOPE_TRACE && CLSCOPE_ON_GPU)) && (kind & ~CLSCOPE_PADDED) == CLSCOPE_READ && region >= 0) {     \
            bool is_plain = CLSCOPE_RACES && number == CLSCOPE_LOCAL ? clscope_is_plain_local_read(c, region, (long)p, bytes, alignment) \
                                                                     : clscope_is_plain_read(c.own, region, (long)p, bytes, alignment); \
            if (!CLSCOPE_RARELY(!is_plain)) return p;                                                                               \
        }                                                                                                                           \
        return p + clscope_access_##space(c, site, region, kind, lanes, bytes, alignment, target, p);                               \
    }
CLSCOPE_ACCESS_TO(global, CLSCOPE_GLOBAL)
CLSCOPE_ACCESS_TO(local, CLSCOPE_LOCAL)
CLSCOPE_ACCESS_TO(constant, CLSCOPE_CONSTANT)
CLSCOPE_ACCESS_TO(private, CLSCOPE_PRIVATE)

#if CLSCOPE_GENERIC_POINTERS
static inline int clscope_space_of(clscope_state c, int region) {
    return c.log->regions[region].space;
}

static inline bool clscope_hits(clscope_state c, int space, long address, int bytes) {
    int region = clscope_nearest(c, space, address, bytes, false);
    return region >= 0 && clscope_gap(c.own, region, address, bytes) == 0;
}

// A generic pointer's address space is that of its region, or else the one in which it hits a region.
#define CLSCOPE_ACCESS_AS(space) clscope_access(c, site, region, kind, lanes, bytes, alignment, target, (space const volatile void *)p)
static inline void *clscope_generic_access(clscope_state c, int site, int region, int kind, int lanes, int bytes, int alignment,
                                           private clscope_target *target, const volatile void *p) {
    int space = region >= 0                                                           ? clscope_space_of(c, region)
                : clscope_hits(c, CLSCOPE_LOCAL, (long)CLSCOPE_AS_local(p), bytes)     ? CLSCOPE_LOCAL
                : clscope_hits(c, CLSCOPE_PRIVATE, (long)CLSCOPE_AS_private(p), bytes) ? CLSCOPE_PRIVATE
                                                                                       : CLSCOPE_GLOBAL;
    if (space == CLSCOPE_LOCAL) return CLSCOPE_ACCESS_AS(local);
    if (space == CLSCOPE_PRIVATE) return CLSCOPE_ACCESS_AS(private);
    return CLSCOPE_ACCESS_AS(global);
}
#endif

// ---- Arrays, by name

static inline long clscope_index(clscope_state c, int site, bool is_store, long count, long index) {
    if (!CLSCOPE_RARELY((ulong)index >= count)) return index;
    clscope_report_here(c, CLSCOPE_OUTSIDE_ARRAY, site, -1, index, count);
    return 0;
}
