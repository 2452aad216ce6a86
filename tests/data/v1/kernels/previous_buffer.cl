kernel void k(global const uchar *previous, global const uchar *src, global uchar *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = src[i] + 2 * previous[i];
}
