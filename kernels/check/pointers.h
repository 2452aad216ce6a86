// How an instrumented kernel hands its pointers to `clscope_access`, which `bounds.h` or `guards.h` defines.

static inline local uchar *clscope_opaque(local uchar *address) {
#ifndef __NV_CL_C_VERSION
    // PoCL's compiler crashes on a local array's address as a constant.
    local uchar *volatile hidden = address;
    address = hidden;
#endif
    return address;
}

#define CLSCOPE_AS_global(p) ((global uchar *)(p))
#define CLSCOPE_AS_constant(p) ((constant uchar *)(p))
#define CLSCOPE_AS_private(p) ((private uchar *)(p))
#define CLSCOPE_AS_local(p) clscope_opaque((local uchar *)(p))

// `p`, or a harmless pointer in its place. `cast` names the address space of a generic pointer, and is otherwise empty.
#define CLSCOPE_POINTER_TO(target, site, region, kind, lanes, bytes, hook, cast, p) \
    ({ __auto_type clscope_p = (p);                                                 \
       (__typeof__(clscope_p))hook(clscope, site, region, kind, lanes, bytes, __alignof__(__typeof__(*clscope_p)), &target, cast clscope_p); })
#define CLSCOPE_POINTER(site, region, kind, lanes, bytes, hook, cast, p) \
    ({ clscope_target clscope_unused; CLSCOPE_POINTER_TO(clscope_unused, site, region, kind, lanes, bytes, hook, cast, p); })

// Defines the hook for a generic pointer whose address space is known only at run time: that of its region, or else the
// one in which it hits a region.
#define CLSCOPE_ACCESS_AS(space) clscope_access(c, site, region, kind, lanes, bytes, alignment, target, (space const volatile void *)p)
#define CLSCOPE_GENERIC_ACCESS                                                                                                  \
    static inline void *clscope_generic_access(clscope_state c, int site, int region, int kind, int lanes, int bytes,           \
                                               int alignment, private clscope_target *target, const volatile void *p) {         \
        int space = region >= 0                                                           ? clscope_space_of(c, region)         \
                    : clscope_hits(c, CLSCOPE_LOCAL, (long)CLSCOPE_AS_local(p), bytes)     ? CLSCOPE_LOCAL                       \
                    : clscope_hits(c, CLSCOPE_PRIVATE, (long)CLSCOPE_AS_private(p), bytes) ? CLSCOPE_PRIVATE                     \
                                                                                           : CLSCOPE_GLOBAL;                     \
        if (space == CLSCOPE_LOCAL) return CLSCOPE_ACCESS_AS(local);                                                            \
        if (space == CLSCOPE_PRIVATE) return CLSCOPE_ACCESS_AS(private);                                                        \
        return CLSCOPE_ACCESS_AS(global);                                                                                       \
    }
