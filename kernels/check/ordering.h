// What orders the accesses of two work-items: barriers, sub-group barriers, and a release that meets an acquire.
//
// Each work-item has a logical time, which moves on at each of these. A barrier gives all of its work-items the same
// time, and every access with an earlier one is then ordered. Work-items are numbered group by group here, as agents.
#include "log.h"
#include "masks.h"

#define CLSCOPE_LAST_TIME 0x7fff

// The kinds of memory that a fence can name. A release that other work-groups see has a fourth entry.
enum { CLSCOPE_LOCAL_FENCE, CLSCOPE_GLOBAL_FENCE, CLSCOPE_IMAGE_FENCE, CLSCOPE_DEVICE_FENCE };

#ifdef CLK_IMAGE_MEM_FENCE
#define CLSCOPE_IMAGE_FLAG (CLSCOPE_READ_WRITE_IMAGES ? CLK_IMAGE_MEM_FENCE : 0)
#else
#define CLSCOPE_IMAGE_FLAG 0
#endif
#define CLSCOPE_ALL_FENCES (CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE | CLSCOPE_IMAGE_FLAG)

static inline bool clscope_has_fence(int flags, int fence) {
    return flags & (fence == CLSCOPE_LOCAL_FENCE ? CLK_LOCAL_MEM_FENCE : fence == CLSCOPE_GLOBAL_FENCE ? CLK_GLOBAL_MEM_FENCE : CLSCOPE_IMAGE_FLAG);
}

static inline void clscope_advance(clscope_state c, private uint *fenced, int flags) {
    if (c.own->time + 1 < CLSCOPE_LAST_TIME) c.own->time++;
    else c.own->time = CLSCOPE_LAST_TIME, c.log->has_run_out_of_time = 1;
    for (int fence = 0; fence < 3; fence++) fenced[fence] = clscope_has_fence(flags, fence) ? c.own->time : fenced[fence];
}

#if CLSCOPE_ORDERS
// An atomic object is known by one of 32 bits. `released_to` has those that a work-group has released to, and
// `acquired` those whose releases a work-item has seen, also by way of others: in its group, and at device scope.
static inline volatile global clscope_agent *clscope_item_agent(clscope_state c, uint agent) {
    return CLSCOPE_SECTION(clscope_agent, c.log, agents) + agent - 1;
}

static inline volatile global clscope_agent *clscope_group_agent(clscope_state c, uint agent) {
    return clscope_item_agent(c, c.log->first_group_agent + (agent - 1) / c.own->group_items);
}

// Sub-groups are counted from 1 in their work-group.
static inline volatile global clscope_agent *clscope_sub_group_agent(clscope_state c, uint agent, uint sub_group) {
    return clscope_item_agent(c, c.log->first_sub_group_agent + (agent - 1) / c.own->group_items * c.own->group_items + sub_group - 1);
}

#define CLSCOPE_MY_AGENT(c) ((c).own->first_agent + (c).own->local_index)

// NVIDIA's `mem_fence` reaches only the work-group.
static inline void clscope_device_fence(void) {
#ifdef __NV_CL_C_VERSION
    asm volatile("membar.gl;" : : : "memory");
#else
    mem_fence(CLK_GLOBAL_MEM_FENCE);
#endif
}

static inline void clscope_add_bits(volatile global uint *bits, uint more) {
    if (more & ~*bits) atomic_or(bits, more);
}

// Before a barrier. Two slots in turn keep a fast work-item from raising the time that a slow one has yet to read.
CLSCOPE_CALLED void clscope_share(clscope_state c, volatile global clscope_agent *group, uint vote) {
    if (c.own->time > group->times[vote & 1]) atomic_max(&group->times[vote & 1], c.own->time);
    for (int scope = 0; scope < 2; scope++) clscope_add_bits(&group->acquired[scope], c.own->acquired[scope]);
    if (c.own->has_fenced) group->has_fenced = 1;
}

// After it.
CLSCOPE_CALLED void clscope_learn(clscope_state c, volatile global clscope_agent *group, uint vote) {
    c.own->time = group->times[vote & 1];
    for (int scope = 0; scope < 2; scope++) c.own->acquired[scope] |= group->acquired[scope];
    c.own->has_fenced |= group->has_fenced;
}

static inline volatile global clscope_agent *clscope_join_sub_group(clscope_state c, uint id) {
    clscope_item_agent(c, CLSCOPE_MY_AGENT(c))->sub_group = c.own->sub_group = id + 1;
    return clscope_sub_group_agent(c, CLSCOPE_MY_AGENT(c), id + 1);
}

#define CLSCOPE_SUB_GROUP_BARRIER(flags)                                                                  \
    ({ int clscope_flags = (flags);                                                                       \
       volatile global clscope_agent *clscope_lanes = clscope_join_sub_group(clscope, get_sub_group_id()); \
       clscope_share(clscope, clscope_lanes, ++clscope.own->sub_group_votes);                             \
       sub_group_barrier(CLSCOPE_ALL_FENCES);                                                             \
       clscope_learn(clscope, clscope_lanes, clscope.own->sub_group_votes);                               \
       clscope_advance(clscope, clscope.own->sub_group_fenced, clscope_flags); })

static inline void clscope_raise(volatile global clscope_agent *agent, int fence, bool is_device_wide, uint time) {
    if (time > agent->released[fence]) atomic_max(&agent->released[fence], time);
    bool reaches_others = is_device_wide && fence == CLSCOPE_GLOBAL_FENCE;
    if (reaches_others && time > agent->released[CLSCOPE_DEVICE_FENCE]) atomic_max(&agent->released[CLSCOPE_DEVICE_FENCE], time);
}

// Releases what the work-item has done, and what its sub-group and its work-group had done by their last barriers.
CLSCOPE_CALLED void clscope_release(clscope_state c, int flags, bool is_device_wide) {
    private clscope_own *own = c.own;
    uint me = CLSCOPE_MY_AGENT(c);
    if (own->has_accessed) clscope_advance(c, own->fenced, 0), own->has_accessed = false;
    for (int fence = 0; fence < 3; fence++) {
        if (!clscope_has_fence(flags, fence)) continue;
        clscope_raise(clscope_item_agent(c, me), fence, is_device_wide, own->time);
        clscope_raise(clscope_group_agent(c, me), fence, is_device_wide, own->fenced[fence]);
        if (own->sub_group) clscope_raise(clscope_sub_group_agent(c, me, own->sub_group), fence, is_device_wide, own->sub_group_fenced[fence]);
    }
    if (is_device_wide && own->acquired[0]) clscope_group_agent(c, me)->forwards_releases = 1;
}

// A fence turns later relaxed atomics into releases, and earlier ones into acquires.
CLSCOPE_CALLED void clscope_fence(clscope_state c, int flags, bool releases, bool acquires, bool is_device_wide) {
    if (acquires) c.own->acquired[0] |= c.own->observed, c.own->acquired[is_device_wide] |= c.own->observed;
    if (releases && CLSCOPE_ACTIVE(c)) clscope_release(c, flags, is_device_wide), c.own->has_fenced = true;
}

static inline uint clscope_object(private const clscope_target *target) {
    return (target->offset / 4 + 11 * target->region) % 32;
}

// Before an atomic function that writes.
CLSCOPE_CALLED void clscope_publish(clscope_state c, private const clscope_target *target, bool releases, bool is_device_wide) {
    CLSCOPE_ESCAPE(target);
    if (target->region < 0 || !(releases || c.own->has_fenced)) return;
    if (releases) clscope_release(c, CLSCOPE_ALL_FENCES, is_device_wide);
    uint object = clscope_object(target);
    clscope_add_bits(&clscope_group_agent(c, CLSCOPE_MY_AGENT(c))->released_to, 1u << object);
    clscope_add_bits(&c.log->carried[object], c.own->acquired[0] | 1u << object);
    clscope_device_fence();
}

// After one that reads.
CLSCOPE_CALLED void clscope_subscribe(clscope_state c, private const clscope_target *target, bool acquires, bool is_device_wide) {
    CLSCOPE_ESCAPE(target);
    if (target->region < 0) return;
    clscope_device_fence();
    uint carried = ((volatile global uint *)c.log->carried)[clscope_object(target)];
    c.own->observed |= carried;
    if (acquires) c.own->acquired[0] |= carried, c.own->acquired[is_device_wide] |= carried;
}

// True if a sub-group barrier or a release orders what another `agent` did at a `time`. An atomic function or a copy
// has no time that a release could be compared with, and any will do.
CLSCOPE_CALLED bool clscope_is_synchronised(clscope_state c, uint agent, uint time, bool is_timed, int fence, bool is_of_my_group) {
    volatile global clscope_agent *item = clscope_item_agent(c, agent), *group = clscope_group_agent(c, agent);
    uint sub_group = item->sub_group;
    if (is_of_my_group && sub_group == c.own->sub_group && time < c.own->sub_group_fenced[fence]) return true;
    if (!(group->released_to & c.own->acquired[!is_of_my_group])) return false;
    if (!is_of_my_group && !group->forwards_releases) fence = CLSCOPE_DEVICE_FENCE;
    return !is_timed || time < item->released[fence] || time < group->released[fence] ||
           (sub_group && time < clscope_sub_group_agent(c, agent, sub_group)->released[fence]);
}
#else
#define CLSCOPE_SUB_GROUP_BARRIER(flags) sub_group_barrier(flags)
#define clscope_fence(c, flags, releases, acquires, is_device_wide) (void)0
#define clscope_publish(c, target, releases, is_device_wide) (void)0
#define clscope_subscribe(c, target, acquires, is_device_wide) (void)0
#endif
