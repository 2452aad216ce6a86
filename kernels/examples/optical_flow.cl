// Lucas-Kanade optical flow, from coarse to fine. Hue shows the direction of motion, and saturation its speed.
/* @launch
version = 1

# `scale` is how many of the frame's pixels a level's pixel spans. The coarsest level starts from no motion.
pass = [
    { kernel = "pair_up", args = { gray = "input", before = "before", pair = "pair" } },
    { kernel = "halve", args = { src = "pair", dst = "pair2", size = ["pair.width", "pair.height"] } },
    { kernel = "halve", args = { src = "pair2", dst = "pair4", size = ["pair2.width", "pair2.height"] } },
    { kernel = "halve", args = { src = "pair4", dst = "pair8", size = ["pair4.width", "pair4.height"] } },
    { kernel = "track", args = { pair = "pair8", coarse = "still", flow = "flow8", scale = 8 } },
    { kernel = "track", args = { pair = "pair4", coarse = "flow8", flow = "flow4", scale = 4 } },
    { kernel = "track", args = { pair = "pair2", coarse = "flow4", flow = "flow", scale = 2 } },
    { kernel = "draw", args = { gray = "input", flow = "flow", dst = "output" } },
]

[params]
radius = "2 .. 8 = 4  How far the window reaches, in pixels of each level"
damping = "0.001 .. 0.1 = 0.01  A gradient weaker than this is hardly trusted"
full_speed = "0.5 .. 32 = 6  The speed that gets full colour, in pixels a frame"

[resources]
input = { format = "gray32f" }
before = { format = "gray32f", from = "input", keep = true }   # filled on the first frame only
pair = { format = "rg32f" }
pair2 = { format = "rg32f", size = ["ceil_div(width, 2)", "ceil_div(height, 2)"] }
pair4 = { format = "rg32f", size = ["ceil_div(width, 4)", "ceil_div(height, 4)"] }
pair8 = { format = "rg32f", size = ["ceil_div(width, 8)", "ceil_div(height, 8)"] }
still = { format = "rg32f", size = ["ceil_div(width, 16)", "ceil_div(height, 16)"], fill = 0 }
flow8 = { format = "rg32f", size = ["pair8.width", "pair8.height"] }
flow4 = { format = "rg32f", size = ["pair4.width", "pair4.height"] }
flow = { format = "rg32f", size = ["pair2.width", "pair2.height"] }   # in the frame's pixels
*/

#define STEPS 3

float2 fetch(global const float2 *src, int2 size, int2 at) {
    at = clamp(at, (int2)0, size - 1);
    return src[at.y * size.x + at.x];
}

// Here a pixel's middle is at a whole number.
float2 bilinear(global const float2 *src, int2 size, float2 position) {
    float2 corner = floor(position), part = position - corner;
    int2 at = convert_int2(corner);
    return mix(mix(fetch(src, size, at), fetch(src, size, at + (int2)(1, 0)), part.x),
               mix(fetch(src, size, at + (int2)(0, 1)), fetch(src, size, at + 1), part.x), part.y);
}

// Reads a level of half of `size`.
float2 enlarge(global const float2 *coarse, int2 size, int2 at) {
    return bilinear(coarse, (size + 1) / 2, convert_float2(at) / 2 - 0.25f);
}

// This frame goes in x and the one before in y, so that one pyramid serves both.
kernel void pair_up(global const float *gray, global float *before, global float2 *pair, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    pair[i] = (float2)(gray[i], before[i]);
    before[i] = gray[i];
}

constant float weights[4] = {1, 3, 3, 1};

kernel void halve(global const float2 *src, global float2 *dst, int2 size) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float2 sum = 0;
    for (int j = -1; j <= 2; j++) {
        for (int i = -1; i <= 2; i++) {
            sum += weights[i + 1] * weights[j + 1] * fetch(src, size, 2 * at + (int2)(i, j));
        }
    }
    dst[at.y * get_global_size(0) + at.x] = sum / 64;
}

// Each pixel of the window gives one equation, gradient . correction = difference, and least squares solves them
// together. That holds only for about a pixel of motion, so the level above supplies the first estimate.
kernel void track(global const float2 *pair, global const float2 *coarse, global float2 *flow, float scale, int radius,
                  float damping) {
    int2 at = (int2)(get_global_id(0), get_global_id(1)), size = (int2)(get_global_size(0), get_global_size(1));
    float2 motion = enlarge(coarse, size, at) / scale;
    for (int n = 0; n < STEPS; n++) {
        // The damping keeps the matrix invertible on flat areas and straight edges, where motion cannot be told.
        float xx = pown(damping * (2 * radius + 1), 2), yy = xx, xy = 0;
        float2 sum = 0;
        for (int y = max(at.y - radius, 0); y <= min(at.y + radius, size.y - 1); y++) {
            for (int x = max(at.x - radius, 0); x <= min(at.x + radius, size.x - 1); x++) {
                float2 gradient;
                gradient.x = (fetch(pair, size, (int2)(x + 1, y)) - fetch(pair, size, (int2)(x - 1, y))).x / 2;
                gradient.y = (fetch(pair, size, (int2)(x, y + 1)) - fetch(pair, size, (int2)(x, y - 1))).x / 2;
                float difference = bilinear(pair, size, (float2)(x, y) - motion).y - pair[y * size.x + x].x;
                xx += gradient.x * gradient.x;
                xy += gradient.x * gradient.y;
                yy += gradient.y * gradient.y;
                sum += gradient * difference;
            }
        }
        float2 correction = (float2)(yy * sum.x - xy * sum.y, xx * sum.y - xy * sum.x) / (xx * yy - xy * xy);
        motion += clamp(correction, -1.0f, 1.0f);
    }
    flow[at.y * size.x + at.x] = motion * scale;
}

// Red, green and blue each stand for a direction, 120 degrees apart. Red is to the right.
kernel void draw(global const float *gray, global const float2 *flow, global uchar4 *dst, int width, int height,
                 float full_speed) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float2 motion = enlarge(flow, (int2)(width, height), at);
    motion /= max(length(motion), full_speed);
    float3 tint = motion.x * (float3)(1, -0.5f, -0.5f) + motion.y * (float3)(0, 0.866f, -0.866f);
    float3 colour = 0.15f + 0.6f * gray[at.y * width + at.x] + 0.5f * tint;
    dst[at.y * width + at.x] = convert_uchar4_sat_rte(255 * (float4)(colour, 1));
}
