// One quad for each ball, whose position and velocity are the instance's attribute. Or, for tiny ones, one point.
layout(location = 0) in vec4 ball;
uniform vec2 corner;     // of the picture's first pixel, in the viewport's own pixels
uniform vec2 pixel_size; // y is negative, since GL counts upwards
uniform vec2 viewport;
uniform float radius;    // in screen pixels
uniform bool as_points;
flat out vec2 middle; // in the viewport's own pixels
flat out vec3 tint;

void main() {
    vec2 away = as_points ? vec2(0.0) : (vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0) * (radius + 0.5);
    middle = corner + ball.xy * pixel_size;
    gl_PointSize = 2.0 * radius + 1.0;
    // The colours of `colour_of` in balls.cl.
    tint = mix(vec3(40.0, 120.0, 255.0), vec3(255.0, 150.0, 40.0), smoothstep(0.3, 1.7, length(ball.zw))) / 255.0;
    gl_Position = vec4((middle + away) / viewport * 2.0 - 1.0, 0.0, 1.0);
}
