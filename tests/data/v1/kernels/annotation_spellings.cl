//@param tight 0..9=4
// @param no_default 2 .. 6  The low end
// @param no_help 0 .. 4 = 3
// @param range_only 5 .. 6
// @param no_range = 7.5  Any number
// @param help_only  Says what it does
// @param name_only
// @param off bool
// @param first 4 | 8
// @param white color
// @param middle point
// @define LOW_END 3 .. 9
// @define UNBOUNDED = 12
#include "lib/report.h"

kernel void k(global const float *src, global float *dst, int width, int tight, float no_default,
              float no_help, int range_only, float no_range, float help_only, int name_only, int off, int first,
              float3 white, float2 middle,
              float trailing) { // @param trailing 0 .. 1 = 0.25  After code
    int defined = TRAILING_TOO; // @define TRAILING_TOO 1 | 2 = 2
    REPORT(tight, no_default, no_help, range_only, no_range, help_only, name_only, off, first, white.z,
           middle.y, trailing, LOW_END, UNBOUNDED, defined);
}
