// A disc with a smooth edge, to be blended by the maximum.
uniform float radius;
in vec2 away;
flat in vec3 tint;
out vec4 colour;

void main() {
    colour = vec4(tint * clamp(radius + 0.5 - length(away), 0.0, 1.0), 1.0);
}
