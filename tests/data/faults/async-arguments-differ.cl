// Each work-item gives the copy its own source address; the whole group must give the same.
__attribute__((reqd_work_group_size(16, 1, 1)))
kernel void k(global const uchar *src, global uchar *dst, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    int l = get_local_id(0);
    local uchar row[16];
    event_t e = async_work_group_copy(row, src + y * width + x / 2, 16, 0);
    wait_group_events(1, &e);
    dst[i] = row[l / 2];
}
