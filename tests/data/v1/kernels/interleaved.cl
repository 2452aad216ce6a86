// @interleaved
kernel void k(global const uchar *src, global uchar *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    for (int channel = 0; channel < 4; channel++) dst[4 * i + channel] = src[4 * i + channel] + channel;
}
