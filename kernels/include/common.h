// What kernels of every kind use.

#define JOIN_NOW(a, b) a##b
#define JOIN(a, b) JOIN_NOW(a, b)

#define INLINE static inline __attribute__((always_inline))
#define GROUP(width, height) __attribute__((reqd_work_group_size(width, height, 1)))
#define UNROLL _Pragma("unroll")

// For long loops, which gain nothing on a CPU and would keep its compiler busy for seconds.
#if ON_CPU
#define UNROLL_ON_GPU
#else
#define UNROLL_ON_GPU UNROLL
#endif

// Fails to compile unless a struct has the size of its mirror in Rust.
#define CHECK_SIZE(type, bytes) typedef char type##_has_the_size_of_its_mirror[sizeof(type) == bytes ? 1 : -1]
