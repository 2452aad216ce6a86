// A read_write image is blurred in place, so neighbours read what others are changing.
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
    float4 c = read_imagef(picture, (int2)(max(p.x - 1, 0), p.y));
    write_imagef(picture, p, 0.5f * (c + read_imagef(picture, p)));
}
