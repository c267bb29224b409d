// Compiled once with each of SHALLOWS, KELP, TRENCH, AQUARIUM and PLAIN defined.
// The floor's detail comes from a few reads of one small tiling texture.

// Red and blue are broad noise, green is a caustic web, and alpha is stones.
uniform sampler2D noise;
// Seconds, distance scrolled, brightness, opacity.
varying vec4 state;
// The position and radius of the player's light, and how far the current has carried things.
varying vec4 lamp;
// A colour, and how much of it to blend in. Plain water is that colour alone.
varying vec4 shade;
// Of the three waves that make the shafts of light, and of the dithering.
varying vec4 phases;
varying vec2 at;
varying vec2 across;

vec4 tile(vec2 point, float period) {
    return texture2D(noise, point / period);
}

float caustics(vec2 point, float time) {
    vec2 sway = tile(point + time * vec2(16.0, 8.0), 512.0).rb - 0.5;
    float near = tile(point + sway * 74.0 + time * vec2(4.0, -2.0), 512.0).g;
    float far = tile(point.yx - sway * 52.0 + time * vec2(-3.0, 6.0), 384.0).g;
    return near * (0.5 + far) + 0.3 * far;
}

// Light slanting down from the surface. It doesn't scroll, so it reads as far above the floor.
float shafts(float spread) {
    float slant = at.x + at.y * (0.34 - at.x * 0.0003);
    // Three waves that slide past each other. They fill most of a wide window, so they read no texture.
    vec3 wave = abs(fract(slant * (vec3(1.9, 3.3, 7.7) / spread) + phases.xyz) * 2.0 - 1.0);
    float bands = 0.19 + dot(wave * wave * (3.0 - 2.0 * wave), vec3(0.3, 0.22, 0.1));
    return smoothstep(0.42, 0.85, bands) * clamp(1.0 - at.y / 840.0, 0.0, 1.0);
}

// Sand ridges: a long lit slope and a short shaded one.
float ridges(vec2 ground, vec4 broad, float spacing) {
    float wave = fract(ground.y / spacing + ground.x * 0.012 + broad.r * 4.2 + broad.b * 1.3);
    return smoothstep(0.0, 0.78, wave) - smoothstep(0.78, 1.0, wave) - 0.5;
}

void main() {
    float time = state.x;
    vec2 ground = vec2(at.x, at.y - state.y);
    vec4 broad = tile(ground, 1024.0);
    vec4 fine = tile(ground, 256.0);
    float depth = clamp(at.y / 640.0, 0.0, 1.0);
    vec3 color;

#if defined(SHALLOWS)
    float bank = smoothstep(0.22, 0.74, broad.b);
    color = mix(vec3(0.03, 0.32, 0.45), vec3(0.21, 0.45, 0.45), bank);
    color *= 1.0 + ridges(ground, broad, 25.6) * (0.05 + 0.10 * bank);
    color = mix(color, vec3(0.02, 0.25, 0.42), depth * 0.5);
    color += vec3(0.11, 0.15, 0.115) * caustics(vec2(at.x, at.y - state.y * 0.5), time) * (1.0 - 0.5 * depth);
    color += vec3(0.06, 0.085, 0.065) * shafts(620.0);
#elif defined(KELP)
    float rock = smoothstep(0.52, 0.6, broad.b + (fine.r - 0.5) * 0.25);
    vec3 silt = vec3(0.055, 0.215, 0.195) * (1.0 + ridges(ground, broad, 32.0) * 0.15);
    color = mix(silt, vec3(0.04, 0.17, 0.175) * (0.78 + 0.42 * fine.a), rock);
    float canopy = smoothstep(0.35, 0.7, tile(vec2(at.x - lamp.w * 0.25, at.y - state.y * 1.5) + time * 2.0, 512.0).r);
    color += vec3(0.04, 0.085, 0.045) * canopy * (0.25 + caustics(vec2(at.x - lamp.w * 0.5, ground.y), time));
    color = mix(color, vec3(0.01, 0.11, 0.14), depth * 0.4);
    color += vec3(0.13, 0.21, 0.10) * shafts(380.0);
#elif defined(TRENCH)
    float lit = 1.0 - smoothstep(0.15, 1.0, length(at - lamp.xy) / lamp.z);
    float stones = tile(ground + (fine.rb - 0.5) * 14.0, 512.0).a;
    color = vec3(0.01, 0.016, 0.045) + vec3(0.04, 0.085, 0.14) * (0.16 + lit) * (0.45 + stones * 0.7) * (0.5 + broad.r);
    // Mats of glowing life along the cracks in the rock.
    float mats = smoothstep(0.48, 0.72, broad.b) * (0.65 + 0.35 * sin(time * 0.7854 + broad.r * 19.0));
    color += mix(vec3(0.0, 0.27, 0.3), vec3(0.08, 0.1, 0.36), fine.b) * mats * (1.12 - smoothstep(0.05, 0.62, stones));
    float haze = tile(vec2(at.x + time * 4.0, at.y - state.y * 1.5), 512.0).r;
    color += vec3(0.025, 0.02, 0.075) * smoothstep(0.4, 0.9, haze);
#elif defined(AQUARIUM)
    color = mix(vec3(0.10, 0.37, 0.51), vec3(0.06, 0.22, 0.40), depth);
    color = mix(color, vec3(0.22, 0.42, 0.48), smoothstep(0.35, 0.75, broad.b) * 0.55);
    color *= 1.0 + ridges(ground, broad, 32.0) * 0.07;
    color += vec3(0.05, 0.085, 0.085) * caustics(at, time * 0.5) * (1.0 - 0.5 * depth);
    color += vec3(0.04, 0.065, 0.07) * shafts(620.0);
#else
    color = shade.rgb * (1.15 - 0.55 * depth + 0.7 * shafts(620.0));
#endif

#ifndef PLAIN
    color = mix(color * state.z * (1.0 - 0.2 * across.x * across.x), shade.rgb, shade.a);
#endif
    // Dithering hides the bands that dark gradients would show.
    color += (fract(phases.w) - 0.5) / 255.0;
    gl_FragColor = vec4(color, 1.0) * state.w;
}
