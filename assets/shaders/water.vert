attribute vec2 corner;

// The quad in clip space, and the part of the sea floor that it shows, in field pixels: middle, then half size.
uniform vec4 quad;
uniform vec4 floor_area;
// These three are passed on as they are: software GL reads a varying several times as fast as a uniform.
uniform vec4 the_state;
uniform vec4 the_lamp;
uniform vec4 the_shade;
// The quad's size in the target's pixels.
uniform vec2 pixels;

varying vec2 at;
varying vec2 across;
varying vec4 state;
varying vec4 lamp;
varying vec4 shade;
varying vec4 phases;

void main() {
    gl_Position = vec4(quad.xy + corner * quad.zw, 0.0, 1.0);
    at = floor_area.xy + corner * floor_area.zw;
    across = corner;
    state = the_state;
    lamp = the_lamp;
    shade = the_shade;
    phases.xyz = the_state.x * vec3(3.0, -2.0, 8.0) / 256.0 + vec3(0.9, 0.35, 0.0);
    phases.w = dot(corner * pixels / 2.0, vec2(0.7549, 0.5698));
}
