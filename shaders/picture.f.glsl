// Draws a frame's stored values with no gamma, using the chosen range, channel and false colour.
uniform sampler2D picture;
uniform sampler2D reference;
uniform vec2 corner;     // of the picture's first pixel, in window coordinates
uniform vec2 pixel_size; // in screen pixels; y is negative, since GL counts upwards
uniform vec2 range;      // the values that become black and white
uniform int channel;     // 0 to 3, or -1 for all
uniform bool false_colour;
uniform float label_scale;     // above 0, turns a value into a label, which gets a colour of its own
uniform float difference_gain; // above 0, shows the difference from `reference`
out vec4 colour;

vec4 look_up(sampler2D frame, vec2 position) {
    vec2 size = vec2(textureSize(frame, 0));
    float scale = abs(pixel_size.y);
    if (scale >= 2.0 || label_scale > 0.0 || pixel_size == vec2(1.0, -1.0)) {
        return texelFetch(frame, ivec2(clamp(position, vec2(0.0), size - 1.0)), 0);
    }
    if (scale >= 0.6) return textureLod(frame, position / size, 0.0);
    // A shared texture has no mipmaps, so four bilinear samples are averaged instead.
    vec2 reach = 0.25 / pixel_size, other = vec2(reach.x, -reach.y);
    return 0.25 * (textureLod(frame, (position + reach) / size, 0.0) + textureLod(frame, (position - reach) / size, 0.0) +
                   textureLod(frame, (position + other) / size, 0.0) + textureLod(frame, (position - other) / size, 0.0));
}

// Black through purple and orange to white, with increasing brightness.
vec3 heat(float level) {
    vec3 rising = smoothstep(vec3(0.0, 0.3, 0.75), vec3(0.7, 1.0, 1.0), vec3(level));
    return rising + vec3(0.0, 0.0, 0.55 * max(0.0, sin(5.0 * level)));
}

// Successive labels get hues that lie far apart, and 0 is black. Thumbnails have the same function, in Rust.
vec3 label_colour(float value) {
    highp uint label = value < 0.0 ? 0u - uint(round(-value)) : uint(min(round(value), 4294967040.0));
    float hue = float((label * 2654435769u) >> 8) / 16777216.0;
    float brightness = label == 0u ? 0.0 : 1.0 - 0.2 * float(label % 3u);
    vec3 pure = clamp(abs(mod(6.0 * hue + vec3(0.0, 4.0, 2.0), 6.0) - 3.0) - 1.0, 0.0, 1.0);
    return brightness * (0.25 + 0.75 * pure);
}

void main() {
    vec2 position = (gl_FragCoord.xy - corner) / pixel_size;
    vec4 value = look_up(picture, position);
    if (difference_gain > 0.0) {
        value = abs(value - look_up(reference, position)) * difference_gain;
        if (channel < 0) value = vec4(max(value.rgb, value.aaa), 1.0);
    }
    // With a custom range the fourth channel is data like the others, not alpha.
    float alpha = channel < 0 && range == vec2(0.0, 1.0) ? clamp(value.a, 0.0, 1.0) : 1.0;
    vec3 shown = channel < 0 ? value.rgb : vec3(value[channel]);
    bool is_number = !any(isnan(shown)) && !any(isinf(shown));
    if (label_scale > 0.0) {
        shown = label_colour(shown.r * label_scale);
    } else {
        shown = clamp((shown - range.x) / (range.y - range.x), 0.0, 1.0);
        if (false_colour) shown = heat(dot(shown, vec3(0.299, 0.587, 0.114)));
    }
    ivec2 square = ivec2(gl_FragCoord.xy) / 10;
    vec3 behind = vec3((square.x + square.y) % 2 == 0 ? 0.22 : 0.3);
    colour = vec4(is_number ? mix(behind, shown, alpha) : vec3(1.0, 0.0, 1.0), 1.0);
}
