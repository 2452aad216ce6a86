// A built-in function of Intel's that reads through a pointer.
kernel void k(global const uchar *src, global uchar *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = (src[i] + intel_sub_group_block_read((global const uint *)src) * (width < 0)) & 255;
}
