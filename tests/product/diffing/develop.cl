// A small raw developer: levels, demosaicing, the mean of each row, and a tone curve.
constant sampler_t nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

typedef struct { float black, white; float4 gains; } levels;

int colour_at(int x, int y) {
    return (y & 1) + (x & 1);
}

kernel void scale(global const ushort *raw, write_only image2d_t mosaic, int width, levels given) {
    int x = get_global_id(0), y = get_global_id(1);
    float gains[3] = {given.gains.x, given.gains.y, given.gains.z};
    float level = (raw[y * width + x] - given.black) / (given.white - given.black);
    write_imagef(mosaic, (int2)(x, y), fmax(level, 0.0f) * gains[colour_at(x, y)]);
}

float at(read_only image2d_t mosaic, int x, int y) {
    return read_imagef(mosaic, nearest, (int2)(x, y)).x;
}

kernel void demosaic(read_only image2d_t mosaic, global float *rgb, int width) {
    int x = get_global_id(0), y = get_global_id(1), colour = colour_at(x, y);
    float own = at(mosaic, x, y);
    float across = (at(mosaic, x - 1, y) + at(mosaic, x + 1, y)) / 2;
    float down = (at(mosaic, x, y - 1) + at(mosaic, x, y + 1)) / 2;
    float corners = (at(mosaic, x - 1, y - 1) + at(mosaic, x + 1, y - 1) +
                     at(mosaic, x - 1, y + 1) + at(mosaic, x + 1, y + 1)) / 4;
    float3 result;
    if (colour == 1) {
        result = y & 1 ? (float3)(down, own, across) : (float3)(across, own, down);
    } else {
        float curve = 2 * own - at(mosaic, x - 2, y) - at(mosaic, x + 2, y);
        float green = (across + down) / 2 + curve / 8;
        result = colour == 0 ? (float3)(own, green, corners) : (float3)(corners, green, own);
    }
    vstore3(result, y * width + x, rgb);
}

kernel void row_means(global const float *rgb, global float *means, local float *sums, int width) {
    int id = get_local_id(0), y = get_group_id(0);
    float sum = 0;
    for (int x = id; x < width; x += get_local_size(0)) sum += rgb[3 * (y * width + x) + 1];
    sums[id] = sum;
    for (int reach = get_local_size(0) / 2; reach > 0; reach /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (id < reach) sums[id] += sums[id + reach];
    }
    if (id == 0) means[y] = sums[0] / width;
}

kernel void tone(global const float *rgb, global const float *means, global float4 *result, int width) {
    int x = get_global_id(0), y = get_global_id(1);
    float3 light = fmax(vload3(y * width + x, rgb), 0.0f) * (0.18f / means[y]);
    float3 curved = pow(light / (1 + light), 0.4545f);
    result[y * width + x] = (float4)(curved, 1);
}
