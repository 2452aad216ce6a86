#include "lib/report.h"

__attribute__((reqd_work_group_size(4, 3, 1)))
kernel void k(global const float *src, global float *dst, int width, int height) {
    if (get_global_id(0) >= width || get_global_id(1) >= height) return;
    REPORT(get_local_size(0), get_local_size(1), get_global_size(0), get_global_size(1));
}
