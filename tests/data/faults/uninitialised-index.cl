// A variable that is never set is used as an index.
kernel void k(global const uchar *src, global uchar *dst, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    uchar table[4] = {0, 80, 160, 240};
    volatile int n;
    dst[i] = table[n] + src[i] / 32;
}
