// Stretches a texture over a quad.
uniform sampler2D picture;

varying vec2 at;
varying float opacity;

void main() {
    gl_FragColor = vec4(texture2D(picture, at).rgb, 1.0) * opacity;
}
