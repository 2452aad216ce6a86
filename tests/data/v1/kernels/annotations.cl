// @param amount 0 .. 4 = 1.5  How much
// @param count -2 .. 9 = 3  2 spaces begin the help
// @param soft bool = on  A switch
// @param shape round | square | diamond = square  A place in the list
// @param taps 3 | 5 | 9 = 5  A number
// @param tint colour = #ff3300  A colour
// @param centre point = 0.25 0.75  A point
// @param offsets -1 .. 1 = 0.5 -0.5  A vector
// @define TILE 8 | 16 | 32 = 16  A choice of numbers
// @define STEPS 1 .. 9 = 2  An integer
// @define SCALE 0.0 .. 8.0 = 3  A float
// @define FAST bool = on  A switch
// @define MODE add | multiply = multiply  A choice of names
// @param LEVEL 0 .. 9 = 7  A define too, since no argument has its name
#include "lib/report.h"

kernel void k(global const float *src, global float *dst, int width, float amount, int count, int soft, int shape,
              int taps, float4 tint, float2 centre, float2 offsets) {
#if FAST
    int fast = 1;
#else
    int fast = 0;
#endif
    REPORT(amount, count, soft, shape, taps, tint.x, tint.y, tint.z, tint.w, centre.x, centre.y, offsets.x, offsets.y,
           sizeof(char[TILE]), STEPS / 4, SCALE / 2, fast, MODE, LEVEL);
}
