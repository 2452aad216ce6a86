// Mended: each reads only its own pixel.
/* @launch
version = 1
options = "-cl-std=CL3.0"
[resources]
output = { format = "rgba8", from = "input" }
[[pass]]
args = { picture = "output" }
*/
kernel void k(read_write image2d_t picture)
{
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    float4 c = read_imagef(picture, p);
    write_imagef(picture, p, 0.5f * (c + read_imagef(picture, p)));
}
