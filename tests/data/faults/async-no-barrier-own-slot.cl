// Each work-item fills its own slot, and the tile is copied out with no barrier.
__attribute__((reqd_work_group_size(16, 1, 1)))
kernel void k(global const uchar *src, global uchar *dst, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    int l = get_local_id(0);
    local uchar row[16];
    row[l] = 255 - src[i];
    event_t e = async_work_group_copy(dst + i - l, row, 16, 0);
    wait_group_events(1, &e);
}
