// Compiled once for each kind of quad, with its name defined: software GL and many phones run every side of a branch.
// With none defined it draws any kind, for runs too small to be worth a draw call of their own.
uniform sampler2D atlas;
uniform sampler2D glyphs;

varying vec4 color; // premultiplied, as the atlas is
varying vec4 place; // in the atlas, and from the quad's middle
varying vec4 shape;
varying vec4 kind; // dyed, glyph, box; then how white to flash, or a box's outline width

vec4 flashed(vec4 texel) {
    vec4 tinted = texel * color;
    // Outlines are the last to whiten, so a creature under fire keeps its shape.
    float flash = kind.w * mix(min(texel.b * 1.6, 1.0), 1.0, kind.w * kind.w);
    return vec4(mix(tinted.rgb, tinted.aaa, flash), tinted.a);
}

// Red takes the tint; white and black stay as they are.
vec4 dyed(vec4 texel) {
    return vec4(texel.g * color.a + (texel.r - texel.g) * color.rgb, texel.a * color.a);
}

vec4 glyph() {
    return color * texture2D(glyphs, place.xy).a;
}

vec4 box() {
    vec2 outside = abs(place.zw) - shape.xy;
    float edge = length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - shape.z;
    vec2 cover = smoothstep(0.0, 1.0, 0.5 - vec2(edge, edge + kind.w) * shape.w);
    return color * (cover.x - cover.y);
}

// The gradient `soft` of marks.svg, which costs half as much to work out as to read from the atlas.
vec4 light() {
    vec3 slopes = vec3(1.0, 0.843, 0.35) - vec3(1.8, 1.171, 0.35) * length(place.zw);
    return color * max(max(slopes.x, slopes.y), max(slopes.z, 0.0));
}

void main() {
    vec4 texel = texture2D(atlas, place.xy);
#if defined(SPRITE)
    gl_FragColor = texel * color;
#elif defined(DYED)
    gl_FragColor = dyed(texel);
#elif defined(GLYPH)
    gl_FragColor = glyph();
#elif defined(BOX)
    gl_FragColor = box();
#elif defined(LIGHT)
    gl_FragColor = light();
#elif defined(FLASHED)
    gl_FragColor = flashed(texel);
#else
    gl_FragColor = kind.z > 0.5 ? box() : kind.y > 0.5 ? glyph() : kind.x > 0.5 ? dyed(texel) : flashed(texel);
#endif
}
