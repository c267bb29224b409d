#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D atlas;

varying vec4 color; // premultiplied, as the atlas is
varying vec4 place; // in the atlas, and from the quad's middle
varying vec4 shape;
varying vec4 kind; // dyed, glyph, box; then how white to flash, or a box's outline width
varying float mip_bias;

void main() {
    vec4 texel = texture2D(atlas, place.xy, mip_bias);
    if (kind.z > 0.5) {
        vec2 outside = abs(place.zw) - shape.xy;
        float edge = length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - shape.z;
        vec2 cover = smoothstep(-0.5, 0.5, vec2(-edge, -edge - kind.w) / shape.w);
        gl_FragColor = color * (cover.x - cover.y);
    } else if (kind.y > 0.5) {
        gl_FragColor = color * clamp((texel.a - shape.x) * shape.y + 0.5, 0.0, 1.0);
    } else if (kind.x > 0.5) {
        // Red takes the tint; white and black stay as they are.
        gl_FragColor = vec4(texel.g * color.a + (texel.r - texel.g) * color.rgb, texel.a * color.a);
    } else {
        vec4 tinted = texel * color;
        // Outlines are the last to whiten, so a creature under fire keeps its shape.
        float flash = kind.w * mix(min(texel.b * 1.6, 1.0), 1.0, kind.w * kind.w);
        gl_FragColor = vec4(mix(tinted.rgb, tinted.aaa, flash), tinted.a);
    }
}
