// A barrier stands where wait_group_events should; it does not wait for a copy.
__attribute__((reqd_work_group_size(16, 1, 1)))
kernel void k(global const uchar *src, global uchar *dst, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    int l = get_local_id(0);
    local uchar row[16];
    event_t e = async_work_group_copy(row, src + i - l, 16, 0);
    barrier(CLK_LOCAL_MEM_FENCE);
    dst[i] = row[15 - l];
}
