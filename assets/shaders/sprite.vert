// One quad for each instance: see `Instance` in src/game/view/paint/instance.rs.
attribute vec2 corner;
attribute vec2 middle;
attribute vec2 half_size;
attribute float angle;
attribute vec4 data;
attribute vec4 tint;
attribute vec4 style;

// Window size in logical pixels, and device pixels per logical pixel.
uniform vec3 view;
// The atlas's side, and the row at which its half-size and quarter-size copies of the sprites begin.
uniform vec2 atlas_layout;

varying vec4 color;
varying vec4 place;
varying vec4 shape;
varying vec4 kind;

// The clear texels between the light's circle and the edge of its picture.
const float LIGHT_MARGIN = 3.0;
// The cosine of half the angle that one of the band's 16 sides spans.
const float SIDE_COSINE = 0.9807;

void main() {
    vec4 is = vec4(equal(style.xxxx, vec4(1.0, 2.0, 3.0, 4.0))); // dyed, glyph, box, light
    is.z += float(style.x == 6.0); // a hollow box
    float pixel = 1.0 / view.z;
    vec2 local = corner * half_size;
    kind = vec4(is.xyz, style.y / 255.0);
    if (is.z > 0.5) {
        float blur = max(data.z / 8.0, 1.45 * pixel);
        float radius = min(data.x / 8.0, min(half_size.x, half_size.y));
        local += corner * 0.5 * blur;
        float reach = length(corner);
        if (reach > 1.5) {
            // A corner of the band, which hugs the outline from outside or inside: see `band` in quads.rs.
            float offset = reach > 2.5 ? (radius + 0.5 * blur) / SIDE_COSINE : radius - data.y / 16.0 - 0.5 * blur;
            local = sign(corner) * (half_size - radius + min(offset, 0.0)) + corner / reach * max(offset, 0.0);
        }
        place = vec4(0.0, 0.0, local);
        shape = vec4(half_size - radius, radius, 1.0 / blur);
        // An outline is a band inside the edge; a filled box is a band too wide to have an inner edge.
        kind.w = data.y > 0.0 ? data.y / 16.0 : 8000.0;
    } else if (is.y > 0.5) {
        place = vec4((data.xy + (corner * 0.5 + 0.5) * data.zw) / atlas_layout.x, 0.0, 0.0);
        shape = vec4(0.0, 0.0, 0.0, 1.0);
    } else {
        // The copy is chosen here, once, where a mipmap would be chosen again for every pixel.
        vec2 texels_per_pixel = data.zw * pixel / (2.0 * abs(half_size) + 0.001);
        vec2 smaller = step(vec2(2.0, 4.0), vec2(max(texels_per_pixel.x, texels_per_pixel.y)));
        vec2 origin = smaller.yx * atlas_layout * vec2(0.5, 1.0);
        float size = 1.0 - dot(smaller, vec2(0.5, 0.25));
        // Leave out as much of the sprite's clear margin as this copy's filtering doesn't reach.
        float margin = mix(2.5 - dot(smaller, vec2(0.5, 1.5)), LIGHT_MARGIN, is.w);
        vec2 trimmed = corner * (1.0 - 2.0 * margin / data.zw);
        local = trimmed * half_size;
        place = vec4((origin + (data.xy + (trimmed * 0.5 + 0.5) * data.zw) * size) / atlas_layout.x, corner);
        shape = vec4(0.0, 0.0, 0.0, 1.0);
    }
    vec2 turn = vec2(cos(angle), sin(angle));
    vec2 at = middle + vec2(local.x * turn.x - local.y * turn.y, local.x * turn.y + local.y * turn.x);
    gl_Position = vec4(at.x / view.x * 2.0 - 1.0, 1.0 - at.y / view.y * 2.0, 0.0, 1.0);
    color = tint / 255.0 * (style.z == 1.0 ? 0.5 - 0.5 * corner.y : 1.0);
}
