//! Draws a texture that GL has rendered: the small picture of the water, or a copy of a whole frame.

use super::gl::{Shader, Square, blended};
use macroquad::miniquad::*;

const SHADER: Shader = Shader {
    vertex: include_str!("../../../../assets/shaders/picture.vert"),
    fragment: include_str!("../../../../assets/shaders/picture.frag"),
    textures: &["picture"],
    uniforms: &[("quad", UniformType::Float4), ("the_opacity", UniformType::Float1)],
};

pub struct PictureRenderer {
    square: Square,
    opaque: Pipeline,
    translucent: Pipeline,
}

impl PictureRenderer {
    pub fn new(gl: &mut dyn RenderingBackend, square: Square) -> Result<Self, ShaderError> {
        let shader = SHADER.compile(gl, "PICTURE")?;
        let [opaque, translucent] = [PipelineParams::default(), blended()].map(|it| Square::pipeline(gl, shader, it));
        Ok(Self { square, opaque, translucent })
    }

    /// `quad` is in clip space.
    pub fn draw(&self, gl: &mut dyn RenderingBackend, texture: TextureId, quad: [f32; 4], opacity: f32) {
        let pipeline = if opacity < 1.0 { &self.translucent } else { &self.opaque };
        self.square.draw(gl, pipeline, texture, &[quad[0], quad[1], quad[2], quad[3], opacity]);
    }
}
