// One image is bound as both the read-only and the write-only argument of a blur.
/* @launch
version = 1
[resources]
work = { format = "rgba8", from = "input" }
[[pass]]
kernel = "blur"
args = { src = "work", dst = "work" }
[[pass]]
kernel = "blur"
args = { src = "work", dst = "output" }
*/
constant sampler_t edge = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
kernel void blur(read_only image2d_t src, write_only image2d_t dst)
{
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, p, 0.5f * (read_imagef(src, edge, p - (int2)(1, 0)) + read_imagef(src, edge, p + (int2)(1, 0))));
}
