//! What the renderer's parts share: the GL context, the square that they all draw, and how shaders are compiled.

use macroquad::miniquad::*;
use macroquad::prelude::{QuadGl, Rect, Vec2, vec2};

/// Texture coordinates need more than the 10 bits that `mediump` has on phones.
const PRECISION: &str =
    "#ifdef GL_FRAGMENT_PRECISION_HIGH\nprecision highp float;\n#else\nprecision mediump float;\n#endif";

/// Runs `work` with the GL context, after drawing whatever macroquad itself has queued.
pub fn with_gl<R>(work: impl FnOnce(&mut dyn RenderingBackend, &QuadGl) -> R) -> R {
    // SAFETY: this aliases macroquad's context, which is sound while no other macroquad call runs.
    // `work` makes none but through what it is given, and the borrow ends with it.
    #[allow(unsafe_code)]
    let mut gl = unsafe { macroquad::window::get_internal_gl() };
    gl.flush();
    work(gl.quad_context, gl.quad_gl)
}

/// A square from -1 to 1, which the vertex shaders know as `corner`.
#[derive(Clone, Copy)]
pub struct Square {
    pub corners: BufferId,
    pub indices: BufferId,
}

impl Square {
    pub fn new(gl: &mut dyn RenderingBackend) -> Self {
        let corners: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let indices = [0_u16, 1, 2, 0, 2, 3];
        Self {
            corners: gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, BufferSource::slice(&corners)),
            indices: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&indices)),
        }
    }

    /// A pipeline whose only attribute is `corner`.
    pub fn pipeline(gl: &mut dyn RenderingBackend, shader: ShaderId, params: PipelineParams) -> Pipeline {
        gl.new_pipeline(
            &[BufferLayout::default()],
            &[VertexAttribute::new("corner", VertexFormat::Float2)],
            shader,
            params,
        )
    }

    pub fn draw<U>(self, gl: &mut dyn RenderingBackend, pipeline: &Pipeline, texture: TextureId, uniforms: &U) {
        gl.apply_pipeline(pipeline);
        gl.apply_bindings_from_slice(&[self.corners], self.indices, &[texture]);
        gl.apply_uniforms(UniformsSource::table(uniforms));
        gl.draw(0, 6, 1);
    }
}

/// Two files of `assets/shaders/`, and the names of their inputs.
pub struct Shader {
    pub vertex: &'static str,
    pub fragment: &'static str,
    pub textures: &'static [&'static str],
    pub uniforms: &'static [(&'static str, UniformType)],
}

impl Shader {
    /// Compiles it with the macro `variant` defined in the fragment shader.
    pub fn compile(&self, gl: &mut dyn RenderingBackend, variant: &str) -> Result<ShaderId, ShaderError> {
        let vertex = &format!("#version 100\n{}", self.vertex);
        let fragment = &format!("#version 100\n#define {variant}\n{PRECISION}\n{}", self.fragment);
        let uniforms = self.uniforms.iter().map(|&(name, kind)| UniformDesc::new(name, kind)).collect();
        let images = self.textures.iter().map(|&name| name.to_owned()).collect();
        let meta = ShaderMeta { images, uniforms: UniformBlockLayout { uniforms } };
        gl.new_shader(ShaderSource::Glsl { vertex, fragment }, meta)
    }
}

/// Blends premultiplied colours over what is there.
pub fn blended() -> PipelineParams {
    let over = BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    PipelineParams { color_blend: Some(over), ..PipelineParams::default() }
}

/// All of the target, as [`to_clip_space`] gives it.
pub const WHOLE_TARGET: [f32; 4] = [0.0, 0.0, 1.0, -1.0];

/// A rectangle's middle and half size in clip space.
pub fn to_clip_space(rect: Rect, window: Vec2) -> [f32; 4] {
    let middle = (rect.center() / window * 2.0 - 1.0) * vec2(1.0, -1.0);
    [middle.x, middle.y, rect.w / window.x, -rect.h / window.y]
}
