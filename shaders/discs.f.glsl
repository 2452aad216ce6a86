// A disc with an antialiased edge, for GL_MAX blending.
uniform float radius;
uniform vec2 viewport_corner;
flat in vec2 middle;
flat in vec3 tint;
out vec4 colour;

void main() {
    colour = vec4(tint * clamp(radius + 0.5 - distance(gl_FragCoord.xy - viewport_corner, middle), 0.0, 1.0), 1.0);
}
