// The sums of a summed-area table: 32 bits, or 64 with WIDE. They wrap around, but their differences stay correct.
// Floats are summed as integer multiples of 1 / `unit`. With SQUARES it is the squares that are summed.
#include "pixel.h"

#if WIDE
#define SUM ulong
#else
#define SUM uint
#endif
typedef PER_LANE(SUM) sum;

INLINE sum to_term(pixel p, float unit) {
#if IS_FLOAT
    return PER_LANE(as_ulong)(JOIN(PER_LANE(convert_long), _sat_rte)(p * unit));
#else
    sum term = PER_LANE(JOIN(convert_, SUM))(p);
    return SQUARES ? term * term : term;
#endif
}

// The table of a frame with no alpha keeps its fourth lane opaque too.
INLINE sum stored(sum s) {
#if OPAQUE
    s.w = ~(SUM)0;
#endif
    return s;
}

INLINE value sum_to_value(sum s) {
#if WIDE
    return PER_LANE(convert_float)(PER_LANE(as_long)(s));
#else
    return PER_LANE(convert_float)(s);
#endif
}
