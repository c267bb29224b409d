#version 100
// One quad for each instance: see `Instance` in src/game/view/paint/instance.rs.
attribute vec2 corner;
attribute vec2 middle;
attribute vec2 half_size;
attribute float angle;
attribute vec4 data;
attribute vec4 tint;
attribute vec4 style;

// Window size in logical pixels, device pixels per logical pixel, and the atlas's side in texels.
uniform vec4 view;

varying vec4 color;
varying vec4 place;
varying vec4 shape;
varying vec4 kind;
varying float mip_bias;

void main() {
    vec3 is = vec3(equal(style.xxx, vec3(1.0, 2.0, 3.0))); // dyed, glyph, box
    float pixel = 1.0 / view.z;
    float blur = max(data.z / 8.0, 1.45 * pixel);
    vec2 local = corner * (half_size + is.z * 0.5 * blur);
    vec2 turn = vec2(cos(angle), sin(angle));
    vec2 at = middle + vec2(local.x * turn.x - local.y * turn.y, local.x * turn.y + local.y * turn.x);
    gl_Position = vec4(at.x / view.x * 2.0 - 1.0, 1.0 - at.y / view.y * 2.0, 0.0, 1.0);

    float fade = style.z == 1.0 ? 0.5 - 0.5 * corner.y : 1.0;
    color = tint / 255.0 * fade;
    place = vec4((1.0 - is.z) * (data.xy + (corner * 0.5 + 0.5) * data.zw) / view.w, local);
    kind = vec4(is, style.y / 255.0);
    // Mipmaps past the second would mix neighbouring sprites, and would ruin a glyph's distance field.
    float level = log2(max(data.z * pixel / (2.0 * abs(half_size.x) + 0.001), 1.0));
    mip_bias = min(-0.5, 2.0 - level) - 8.0 * is.y;
    if (is.y > 0.5) {
        // How much the stored distance changes across one device pixel. `style.w` is the field's range in 1/16 texels.
        float slope = 0.5 / (style.w / 16.0) * data.z / (2.0 * half_size.x) * pixel;
        float halo = style.y / 255.0;
        shape = vec4(mix(0.49, 0.26, halo), 1.0 / mix(slope * 1.05, max(slope, 0.42), halo), 0.0, 1.0);
        kind.w = 0.0;
    } else {
        // An outline is a band inside the edge; a filled box is a band too wide to have an inner edge.
        float radius = min(data.x / 8.0, min(half_size.x, half_size.y));
        shape = vec4(half_size - radius, radius, blur);
        kind.w = mix(kind.w, data.y > 0.0 ? data.y / 16.0 : 8000.0, is.z);
    }
}
