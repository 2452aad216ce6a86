// A transition between two clips: a ripple spreads, and leaves the second clip behind it.
/* @launch
version = 1

[params]
start = "0 .. 60 = 0  When it begins, in seconds"
duration = "0.1 .. 10 = 2  In seconds"
loops = "bool = on  Go back and forth, and do not stop at the second clip"
centre = "point = 0.5 0.5  Where the ripple starts"
ripple = "0 .. 0.1 = 0.03  How far it moves the pictures, as a share of the height"

[resources]
# The second clip is a key: -f transition.cl:second=clip.mp4, or second=@0 for the chain's source.
# It plays in step by time and keeps its size. Until it is given, it is the stage's input.
second = { from = "input" }

[[pass]]
kernel = "transition"
args = { first = "input", second = "second", dst = "output", phase = "max(time - start, 0) / duration" }
*/

// The width of the ripple, as a share of the picture's height.
#define BAND 0.35f

constant sampler_t bilinear = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

// Reads a clip as if it were scaled to cover a frame of `size`, with its shape kept and its overhang cropped.
float4 cover(read_only image2d_t clip, float2 position, float2 size) {
    float2 clip_size = convert_float2(get_image_dim(clip));
    float scale = min(clip_size.x / size.x, clip_size.y / size.y);
    return read_imagef(clip, bilinear, clip_size / 2 + (position - size / 2) * scale);
}

kernel void transition(read_only image2d_t first, read_only image2d_t second, write_only image2d_t dst, float phase,
                       int loops, float2 centre, float ripple) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float2 size = convert_float2(get_image_dim(dst)), position = convert_float2(at) + 0.5f;
    float progress = loops ? 1 - fabs(1 - fmod(phase, 2.0f)) : min(phase, 1.0f);

    // The band starts just before the centre and ends just past the farthest corner, so neither end has a jump.
    float2 away = (position - centre * size) / size.y;
    float farthest = length(max(centre, 1 - centre) * size) / size.y, radius = length(away);
    float passed = clamp((progress * (farthest + BAND) - radius) / BAND, 0.0f, 1.0f);

    // Two waves that fade to nothing at the band's sides, and near the centre, where `away` has no direction.
    float wave = sinpi(4 * passed) * sinpi(passed);
    position += away / max(radius, 0.1f) * (wave * ripple * size.y);
    float share = smoothstep(0.0f, 1.0f, passed);
    write_imagef(dst, at, mix(cover(first, position, size), cover(second, position, size), share));
}
