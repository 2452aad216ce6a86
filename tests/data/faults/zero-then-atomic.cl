// The first work-item clears a counter and the rest add to it after a barrier, which does not hold back other groups.
/* @launch
version = 1
[resources]
total = { type = "uint", count = 1 }
[[pass]]
group = [16, 1]
args = { total = "total" }
*/
kernel void k(global const uchar *src, global uchar *dst, int width, int height, global uint *total)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    if (i == 0) *total = 0;
    barrier(CLK_GLOBAL_MEM_FENCE);
    atomic_add(total, src[i]);
    dst[i] = src[i];
}
