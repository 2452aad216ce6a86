// Results that their type cannot hold.
#include "log.h"

CLSCOPE_REPEATED void clscope_fit(clscope_state c, int site, long value, long least, long most) {
    if (CLSCOPE_RARELY((ulong)(value - least) > most - least)) clscope_report_here(c, CLSCOPE_OVERFLOW, site, CLSCOPE_SIGNED, value, 0);
}

// A NaN is a fault of its own.
static inline int clscope_is_unfit(float value, long least, long most) {
    return (value < least & value <= least - 1) | value >= most + 1;
}

CLSCOPE_CALLED void clscope_fit_longs(clscope_state c, int site, private const long *values, int lanes, long least, long most) {
    CLSCOPE_ESCAPE(values);
    for (int i = 0; i < lanes; i++) clscope_fit(c, site, values[i], least, most);
}

CLSCOPE_CALLED void clscope_fit_floats(clscope_state c, int site, private const float *values, int lanes, long least, long most) {
    CLSCOPE_ESCAPE(values);
    for (int i = 0; i < lanes; i++) {
        if (clscope_is_unfit(values[i], least, most)) clscope_report_here(c, CLSCOPE_OVERFLOW, site, CLSCOPE_FLOATS, as_uint(values[i]), 0);
    }
}

// `wide` is `long` or `float`, and `width` the number of lanes, which is empty for a scalar. The first test is rough.
#define CLSCOPE_FIT_LANES(site, wide, width, lanes, least, most, x)                                                    \
    ({ wide##width clscope_wide = (x);                                                                                 \
       if (CLSCOPE_CHECKS && CLSCOPE_RARELY(CLSCOPE_ANY(clscope_wide < (wide)least | clscope_wide >= (wide)(most + 1)))) { \
           wide##width clscope_lanes = clscope_wide;                                                                   \
           clscope_fit_##wide##s(clscope, site, (private const wide *)&clscope_lanes, lanes, least, most);             \
       } })
#define CLSCOPE_CONVERTED(site, wide, width, lanes, least, most, x) \
    ({ __auto_type clscope_v = (x); CLSCOPE_FIT_LANES(site, wide, width, lanes, least, most, convert_##wide##width(clscope_v)); clscope_v; })
