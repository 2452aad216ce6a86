// A built-in function of Intel's that touches no memory. Its argument is read beyond the end if AHEAD is more than 0.
kernel void k(global const uchar *src, global uchar *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = intel_sub_group_shuffle((uint)src[i + AHEAD], get_sub_group_local_id()) & 255;
}
