// Draws a line just inside each box (x, y, width, height) of a colour frame. A work-group takes one box.
#include "pixel.h"

kernel void outline(global pixel *frame, int2 size, global const int4 *boxes, int thickness, float4 colour) {
    int4 box = boxes[get_group_id(0)];
    int2 end = box.xy + box.zw, least = max(box.xy, (int2)0), most = min(end, size);
    int item = get_local_id(0), items = get_local_size(0);
    pixel paint = to_pixel(colour * WHITE);
    for (int line = 0; line < 2 * thickness; line++) {
        int2 at = line % 2 == 0 ? box.xy + line / 2 : end - 1 - line / 2;
        if (at.y >= least.y && at.y < most.y) {
            for (int x = least.x + item; x < most.x; x += items) frame[at.y * size.x + x] = paint;
        }
        if (at.x >= least.x && at.x < most.x) {
            for (int y = least.y + item; y < most.y; y += items) frame[y * size.x + at.x] = paint;
        }
    }
}
