// The host packs four floats in 16 bytes, but a float3 member makes the struct 32.
/* @launch
version = 1
[resources]
tone = { type = "float", count = 4, fill = [0.5, 0.3, 0.6, 0.1] }
[[pass]]
args = { tone = "tone" }
*/
typedef struct { float gain; float3 mix; } Tone;
kernel void k(global const float *src, global float *dst, int width, int height, constant Tone *tone)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    dst[i] = src[i] * tone->gain * tone->mix.y;
}
