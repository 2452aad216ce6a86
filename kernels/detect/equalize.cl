// Histogram equalisation of an eight-bit grey picture, bit-identical to OpenCV's equalizeHist.

kernel void count_levels(global const uchar *restrict gray, uint pixels, global uint *counts) {
    local uint group_counts[256];
    for (int level = get_local_id(0); level < 256; level += get_local_size(0)) group_counts[level] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = get_global_id(0); i < pixels; i += get_global_size(0)) atomic_inc(&group_counts[gray[i]]);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int level = get_local_id(0); level < 256; level += get_local_size(0)) atomic_add(&counts[level], group_counts[level]);
}

// 255 / divisor, correctly rounded, which OpenCL's float division need not be.
static float exact_ratio(float divisor) {
    ulong dividend = 255ul << 55, whole = (ulong)divisor;
    return (float)(dividend / whole | (dividend % whole != 0)) * 0x1p-55f;
}

kernel void spread_levels(global const uint *restrict counts, global uchar *restrict levels) {
    int entry = get_global_id(0);
    uint darkest = 0, up_to_entry = 0, all = 0;
    for (int level = 0; level < 256; level++) {
        if (darkest == 0) darkest = counts[level];
        if (level <= entry) up_to_entry += counts[level];
        all += counts[level];
    }
    levels[entry] = all == darkest ? entry : convert_uchar_sat_rte((float)sub_sat(up_to_entry, darkest) * exact_ratio(all - darkest));
}

kernel void map_levels(global const uchar *restrict gray, uint pixels, global const uchar *restrict levels, global uchar *restrict dst) {
    uint i = get_global_id(0);
    if (i < pixels) dst[i] = levels[gray[i]];
}
