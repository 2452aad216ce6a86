// Hands each access that is in bounds to the checks that keep shadow memory, and surveys the accesses for the host.
#include "footprint.h"
#include "races.h"
#include "uninitialised.h"
#include "unwritten.h"

#if CLSCOPE_RACES
static inline int clscope_fence_of(int space) {
    return space == CLSCOPE_LOCAL ? CLSCOPE_LOCAL_FENCE : space == CLSCOPE_GLOBAL ? CLSCOPE_GLOBAL_FENCE : CLSCOPE_IMAGE_FENCE;
}

// Null if this run does not shadow the piece at this offset.
static inline global ulong *clscope_cell(clscope_state c, global const clscope_region *region, long offset) {
    long piece = (region->origin + offset) >> region->piece_shift;
    long word = region->first_word + c.own->group * region->group_words + piece * 2 * popcount(region->classes) - c.log->first_shadowed;
    return piece < region->pieces && (ulong)word < c.log->shadowed_words ? CLSCOPE_SECTION(ulong, c.log, shadow) + word : 0;
}

static inline uint clscope_interval_bit(private const clscope_own *own) {
    return 1u << CLSCOPE_PLACE(own->last_local_barrier) % 32;
}

// The commonest read of local memory is of bytes that have been written, after a barrier that no write to the region
// follows before the next. No later write can race with it, so it need not be recorded.
static inline bool clscope_is_quiet_read(clscope_state c, int index, long offset, int bytes) {
    global const clscope_region *region = &c.log->regions[index];
    if (region->write_intervals & clscope_interval_bit(c.own) || !(region->classes & CLSCOPE_PLAIN_WRITES)) return false;
    _Pragma("unroll 1") for (long end = offset + bytes; offset < end; offset = (offset | ((1 << region->piece_shift) - 1)) + 1) {
        global const ulong *cell = clscope_cell(c, region, offset);
        ulong write = cell ? *CLSCOPE_PAIR(cell, region->classes, CLSCOPE_PLAIN_WRITES) : 0;
        if (write == 0 || (CLSCOPE_IS_COPY(write) && clscope_is_in_flight(c.own, CLSCOPE_TIME(write)))) return false;
    }
    return true;
}

// `value` holds what is stored, part after part.
static inline void clscope_visit_cells(clscope_state c, int site, int kind, private const clscope_target *target, private const uchar *value, int value_bytes) {
    global const clscope_region *region = &c.log->regions[target->region];
    int part_bytes = CLSCOPE_PART_BYTES(target->lanes, target->bytes), piece_bytes = 1 << region->piece_shift;
    int class = clscope_class_of(kind), classes = region->classes, fence = clscope_fence_of(region->space);
    bool needs_value = kind & CLSCOPE_READ && region->space == CLSCOPE_LOCAL && region->checks_reads;
    ulong mine = clscope_access_word(c.own, site, kind);
    int done = 0, pieces = 0, unwritten = 0;
    CLSCOPE_FOR_EACH_PART(at, target->lanes, target->bytes) {
        _Pragma("unroll 1") for (long offset = target->offset + at; offset < target->offset + at + part_bytes; offset += piece_bytes, done += piece_bytes) {
            global ulong *cell = clscope_cell(c, region, offset);
            if (!cell) continue;
            uint hash = class != CLSCOPE_PLAIN_WRITES ? 0 : done + piece_bytes <= value_bytes ? clscope_hash(value + done, piece_bytes) : c.own->item % 1021;
            pieces++;
            if (clscope_visit(c, site, kind, target->region, offset, fence, classes, cell, mine | hash) || !needs_value) continue;
            unwritten++;
            uchar garbage = c.log->garbage_region == target->region ? c.log->garbage : 0;
            _Pragma("unroll 1") for (int i = 0; i < piece_bytes && i < part_bytes; i++) ((local uchar *)c.own->starts[target->region])[offset + i] = garbage;
        }
    }
    if (unwritten > 0 && (unwritten == pieces || !(kind & CLSCOPE_PADDED))) {
        clscope_report_unset(c, CLSCOPE_UNSET, site, target->region, unwritten == pieces, target->offset, 0);
    }
}
#else
#define clscope_is_quiet_read(c, index, offset, bytes) false
#endif

static inline void clscope_visit_map(clscope_state c, int site, int kind, private const clscope_target *target) {
    global const clscope_region *region = &c.log->regions[target->region];
    int part_bytes = CLSCOPE_PART_BYTES(target->lanes, target->bytes), unwritten = 0, samples = 0;
    // The pass that begins to count in a resource may rely on its zeros.
    bool reads = kind & CLSCOPE_READ && region->checks_reads && !(kind & CLSCOPE_ATOMIC && region->is_updated);
    CLSCOPE_FOR_EACH_PART(at, target->lanes, target->bytes) {
        unwritten += clscope_visit_samples(c, region, target->offset + at, part_bytes, reads, kind & CLSCOPE_WRITE);
        samples += ((part_bytes - 1) >> region->sample_shift) + 1;
    }
    if (unwritten > 0 && (unwritten >= samples || !(kind & CLSCOPE_PADDED))) {
        clscope_report_unset(c, region->is_updated ? CLSCOPE_FIRST_ZEROS : CLSCOPE_UNSET, site, target->region, unwritten >= samples, target->offset, 0);
    }
}

static inline void clscope_visit_variable(clscope_state c, int site, int kind, private const clscope_target *target) {
    global const clscope_region *region = &c.log->regions[target->region];
    if (CLSCOPE_SET_WORDS == 0 || !region->checks_reads) return;
    private uint *bits = c.own->set_bits + region->first_flag;
    if (kind & CLSCOPE_READ) clscope_require_any_bits(c, site, target->region, bits, target->offset, target->lanes, target->bytes);
    if (kind & CLSCOPE_WRITE) clscope_set_any_bits(bits, target->offset, target->lanes, target->bytes);
}

CLSCOPE_CALLED void clscope_shadow(clscope_state c, int site, int kind, private const clscope_target *target, private const uchar *value, int value_bytes) {
    CLSCOPE_ESCAPE(target);
    if (!CLSCOPE_CHECKS || target->region < 0) return;
    global clscope_region *region = &c.log->regions[target->region];
    if (region->space == CLSCOPE_PRIVATE) return clscope_visit_variable(c, site, kind, target);
    int class = clscope_class_of(kind), low_bits = (target->offset | CLSCOPE_PART_BYTES(target->lanes, target->bytes)) & 15;
    if ((class | low_bits << 4) & ~region->survey) atomic_or(&region->survey, class | low_bits << 4);
    if (region->samples > 0) clscope_visit_map(c, site, kind, target);
    bool maps_touches = c.log->touches && region->touch_pieces > 0;
    _Pragma("unroll 1") for (int is_write = 0; maps_touches && is_write < 2; is_write++) {
        if (kind & (is_write ? CLSCOPE_WRITE : CLSCOPE_READ)) clscope_touch(c, site, region, is_write, target);
    }
#if CLSCOPE_RACES
    uint interval = kind & CLSCOPE_WRITE && region->space == CLSCOPE_LOCAL ? clscope_interval_bit(c.own) : 0;
    if (interval & ~region->surveyed_intervals) atomic_or(&region->surveyed_intervals, interval);
    if (class & region->classes) clscope_visit_cells(c, site, kind, target, value, value_bytes);
#endif
    // One read has told the survey all that it needs.
    if (class == CLSCOPE_PLAIN_READS && !region->classes && !region->checks_reads && !maps_touches) c.own->plain_bytes[target->region] = c.own->bytes[target->region];
}
