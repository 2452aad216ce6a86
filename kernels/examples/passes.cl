// A glow in two passes. Each kernel reads what the one before it wrote; `original` is still the stage's input.
// Under Debug, each WATCH can be shown as a picture.
// @param threshold 0 .. 1 = 0.7  How bright a pixel must be to glow
// @param strength 0 .. 8 = 3  How bright the glow is
// @define REACH 4 .. 32 = 16  In pixels
// @passes across down
// @output float

constant sampler_t nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

float weight(int distance) {
    return (REACH + 1.0f - abs(distance)) / ((REACH + 1) * (REACH + 1));
}

kernel void across(read_only image2d_t src, write_only image2d_t dst, float threshold) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 sum = 0;
    for (int i = -REACH; i <= REACH; i++) sum += weight(i) * max(read_imagef(src, nearest, at + (int2)(i, 0)) - threshold, 0.0f);
    write_imagef(dst, at, sum);
}

kernel void down(read_only image2d_t src, read_only image2d_t original, write_only image2d_t dst, float strength) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float3 glow = 0;
    for (int i = -REACH; i <= REACH; i++) glow += weight(i) * read_imagef(src, nearest, at + (int2)(0, i)).xyz;
    WATCH(glow);
    write_imagef(dst, at, min(read_imagef(original, at) + (float4)(strength * glow, 0), 1.0f));
}
