// mul24 is given a factor of more than 24 bits; GPUs drop the upper ones, and CPUs do not.
kernel void k(global const uchar *src, global uchar *dst, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    int fixed = src[i] << 20;
    dst[i] = mul24(fixed, 3) >> 22;
}
