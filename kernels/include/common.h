// Macros for all kernels.

#define JOIN_NOW(a, b) a##b
#define JOIN(a, b) JOIN_NOW(a, b)

// Mesa 25 miscompiles the recursive filters' carries if Clang has inlined them. It inlines functions itself.
#ifdef CLSCOPE_ON_RUSTICL
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif
#define GROUP(width, height) __attribute__((reqd_work_group_size(width, height, 1)))
#define UNROLL _Pragma("unroll")

// Intel's and AMD's GPUs give a work-item fewer registers than NVIDIA's.
#if ON_CPU || defined(__NV_CL_C_VERSION)
#define FEW_REGISTERS 0
#else
#define FEW_REGISTERS 1
#endif

// For long loops. Unrolling them gains nothing on a CPU, and adds seconds to the build.
#if ON_CPU
#define UNROLL_ON_GPU
#else
#define UNROLL_ON_GPU UNROLL
#endif

// Fails to compile unless a struct has the size of its Rust counterpart.
#define CHECK_SIZE(type, bytes) typedef char type##_has_the_size_of_its_mirror[sizeof(type) == bytes ? 1 : -1]
