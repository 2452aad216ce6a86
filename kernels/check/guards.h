// The guards that users' kernels run with on every frame. They must cost little, so they have no log of steps.
//
// An access that would leave its region is moved to a harmless address by a select, never by a branch, so that loads
// still overlap. The work-item keeps the fault in registers, and reports it as it ends.
#include "work_items.h"
#include "pointers.h"

// Inlining turns regions into constants, and keeps the state in registers.
#define CLSCOPE_FUNCTION __attribute__((always_inline))
#define CLSCOPE_CALLED static inline CLSCOPE_FUNCTION
#define CLSCOPE_HOOK CLSCOPE_CALLED __attribute__((overloadable))
// A CPU's compiler takes quadratic time for a long chain of selects, so there a large program calls its checks.
#if CLSCOPE_IS_LARGE && !CLSCOPE_ON_GPU
#define CLSCOPE_CHECK static __attribute__((noinline))
#else
#define CLSCOPE_CHECK CLSCOPE_CALLED
#endif
#define CLSCOPE_AT_CALL(index) ((clscope_call & ~0x7ffff) | (index))

// It is passed by value, so that a GPU reads it from constant memory. `launch_description` packs it.
typedef struct {
    uint number, first_group, end_group, allowed[2], padding;
    long bytes[CLSCOPE_ARGUMENTS + 1];
} clscope_launch;

// `detail` is the form of the fault, the region, and the upper bits of `value`.
typedef struct {
    int site, detail, value;
} clscope_note;

typedef int clscope_target;

typedef struct {
    clscope_note read, store, element; // `element` has no `detail`, and its region is above the index of its site
    uint launch, allowed[2];
    uint iterations_left, strides;
    int suspect, suspect_has_iterated;
    int waiting, left_at, missed_barrier, missed_at, votes;
    volatile local int *ballots;
    uint highest_indices[CLSCOPE_HOT_READS + 1];
    clscope_target found; // only the debugger sets it
} clscope_own;

// It is apart from `clscope_own`, which then stays in registers even if a region is chosen at run time.
typedef struct {
    long starts[CLSCOPE_REGIONS], bytes[CLSCOPE_REGIONS];
    uchar spaces[CLSCOPE_REGIONS], is_writable[CLSCOPE_REGIONS];
} clscope_regions;

typedef struct {
    global clscope_log *log;
    private clscope_own *own;
    private clscope_regions *regions;
    private float4 *spare;
} clscope_state;

#define CLSCOPE_SPARE(c) ((global uchar *)((c).log + 1))
#define CLSCOPE_PRIVATE_SPARE_BYTES 128

// A GPU does not look at the log before its first stride of iterations, since all its warps would queue for one word.
#define CLSCOPE_BEGIN                                                                                              \
    if (CLSCOPE_ON_GPU && clscope_given_launch.end_group > 0 &&                                                  \
        (clscope_group() < clscope_given_launch.first_group || clscope_group() >= clscope_given_launch.end_group)) \
        return;                                                                                                    \
    clscope_own clscope_mine = {{0}, {0}, {0}, clscope_given_launch.number,                                        \
                                {clscope_given_launch.allowed[0], clscope_given_launch.allowed[1]},                \
                                CLSCOPE_ON_GPU * CLSCOPE_STRIDE, CLSCOPE_ON_GPU};                              \
    clscope_regions clscope_my_regions = {{0}};                                                                    \
    float4 clscope_spare[CLSCOPE_PRIVATE_SPARE_BYTES / 16];                                                        \
    clscope_state clscope = {clscope_given, &clscope_mine, &clscope_my_regions, clscope_spare};

// ---- Reports

// Each work-item that is lower than all before it leaves an example, in one store, and the host takes the lowest.
CLSCOPE_CALLED void clscope_report(clscope_state c, int slot, clscope_note note) {
    volatile global clscope_slot *to = &c.log->slots[slot];
    uint rank = ~clscope_item();
    if (to->best_rank >= rank || (to->launch != 0 && to->launch != c.own->launch)) return;
    to->launch = c.own->launch;
    if (atomic_max(&to->best_rank, rank) >= rank) return;
    to->examples[atomic_inc(&to->count) % CLSCOPE_EXAMPLES] = (int4)(~rank, note.site, note.detail, note.value);
}

CLSCOPE_CALLED int clscope_warning_slot(int site) {
    return 1 + (uint)(site >> 19) % (CLSCOPE_SLOTS - 1);
}

// The first bad store is kept. The last bad read is, which saves a comparison.
CLSCOPE_CALLED void clscope_note_if(clscope_state c, bool is_bad, bool is_store, int site, int form, int region, long value) {
    private clscope_note *note = is_store ? &c.own->store : &c.own->read;
    is_bad &= !is_store || note->site == 0;
    int detail = form | region << CLSCOPE_FORM_BITS | (int)(value >> 32) << CLSCOPE_DETAIL_BITS;
    note->site = is_bad ? site : note->site;
    note->detail = is_bad ? detail : note->detail;
    note->value = is_bad ? (int)value : note->value;
}

#define CLSCOPE_NOTE_HOT_READ(number, site, count) \
    clscope_note_if(c, c.own->highest_indices[number] >= count, false, site, CLSCOPE_ARRAY_INDEX, 0, c.own->highest_indices[number]);

#define CLSCOPE_OF_NOTE(field) (i == 0 ? store.field : i == 1 ? read.field : element.field)

CLSCOPE_CALLED void clscope_report_faults(clscope_state c) {
    CLSCOPE_EACH_HOT_READ(CLSCOPE_NOTE_HOT_READ)
    clscope_note store = c.own->store, read = c.own->read, element = c.own->element;
    if (!(store.site | read.site | element.site)) return;
    int region_bits = element.site & 0x7ffff & -CLSCOPE_ELEMENT_SITES;
    element.site -= region_bits, element.detail = CLSCOPE_ELEMENT_INDEX | region_bits / CLSCOPE_ELEMENT_SITES << CLSCOPE_FORM_BITS;
    _Pragma("unroll 1") for (int i = 0; i < 3; i++) {
        clscope_note note = {CLSCOPE_OF_NOTE(site), CLSCOPE_OF_NOTE(detail), CLSCOPE_OF_NOTE(value)};
        if (note.site) clscope_report(c, i == 0 ? 0 : clscope_warning_slot(note.site), note);
    }
}

// ---- Memory

CLSCOPE_CALLED void clscope_add_region(clscope_state c, int region, int space, long start, long bytes, bool is_writable) {
    c.regions->starts[region] = start, c.regions->bytes[region] = bytes;
    c.regions->spaces[region] = space, c.regions->is_writable[region] = is_writable;
}

#define CLSCOPE_SPACE_global CLSCOPE_GLOBAL
#define CLSCOPE_SPACE_constant CLSCOPE_CONSTANT
#define CLSCOPE_SPACE_private CLSCOPE_PRIVATE
#define CLSCOPE_SPACE_local CLSCOPE_LOCAL
#define CLSCOPE_ARGUMENT(space, region, p, is_writable) \
    clscope_add_region(clscope, region, CLSCOPE_SPACE_##space, (long)CLSCOPE_AS_##space(p), clscope_given_launch.bytes[region], is_writable)
#define CLSCOPE_VARIABLE(space, region, name) \
    clscope_add_region(clscope, region, CLSCOPE_SPACE_##space, (long)CLSCOPE_AS_##space(&name), sizeof(name), true)

static inline long clscope_gap(private const clscope_regions *regions, int region, long address, int bytes) {
    long offset = address - regions->starts[region], beyond = offset + bytes - regions->bytes[region];
    return offset < 0 ? -offset : beyond > 0 ? beyond : 0;
}

// One buffer may be two arguments, so a store prefers the one that is writable.
static __attribute__((noinline)) int clscope_nearest(private const clscope_regions *regions, int space, long address, int bytes) {
    int nearest = 0;
    ulong least_gap = ULONG_MAX;
    for (int i = 0; i < CLSCOPE_REGIONS; i++) {
        ulong gap = 2 * (ulong)clscope_gap(regions, i, address, bytes) + !regions->is_writable[i];
        if (regions->bytes[i] > 0 && regions->spaces[i] == space && gap < least_gap) nearest = i, least_gap = gap;
    }
    return nearest;
}

// Gives true if the access may be made. A CPU makes a misaligned scalar access as any other, so there it is a warning.
CLSCOPE_CHECK bool clscope_check(clscope_state c, int site, int space, int region, int kind, long offset, int bytes, int alignment) {
    long room = c.regions->bytes[region] - bytes;
    bool is_store = kind & CLSCOPE_WRITE;
    bool is_inside = (room >= 0) & ((ulong)offset <= room) & (!is_store | c.regions->is_writable[region]);
    bool is_misaligned = is_inside & (space != CLSCOPE_PRIVATE) & ((offset & (alignment - 1)) != 0);
    bool is_fatal = CLSCOPE_ON_GPU || alignment >= 16;
    bool is_null = CLSCOPE_MAKES_NULLS && space == CLSCOPE_GLOBAL && (ulong)(c.regions->starts[region] + offset) < 4096;
    clscope_note_if(c, !is_inside, is_store, site, is_null ? CLSCOPE_NULL : CLSCOPE_OFFSET, region, offset);
    clscope_note_if(c, is_misaligned, is_fatal, site, CLSCOPE_MISALIGNED, region, offset);
    return is_inside & !(is_misaligned & is_fatal);
}

#define CLSCOPE_ACCESS_TO(space, harmless)                                                                                         \
    CLSCOPE_HOOK space uchar *clscope_access(clscope_state c, int site, int region, int kind, int lanes, int bytes, int alignment, \
                                             private clscope_target *target, space const volatile void *address) {                 \
        space uchar *p = CLSCOPE_AS_##space(address);                                                                              \
        if (region < 0) region = clscope_nearest(c.regions, CLSCOPE_SPACE_##space, (long)p, bytes);                                \
        long offset = (long)p - c.regions->starts[region];                                                                         \
        return clscope_check(c, site, CLSCOPE_SPACE_##space, region, kind, offset, bytes, alignment) ? p : harmless;               \
    }
CLSCOPE_ACCESS_TO(global, CLSCOPE_SPARE(c))
CLSCOPE_ACCESS_TO(local, p - offset)
CLSCOPE_ACCESS_TO(constant, p - offset)
CLSCOPE_ACCESS_TO(private, (bytes > c.regions->bytes[region] && bytes <= CLSCOPE_PRIVATE_SPARE_BYTES ? (private uchar *)c.spare : p - offset))

#if CLSCOPE_GENERIC_POINTERS
static inline long clscope_address_in(int space, const volatile void *p) {
    return space == CLSCOPE_LOCAL ? (long)CLSCOPE_AS_local(p) : space == CLSCOPE_PRIVATE ? (long)CLSCOPE_AS_private(p) : (long)CLSCOPE_AS_global(p);
}

// The region of a generic pointer, and its offset there.
static __attribute__((noinline)) long2 clscope_locate(private const clscope_regions *regions, int region, const volatile void *p, int bytes) {
    for (int i = 0; i < 3 && region < 0; i++) {
        int space = i == 0 ? CLSCOPE_LOCAL : i == 1 ? CLSCOPE_PRIVATE : CLSCOPE_GLOBAL;
        long address = clscope_address_in(space, p);
        int nearest = clscope_nearest(regions, space, address, bytes);
        bool hits = regions->spaces[nearest] == space && clscope_gap(regions, nearest, address, bytes) == 0;
        if (hits || space == CLSCOPE_GLOBAL) region = nearest;
    }
    return (long2)(region, clscope_address_in(regions->spaces[region], p) - regions->starts[region]);
}

// If this choice between two address spaces is inlined, NVIDIA's compiler never finishes.
static __attribute__((noinline)) void *clscope_generic_access(clscope_state c, int site, int region, int kind, int lanes, int bytes,
                                                              int alignment, private clscope_target *target, const volatile void *p) {
    long2 at = clscope_locate(c.regions, region, p, bytes);
    bool is_allowed = clscope_check(c, site, c.regions->spaces[at.x], at.x, kind, at.y, bytes, alignment);
    return is_allowed ? (void *)p : (void *)CLSCOPE_SPARE(c);
}
#endif

CLSCOPE_CHECK long clscope_index(clscope_state c, int site, bool is_store, long count, long index) {
    bool is_bad = (ulong)index >= count;
    clscope_note_if(c, is_bad, is_store, site, CLSCOPE_ARRAY_INDEX, 0, (uint)index);
    return is_bad ? 0 : index;
}

// A read of an array in an inner loop has a register for its highest index, which is compared once, at the end.
CLSCOPE_CALLED uint clscope_hot_index(clscope_state c, int number, uint count, uint index) {
    private uint *highest = &c.own->highest_indices[number];
    *highest = index > *highest ? index : *highest;
    return index < count - 1 ? index : count - 1;
}

// A read of `p[index]`, where `p` is the start of its region. All but the last comparison leaves a loop.
CLSCOPE_CHECK uint clscope_element(clscope_state c, int site, int region, bool is_signed, ulong element_bytes, uint index) {
    ulong count = c.regions->bytes[region] / element_bytes, most = is_signed ? 1ul << 31 : UINT_MAX;
    bool is_bad = index >= (uint)(count < most ? count : most);
    c.own->element.site = is_bad ? site + region * CLSCOPE_ELEMENT_SITES : c.own->element.site;
    c.own->element.value = is_bad ? index : c.own->element.value;
    return is_bad ? 0 : index;
}

#define CLSCOPE_ELEMENT(site, region, is_signed, p, index) \
    ({ __auto_type clscope_p = (p); clscope_p + clscope_element(clscope, site, region, is_signed, sizeof(*clscope_p), index); })
// A buffer may be null, or too small for even one element.
#define CLSCOPE_BUFFER_ELEMENT(site, region, is_signed, p, index)                                                             \
    ({ __auto_type clscope_p = (p);                                                                                           \
       (clscope.regions->bytes[region] >= sizeof(*clscope_p) ? clscope_p : (__typeof__(clscope_p))CLSCOPE_SPARE(clscope)) +   \
           clscope_element(clscope, site, region, is_signed, sizeof(*clscope_p), index); })

// ---- Images

// The host gives each image's size in place of its bytes, since asking the image costs a GPU as much as reading it.
#define CLSCOPE_IMAGE_ARGUMENT(region) clscope_add_region(clscope, region, -1, 0, clscope_given_launch.bytes[region], false)

CLSCOPE_CHECK bool clscope_check_texel(clscope_state c, int site, int region, bool is_store, int2 at) {
    long size = region < 0 ? 0 : c.regions->bytes[region];
    bool is_inside = clscope_is_inside(at, (int2)(size, size >> 32));
    clscope_note_if(c, !is_inside, is_store, site, CLSCOPE_TEXEL, 0, (long)at.y << 32 | (uint)at.x);
    return is_inside;
}

#define clscope_may_write(c, site, region, at, used, bits) clscope_check_texel(c, site, region, true, at)
#include "image_writes.h"

// A read with no sampler has nothing else to keep it inside its image.
#define CLSCOPE_IMAGE_READ(type, used, suffix, kind, coordinates, position)                                            \
    CLSCOPE_HOOK type clscope_read_image##suffix(clscope_state c, int site, int region, kind image, coordinates at) {    \
        return read_image##suffix(image, clscope_check_texel(c, site, region, false, position) ? at : (coordinates)0); \
    }
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_READ, read_only image2d_t, int2, at)
#if CLSCOPE_READ_WRITE_IMAGES
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_READ, read_write image2d_t, int2, at)
#endif
#if CLSCOPE_OTHER_IMAGES
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_READ, read_only image1d_buffer_t, int, ((int2)(at, 0)))
#endif

// ---- Loops and barriers

#define CLSCOPE_ALLOWED(c) (c).own->allowed
#define CLSCOPE_THIS_ITEM(c) clscope_item()
#include "loops.h"
#include "masks.h"

#define CLSCOPE_BEGIN_BALLOTS                                                                 \
    local int clscope_ballots[2];                                                             \
    clscope_mine.ballots = (volatile local int *)CLSCOPE_AS_local(clscope_ballots);           \
    if (clscope_local_index() == 0) clscope_mine.ballots[0] = 0, clscope_mine.ballots[1] = 0; \
    barrier(CLK_LOCAL_MEM_FENCE);

// Two ballots in turn save a second barrier.
CLSCOPE_CALLED volatile local int *clscope_vote(clscope_state c) {
    volatile local int *ballot = c.own->ballots + (++c.own->votes & 1);
    if (c.own->waiting == 0) *ballot = c.own->votes;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    return ballot;
}

CLSCOPE_CALLED bool clscope_is_any_active(clscope_state c) {
    return *clscope_vote(c) == c.own->votes;
}

// Most drivers put up with work-items that leave early, and many kernels rely on that, so it is only a warning.
// A work-item that misses one barrier and comes to another is a fault.
CLSCOPE_CALLED void clscope_barrier(clscope_state c, int site, int fences) {
    private clscope_own *own = c.own;
    volatile local int *ballot = clscope_vote(c);
    if (!(own->waiting | own->missed_barrier)) return;
    if (!own->waiting) {
        clscope_note_if(c, true, true, own->missed_barrier, CLSCOPE_DIVERGENCE, 0, own->missed_at);
    } else if (!own->missed_barrier && *ballot == own->votes) {
        own->missed_barrier = site, own->missed_at = own->left_at;
        clscope_note_if(c, true, false, site, CLSCOPE_DIVERGENCE, 0, own->left_at);
    }
}
