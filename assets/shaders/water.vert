#version 100
attribute vec2 corner;

// The quad in clip space, and the part of the sea floor that it shows, in field pixels: middle, then half size.
uniform vec4 quad;
uniform vec4 floor_area;

varying vec2 at;
varying vec2 across;

void main() {
    gl_Position = vec4(quad.xy + corner * quad.zw, 0.0, 1.0);
    at = floor_area.xy + corner * floor_area.zw;
    across = corner;
}
