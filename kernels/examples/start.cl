// A kernel to start from: change it, and save.
// @param amount 0 .. 4 = 1.5  How hard to sharpen

constant sampler_t nearest =
    CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

// One work-item runs for each pixel.
// `amount` gets a slider from the @param line.
kernel void start(read_only image2d_t src,
                  write_only image2d_t dst, float amount) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 colour = read_imagef(src, nearest, at);
    float4 around =
        read_imagef(src, nearest, at + (int2)(-1, 0)) +
        read_imagef(src, nearest, at + (int2)(1, 0)) +
        read_imagef(src, nearest, at + (int2)(0, -1)) +
        read_imagef(src, nearest, at + (int2)(0, 1));
    float4 detail = colour - around / 4;
    write_imagef(dst, at, colour + amount * detail);
}
