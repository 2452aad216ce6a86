// A bloom on a pyramid: a wide glow from small filters, at five sizes.
/* @launch
version = 1

# The same two kernels run at each level. A pass's range is the size of the picture that it writes.
pass = [
    { kernel = "highlights", args = { src = "input", dst = "bright" } },
    { kernel = "down", args = { src = "bright", dst = "down2" } },
    { kernel = "down", args = { src = "down2", dst = "down4" } },
    { kernel = "down", args = { src = "down4", dst = "down8" } },
    { kernel = "down", args = { src = "down8", dst = "down16" } },
    { kernel = "down", args = { src = "down16", dst = "down32" } },
    { kernel = "up", args = { coarse = "down32", fine = "down16", dst = "up16" } },
    { kernel = "up", args = { coarse = "up16", fine = "down8", dst = "up8" } },
    { kernel = "up", args = { coarse = "up8", fine = "down4", dst = "up4" } },
    { kernel = "up", args = { coarse = "up4", fine = "down2", dst = "up2" } },
    { kernel = "combine", args = { src = "input", glow = "up2", dst = "output" } },
]

[params]
threshold = "0 .. 1 = 0.7  How bright a pixel must be to glow"
strength = "0 .. 8 = 2  How bright the glow is"
spread = "0 .. 1 = 0.75  The share of each level's glow that comes from the coarser levels"

[resources]
bright = { format = "rgba32f" }
down2 = { format = "rgba32f", size = ["ceil_div(width, 2)", "ceil_div(height, 2)"] }
down4 = { format = "rgba32f", size = ["ceil_div(width, 4)", "ceil_div(height, 4)"] }
down8 = { format = "rgba32f", size = ["ceil_div(width, 8)", "ceil_div(height, 8)"] }
down16 = { format = "rgba32f", size = ["ceil_div(width, 16)", "ceil_div(height, 16)"] }
down32 = { format = "rgba32f", size = ["ceil_div(width, 32)", "ceil_div(height, 32)"] }
up16 = { format = "rgba32f", size = ["down16.width", "down16.height"] }
up8 = { format = "rgba32f", size = ["down8.width", "down8.height"] }
up4 = { format = "rgba32f", size = ["down4.width", "down4.height"] }
up2 = { format = "rgba32f", size = ["down2.width", "down2.height"] }
*/

// A CPU driver compiles a kernel again for each work-group size, so all levels use one. The range is then rounded up.
#define TILED __attribute__((reqd_work_group_size(8, 8, 1)))

constant sampler_t bilinear = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

// Light adds up only in linear values. A gamma of 2 is near enough to sRGB's for a glow.
float4 to_linear(float4 colour) {
    return colour * fmax(colour, 0.0f);
}

// The mean of four bilinear reads, which is a filter of up to 4x4 texels.
float4 blur(read_only image2d_t src, float2 centre, float reach) {
    return (read_imagef(src, bilinear, centre + (float2)(-reach, -reach)) +
            read_imagef(src, bilinear, centre + (float2)(reach, -reach)) +
            read_imagef(src, bilinear, centre + (float2)(-reach, reach)) +
            read_imagef(src, bilinear, centre + (float2)(reach, reach))) / 4;
}

// The middle of a pixel is half a unit in. Leaving that out would shift the glow at every level.
float4 enlarge(read_only image2d_t coarse, int2 at) {
    return blur(coarse, (convert_float2(at) + 0.5f) / 2, 0.5f);
}

TILED kernel void highlights(read_only image2d_t src, write_only image2d_t dst, float threshold) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (any(at >= get_image_dim(dst))) return;
    write_imagef(dst, at, fmax(to_linear(read_imagef(src, at)) - threshold * threshold, 0.0f));
}

// A reach of 0.75 gives the weights 1 3 3 1. With a plain 2x2 mean, small moving lights would flicker.
TILED kernel void down(read_only image2d_t src, write_only image2d_t dst) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (any(at >= get_image_dim(dst))) return;
    write_imagef(dst, at, blur(src, (convert_float2(at) + 0.5f) * 2, 0.75f));
}

TILED kernel void up(read_only image2d_t coarse, read_only image2d_t fine, write_only image2d_t dst, float spread) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (any(at >= get_image_dim(dst))) return;
    write_imagef(dst, at, mix(read_imagef(fine, at), enlarge(coarse, at), spread));
}

TILED kernel void combine(read_only image2d_t src, read_only image2d_t glow, write_only image2d_t dst, float strength) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (any(at >= get_image_dim(dst))) return;
    float4 colour = read_imagef(src, at);
    float4 light = to_linear(colour) + strength * enlarge(glow, at);
    write_imagef(dst, at, (float4)(sqrt(light.xyz), colour.w));
}
