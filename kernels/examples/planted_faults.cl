// An emboss with five planted faults. Press Debug, or run `clscope check`, and fix them one by one.

float brightness(read_only image2d_t src, int2 at) {
    // Without a sampler, nothing says what lies beyond the edge.
    return dot(read_imagef(src, at).xyz, (float3)(0.299f, 0.587f, 0.114f));
}

kernel void emboss(read_only image2d_t src, write_only image2d_t dst, int width, int height) {
    int2 at = (int2)(get_global_id(0), get_global_id(1)), middle = (int2)(width, height) / 2;
    float slope = WATCH(brightness(src, at) - brightness(src, at - (int2)(1, 0)));
    printf("slope %f\n", slope);

    // In the very middle, this is 0 / 0.
    float distance = length(convert_float2(at - middle));
    float grey = 0.5f + 4 * slope * (distance / distance);

    // One row lands on the next, and one column beyond the edge.
    int2 to = at;
    if (at.y == height / 4) to.y++;
    if (at.x == width - 1 && at.y > middle.y) to.x++;
    write_imagef(dst, to, (float4)(grey, grey, grey, 1));
}
