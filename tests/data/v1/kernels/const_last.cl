__kernel void k(__global uchar4 *restrict dst, const __global uchar4 *restrict src, const unsigned int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = src[i] + (uchar4)3;
}
