attribute vec2 corner;

// In clip space: middle, then half size.
uniform vec4 quad;
uniform float the_opacity;

varying vec2 at;
varying float opacity;

void main() {
    gl_Position = vec4(quad.xy + corner * quad.zw, 0.0, 1.0);
    at = vec2(0.5, -0.5) * corner + 0.5;
    opacity = the_opacity;
}
