//! macroquad's default material, but with texture coordinates precise enough for text.
//!
//! The default's are `lowp`, which on many phones is too coarse to tell the atlas's texels apart.

use std::cell::LazyCell;

use macroquad::material::{Material, MaterialParams, load_material};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Model;
uniform mat4 Projection;
varying vec2 uv;
varying vec4 color;
void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    color = color0 / 255.0;
    uv = texcoord;
}";

const FRAGMENT: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D Texture;
varying vec2 uv;
varying vec4 color;
void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}";

/// `None` if the driver refuses it, which leaves the default.
pub fn precise_material() -> Option<&'static Material> {
    thread_local! {
        // Never dropped: macroquad draws at the end of the frame, and an overlay may be gone by then.
        static MATERIAL: LazyCell<Option<&'static Material>> = LazyCell::new(|| Some(Box::leak(Box::new(load()?))));
    }
    MATERIAL.with(|material| **material)
}

fn load() -> Option<Material> {
    // Metal panics at GLSL, and its default is precise already.
    #[cfg(target_vendor = "apple")]
    if macroquad::miniquad::window::apple_gfx_api() == macroquad::miniquad::conf::AppleGfxApi::Metal {
        return None;
    }
    let alpha = BlendValue::SourceAlpha;
    let over = BlendState::new(Equation::Add, BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha));
    let pipeline_params = PipelineParams { color_blend: Some(over), ..PipelineParams::default() };
    let source = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
    load_material(source, MaterialParams { pipeline_params, ..MaterialParams::default() }).ok()
}
