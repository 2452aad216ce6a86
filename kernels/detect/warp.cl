// Turned, scaled and mirrored views of a grey picture, as tiles side by side. Integer arithmetic gives every device the
// same pixels, and so the same detections. The host defines OUTSIDE, the level of what lies beyond the picture.

// A tile's map is the source position of its first pixel, the step across and the step down, in 65536ths of a pixel.
kernel void warp(global const uchar *restrict gray, int2 size, global const long2 *restrict maps, int2 tile, int tiles,
                 global uchar *restrict dst) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= tiles * tile.x || y >= tile.y) return;
    global const long2 *map = maps + 3 * (x / tile.x);
    int2 position = convert_int2((map[0] + map[1] * (long)(x % tile.x) + map[2] * (long)y) >> 8);
    int2 first = position >> 8, weight = position & 255;
    int level = OUTSIDE;
    if (first.x >= -1 && first.y >= -1 && first.x < size.x && first.y < size.y) {
        int2 low = max(first, (int2)0), high = min(first + 1, size - 1);
        int upper = gray[low.y * size.x + low.x] * (256 - weight.x) + gray[low.y * size.x + high.x] * weight.x;
        int lower = gray[high.y * size.x + low.x] * (256 - weight.x) + gray[high.y * size.x + high.x] * weight.x;
        level = (upper * (256 - weight.y) + lower * weight.y + 32768) >> 16;
    }
    dst[y * tiles * tile.x + x] = level;
}
