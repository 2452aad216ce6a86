// Mended: it reads one and writes another.
/* @launch
version = 1
[resources]
work = { format = "rgba8", from = "input" }
other = { format = "rgba8" }
[[pass]]
kernel = "blur"
args = { src = "work", dst = "other" }
[[pass]]
kernel = "blur"
args = { src = "other", dst = "output" }
*/
constant sampler_t edge = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
kernel void blur(read_only image2d_t src, write_only image2d_t dst)
{
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, p, 0.5f * (read_imagef(src, edge, p - (int2)(1, 0)) + read_imagef(src, edge, p + (int2)(1, 0))));
}
