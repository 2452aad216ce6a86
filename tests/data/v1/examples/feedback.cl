// Trails that stream away from the pointer. `previous` is this stage's own last output, and `mouse` is in pixels.
// @param persistence 0 .. 1 = 0.94  How much of the last frame stays
// @param speed 0 .. 0.1 = 0.02  How fast the trails move
// @output float

constant sampler_t smooth = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

kernel void trails(read_only image2d_t src, read_only image2d_t previous, write_only image2d_t dst, float2 mouse,
                   float persistence, float speed) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    // The middle of a pixel is half a unit in.
    float2 from = mix(convert_float2(at) + 0.5f, mouse, speed);
    write_imagef(dst, at, max(read_imagef(src, at), persistence * read_imagef(previous, smooth, from)));
}
