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
#define CLSCOPE_CALL_HOOK(then, site, region, kind, lanes, bytes, hook, cast, p)                                    \
    ({ __auto_type clscope_p = (p);                                                                                 \
       __auto_type clscope_q = hook(clscope, site, region, kind, lanes, bytes, __alignof__(__typeof__(*clscope_p)), \
                                    &clscope.own->found, cast clscope_p);                                           \
       then;                                                                                                        \
       (__typeof__(clscope_p))clscope_q; })
#define CLSCOPE_POINTER(site, region, kind, lanes, bytes, hook, cast, p) CLSCOPE_CALL_HOOK(, site, region, kind, lanes, bytes, hook, cast, p)
// `target` is a copy, since the right side of an assignment makes accesses of its own.
#define CLSCOPE_POINTER_TO(target, site, region, kind, lanes, bytes, hook, cast, p) \
    CLSCOPE_CALL_HOOK(target = clscope.own->found, site, region, kind, lanes, bytes, hook, cast, p)
