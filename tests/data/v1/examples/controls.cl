// A spotlight, with one control of each kind.
// @param centre point = 0.5 0.4  Where the light falls
// @param radius 0.05 .. 1 = 0.45  As a share of the picture's height
// @param shade colour = #101838  What lies outside the light
// @param shape round | square | diamond = round  A choice arrives as 0, 1 or 2
// @param steps 0 .. 16 = 0  Cuts the fading into bands
// @param pulses bool = on  `time` is bound by its name, in seconds

kernel void spotlight(read_only image2d_t src, write_only image2d_t dst, int width, int height, float time,
                      float2 centre, float radius, float4 shade, int shape, int steps, int pulses) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float2 away = fabs(convert_float2(at) - centre * (float2)(width, height)) / height;
    float distance = shape == 0 ? length(away) : shape == 1 ? max(away.x, away.y) : away.x + away.y;
    float dark = smoothstep(0.5f, 1.0f, distance / (radius * (pulses ? 1 + 0.05f * sin(4 * time) : 1)));
    if (steps > 0) dark = round(dark * steps) / steps;
    write_imagef(dst, at, mix(read_imagef(src, at), shade, dark));
}
