// Gray-Scott reaction-diffusion on a kept resource. Spots grow in the picture's shadows, and mazes in its light.
/* @launch
version = 1

[params]
feed = "0.02 .. 0.06 = 0.037  How fast U is replaced"
kill_dark = "0.05 .. 0.07 = 0.0655  How fast V is removed where the picture is black"
kill_light = "0.05 .. 0.07 = 0.057  The same where it is white"
steps = "1 .. 64 = 24  For each frame"
cell = "1 .. 8 = 2  A cell's side, in pixels. Changing it starts afresh"

[resources]
# The concentrations of U and V. They last from frame to frame, so `fill` applies only to the first.
cells = { format = "rg32f", size = ["ceil_div(width, cell)", "ceil_div(height, cell)"], keep = true, fill = -1 }
next = { format = "rg32f", size = ["cells.width", "cells.height"] }
kill = { format = "gray32f", size = ["cells.width", "cells.height"] }

[[pass]]
kernel = "prepare"
args = { src = "input", cells = "cells", kill = "kill" }

[[pass]]
kernel = "react"
args = { src = "cells", kill = "kill", dst = "next" }
repeat = "steps"
swap = ["cells", "next"]   # so `cells` is always the newer

[[pass]]
kernel = "draw"
args = { src = "input", cells = "cells", dst = "output", size = ["cells.width", "cells.height"] }
*/

constant sampler_t nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

float2 fetch(global const float2 *cells, int2 size, int2 at) {
    at = clamp(at, (int2)0, size - 1);
    return cells[at.y * size.x + at.x];
}

// Integer arithmetic gives the same numbers on every device, as fract(sin(x)) would not.
uint hash(int2 at) {
    uint bits = at.x * 0x9e3779b1u + at.y * 0x85ebca6bu;
    return (bits ^ bits >> 15) * 0xc2b2ae35u;
}

kernel void prepare(read_only image2d_t src, global float2 *cells, global float *kill, int cell, float kill_dark,
                    float kill_light) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    int i = at.y * get_global_size(0) + at.x;
    float luma = dot(read_imagef(src, nearest, at * cell + cell / 2).xyz, (float3)(0.299f, 0.587f, 0.114f));
    kill[i] = mix(kill_dark, kill_light, clamp(luma, 0.0f, 1.0f));
    // Seeds a quarter of the 4x4 blocks. Testing `frame == 0` would miss a stage that is added while a clip plays.
    if (cells[i].x < 0) cells[i] = hash(at / 4) >> 30 == 0 ? (float2)(0.5f, 0.5f) : (float2)(1, 0);
}

// One step of Euler's method. U + 2V becomes 3V, and U diffuses twice as fast as V, which is what makes a pattern.
kernel void react(global const float2 *src, global const float *kill, global float2 *dst, float feed) {
    int2 at = (int2)(get_global_id(0), get_global_id(1)), size = (int2)(get_global_size(0), get_global_size(1));
    int i = at.y * size.x + at.x;
    float2 here = src[i];
    float2 sides = fetch(src, size, at + (int2)(-1, 0)) + fetch(src, size, at + (int2)(1, 0)) +
                   fetch(src, size, at + (int2)(0, -1)) + fetch(src, size, at + (int2)(0, 1));
    float2 corners = fetch(src, size, at + (int2)(-1, -1)) + fetch(src, size, at + (int2)(1, -1)) +
                     fetch(src, size, at + (int2)(-1, 1)) + fetch(src, size, at + (int2)(1, 1));
    float2 laplacian = 0.2f * sides + 0.05f * corners - here;
    float reaction = here.x * here.y * here.y;
    float2 change = (float2)(laplacian.x - reaction + feed * (1 - here.x),
                             laplacian.y / 2 + reaction - (feed + kill[i]) * here.y);
    dst[i] = clamp(here + change, 0.0f, 1.0f);
}

// V is interpolated before the threshold, so that the outlines are smooth with cells of any size.
kernel void draw(read_only image2d_t src, global const float2 *cells, write_only image2d_t dst, int2 size, int cell) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float2 position = (convert_float2(at) + 0.5f) / (float)cell - 0.5f, part = position - floor(position);
    int2 corner = convert_int2(floor(position));
    float v = mix(mix(fetch(cells, size, corner), fetch(cells, size, corner + (int2)(1, 0)), part.x),
                  mix(fetch(cells, size, corner + (int2)(0, 1)), fetch(cells, size, corner + 1), part.x), part.y).y;
    float4 colour = read_imagef(src, at);
    colour.xyz = mix(0.2f * colour.xyz, 0.15f + 0.85f * colour.xyz, smoothstep(0.12f, 0.24f, v));
    write_imagef(dst, at, colour);
}
