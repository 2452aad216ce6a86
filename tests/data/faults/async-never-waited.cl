// The kernel ends while its last copy may still be running.
__attribute__((reqd_work_group_size(16, 1, 1)))
kernel void k(global const uchar *src, global uchar *dst, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    int l = get_local_id(0);
    local uchar row[16];
    row[15 - l] = src[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    async_work_group_copy(dst + i - l, row, 16, 0);
}
