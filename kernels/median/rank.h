// Pixels in a form whose channels can be compared without branches. Floats become integers in the same order,
// so that NaN and -0 are ordered too.
#include "border.h"

#if PAIRED_MIN
// NVIDIA's compute capability 9 compares two 16-bit halves in one instruction. Each channel is the high byte of a half;
// the low byte only breaks ties.
typedef uint2 rank;
#define PAIRED(operation, name)                                          \
    INLINE rank name(rank a, rank b) {                                   \
        uint x, y;                                                       \
        asm(operation " %0, %1, %2;" : "=r"(x) : "r"(a.x), "r"(b.x));    \
        asm(operation " %0, %1, %2;" : "=r"(y) : "r"(a.y), "r"(b.y));    \
        return (rank)(x, y);                                             \
    }
PAIRED("min.u16x2", lower)
PAIRED("max.u16x2", higher)
INLINE rank to_rank(packed p) { return (rank)(p * 256, p); }
INLINE packed from_rank(rank r) { return bitselect(r.x >> 8, r.y, 0xff00ff00u) | (OPAQUE ? 0xff000000u : 0); }
#else
#define lower min
#define higher max
#if IS_FLOAT
typedef PER_LANE(int) rank;
INLINE rank flip_negative(rank bits) { return bits ^ ((bits >> 31) & INT_MAX); }
INLINE rank to_rank(packed p) { return flip_negative(PER_LANE(as_int)(p)); }
INLINE packed from_rank(rank r) { return keep_opaque(PER_LANE(as_float)(flip_negative(r))); }
#else
typedef pixel rank;
INLINE rank to_rank(packed p) { return unpacked(p); }
#if LANES == 4 && SAMPLE_BYTES == 1
INLINE packed from_rank(rank r) { return as_uint(keep_opaque(r)); }
#else
INLINE packed from_rank(rank r) { return keep_opaque(r); }
#endif
#endif
#endif

#define ORDER(a, b)               \
    {                             \
        rank least = lower(a, b); \
        b = higher(a, b);         \
        a = least;                \
    }
