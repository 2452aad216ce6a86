// Reverses the pixels of each work-group, and adds 1 through a larger array.
// @local large 324
kernel void k(global const uchar4 *src, global uchar4 *dst, int width, local uchar4 *each, local int *large) {
    int i = get_global_id(1) * width + get_global_id(0);
    int own = get_local_id(1) * get_local_size(0) + get_local_id(0), items = get_local_size(0) * get_local_size(1);
    each[own] = src[i];
    if (own == 0) large[323] = 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    dst[i] = each[items - 1 - own] + (uchar4)large[323];
}
