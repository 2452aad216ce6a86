// Results that their type cannot hold.
#include "images.h"

CLSCOPE_CALLED long clscope_fit(clscope_state c, int site, long value, long least, long most) {
    if (value < least || value > most) clscope_report_here(c, CLSCOPE_OVERFLOW, site, CLSCOPE_SIGNED, value, 0);
    return value;
}

CLSCOPE_CALLED void clscope_fit_longs(clscope_state c, int site, private const long *values, int lanes, long least, long most) {
    for (int i = 0; i < lanes; i++) clscope_fit(c, site, values[i], least, most);
}

// A NaN is a fault of its own.
CLSCOPE_CALLED void clscope_fit_floats(clscope_state c, int site, private const float *values, int lanes, long least, long most) {
    for (int i = 0; i < lanes; i++) {
        bool is_outside = (values[i] < least && values[i] <= least - 1) || values[i] >= most + 1;
        if (is_outside) clscope_report_here(c, CLSCOPE_OVERFLOW, site, CLSCOPE_FLOATS, as_uint(values[i]), 0);
    }
}

// `wide` is `long` or `float`, and `width` the number of lanes, which is empty for a scalar.
#define CLSCOPE_FIT_LANES(site, wide, width, lanes, least, most, x) \
    ({ wide##width clscope_wide = (x); clscope_fit_##wide##s(clscope, site, (private const wide *)&clscope_wide, lanes, least, most); })
#define CLSCOPE_CONVERTED(site, wide, width, lanes, least, most, x) \
    ({ __auto_type clscope_v = (x); CLSCOPE_FIT_LANES(site, wide, width, lanes, least, most, convert_##wide##width(clscope_v)); clscope_v; })
