// An integer is divided by a sum of weights that is 0 in dark pixels.
kernel void k(global const uchar *src, global uchar *dst, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    int weight = src[i] / 64;
    dst[i] = ((src[i] + 1) / weight) & 255;
}
