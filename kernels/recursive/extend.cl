// A rectangle of the frame, which may reach beyond its edges.
#include "border.h"

kernel void extend(global const packed *restrict src, global packed *restrict dst, int2 size, int4 rectangle) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x < rectangle.z && y < rectangle.w) dst[y * rectangle.z + x] = fetch_packed(src, rectangle.x + x, rectangle.y + y, size);
}
