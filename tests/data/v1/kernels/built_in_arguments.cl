#include "lib/report.h"

kernel void k(global const float *src, global float *dst, int width, uint height, int frame, float time, float2 mouse) {
    REPORT(width, height, frame, time, mouse.x, mouse.y, get_global_size(0), get_global_size(1));
}
