// Every kind of image, samplers, a further input, and resources that are both a buffer and an image.
/* @launch
[resources]
input = { format = "rgba8" }
second = { format = "bgra8", from = "@0" }
curve = { format = "gray32f", size = [4, 1], fill = [0.0, 0.1, 0.7, 1.0] }
curves = { format = "gray16", size = [2, 2], fill = [900, 20000, 40000, 60000] }
cube = { format = "gray8", size = [2, 2, 2], fill = [0, 10, 20, 30, 40, 50, 60, 70] }
layers = { format = "gray16u", size = [2, 1, 3], fill = [1, 2, 3, 4, 5, 6] }
mixed = { format = "rgba8" }
output = { format = "rgba16f", size = ["width / 2", "height / 2"] }

[[pass]]
kernel = "lift"
range = [2, 2]
args = { from = "curves", to = "curves" }

[[pass]]
kernel = "look_up"
range = ["width", "height"]
args = { first = "input", second = "second", curve = "curve", curves = "curves", cube = "cube", layers = "layers", smooth = "mirrored_repeat linear normalized", to = "mixed" }

[[pass]]
kernel = "darken"
range = ["mixed.count"]
args = { pixels = "mixed" }

[[pass]]
kernel = "shift"
range = ["width", "height"]
repeat = 2
args = { from = "mixed", to = "mixed", edge = "clamp" }

[[pass]]
kernel = "shift"
range = ["width", "height"]
args = { from = "input", to = "input", edge = "clamp_to_edge" }

[[pass]]
kernel = "halve"
args = { one = "mixed", other = "input", small = "output" }
*/
#define AT (int2)(get_global_id(0), get_global_id(1))

kernel void lift(read_only image1d_array_t from, write_only image1d_array_t to) {
    write_imagef(to, AT, read_imagef(from, 1 - AT) + 0.05f);
}

kernel void look_up(read_only image2d_t first, read_only image2d_t second, read_only image1d_t curve,
                    read_only image1d_array_t curves, read_only image3d_t cube, read_only image2d_array_t layers,
                    sampler_t smooth, write_only image2d_t to) {
    int2 at = AT;
    float4 p = read_imagef(first, at);
    p.x = read_imagef(curve, smooth, 1.5f * p.x).x + read_imagef(cube, (int4)(at & 1, at.x / 2 % 2, 0)).x;
    p.y = 0.5f * p.y + 0.5f * read_imagef(curves, at & 1).x;
    p.z = read_imagef(second, at).z + read_imageui(layers, (int4)(at.x % 2, 0, at.y % 3, 0)).x / 20.0f;
    write_imagef(to, at, p);
}

kernel void darken(global uchar4 *pixels) {
    pixels[get_global_id(0)] -= pixels[get_global_id(0)] >> (uchar)2;
}

kernel void shift(read_only image2d_t from, write_only image2d_t to, sampler_t edge) {
    write_imagef(to, AT, read_imagef(from, edge, AT - (int2)(3, 1)));
}

kernel void halve(read_only image2d_t one, read_only image2d_t other, write_only image2d_t small) {
    write_imagef(small, AT, 0.7f * read_imagef(one, 2 * AT) + 0.3f * read_imagef(other, 2 * AT));
}
