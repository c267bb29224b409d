//! Draws sprites, glyphs and boxes as instances of one square.

use super::atlas::{self, ATLAS_SIDE, SMALL_COPIES_ROW};
use super::gl::{Shader, Square, blended};
use super::glyphs::{self, GlyphTexture};
use super::instance::{Call, Instance, Instances, Kind};
use macroquad::miniquad::*;
use macroquad::prelude::Vec2;
use std::f32::consts::TAU;
use std::ops::Range;

const SHADER: Shader = Shader {
    vertex: include_str!("../../../../assets/shaders/sprite.vert"),
    fragment: include_str!("../../../../assets/shaders/sprite.frag"),
    textures: &["atlas", "glyphs"],
    uniforms: &[("view", UniformType::Float3), ("atlas_layout", UniformType::Float2)],
};
/// In the order of `Kind`, and then the one for any kind.
const VARIANTS: [&str; 8] = ["SPRITE", "DYED", "GLYPH", "BOX", "LIGHT", "FLASHED", "BOX", "MIXED"];
// The vertex shader has one side for both textures.
const _: () = assert!(glyphs::SIDE == ATLAS_SIDE);
/// The sides of the band that hollow boxes are drawn with. The vertex shader counts on this number.
const BAND_SIDES: u16 = 16;

pub struct QuadRenderer {
    square: Square,
    /// Vertices and indices.
    band: (BufferId, BufferId),
    pipelines: Vec<Pipeline>,
    atlas: TextureId,
    glyphs: GlyphTexture,
    calls: Vec<Call>,
    /// One for each call: WebGL 1 can't start a draw partway through a buffer.
    buffers: Vec<BufferId>,
}

impl QuadRenderer {
    pub fn new(gl: &mut dyn RenderingBackend, square: Square) -> Result<Self, ShaderError> {
        let layouts =
            [BufferLayout::default(), BufferLayout { step_func: VertexStep::PerInstance, ..BufferLayout::default() }];
        let attributes = [
            VertexAttribute::with_buffer("corner", VertexFormat::Float2, 0),
            VertexAttribute::with_buffer("middle", VertexFormat::Float2, 1),
            VertexAttribute::with_buffer("half_size", VertexFormat::Float2, 1),
            VertexAttribute::with_buffer("angle", VertexFormat::Float1, 1),
            VertexAttribute::with_buffer("data", VertexFormat::Short4, 1),
            VertexAttribute::with_buffer("tint", VertexFormat::Byte4, 1),
            VertexAttribute::with_buffer("style", VertexFormat::Byte4, 1),
        ];
        let mut pipelines = Vec::new();
        for variant in VARIANTS {
            let shader = SHADER.compile(gl, variant)?;
            pipelines.push(gl.new_pipeline(&layouts, &attributes, shader, blended()));
        }
        let side = ATLAS_SIDE as u32;
        let texture = TextureParams { width: side, height: side, ..TextureParams::default() };
        let atlas = gl.new_texture_from_data_and_format(&atlas::texels(), texture);
        Ok(Self {
            square,
            band: band(gl),
            pipelines,
            atlas,
            glyphs: GlyphTexture::new(gl),
            calls: Vec::new(),
            buffers: Vec::new(),
        })
    }

    /// Splits each of `batches` into draw calls, and hands their quads to the driver.
    pub fn upload(
        &mut self,
        gl: &mut dyn RenderingBackend,
        instances: &Instances,
        batches: impl Iterator<Item = Range<usize>>,
        density: f32,
    ) {
        self.calls.clear();
        batches.for_each(|batch| instances.plan_calls(batch, &mut self.calls));
        let with_text = self.calls.iter().filter(|call| call.may_have_glyphs());
        let mut with_text = self.glyphs.find_images(gl, with_text.map(|call| &instances[call.range.clone()]), density);
        for (slot, call) in self.calls.iter().enumerate() {
            let mut quads = &instances[call.range.clone()];
            if call.may_have_glyphs() {
                (quads, with_text) = with_text.split_at(quads.len());
            }
            let room = self.buffers.get(slot).map(|&buffer| gl.buffer_size(buffer));
            if room.is_none_or(|bytes| bytes < size_of_val(quads)) {
                let capacity = BufferSource::empty::<Instance>(quads.len().next_power_of_two().max(256));
                let larger = gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, capacity);
                match self.buffers.get_mut(slot) {
                    Some(buffer) => gl.delete_buffer(std::mem::replace(buffer, larger)),
                    None => self.buffers.push(larger),
                }
            }
            gl.buffer_update(self.buffers[slot], BufferSource::slice(quads));
        }
    }

    /// Draws one of the batches that were uploaded.
    pub fn draw(&self, gl: &mut dyn RenderingBackend, batch: Range<usize>, window: Vec2, density: f32) {
        let uniforms = [window.x, window.y, density, ATLAS_SIDE as f32, SMALL_COPIES_ROW as f32];
        for (call, &buffer) in self.calls.iter().zip(&self.buffers).filter(|(it, _)| batch.contains(&it.range.start)) {
            gl.apply_pipeline(&self.pipelines[call.kind.map_or(VARIANTS.len() - 1, |kind| kind as usize)]);
            let ((corners, indices), index_count) = match call.kind {
                Some(Kind::Hollow) => (self.band, 6 * i32::from(BAND_SIDES)),
                _ => ((self.square.corners, self.square.indices), 6),
            };
            gl.apply_bindings_from_slice(&[corners, buffer], indices, &[self.atlas, self.glyphs.id]);
            gl.apply_uniforms(UniformsSource::table(&uniforms));
            gl.draw(0, index_count, call.range.len() as i32);
        }
    }
}

/// A ring of quads. Each corner is a direction, 2 long on the inner edge and 3 on the outer, unlike any of the square's.
fn band(gl: &mut dyn RenderingBackend) -> (BufferId, BufferId) {
    let directions =
        (0..BAND_SIDES).map(|side| Vec2::from_angle((f32::from(side) + 0.5) * TAU / f32::from(BAND_SIDES)));
    let corners = Vec::from_iter(directions.flat_map(|out| [out * 2.0, out * 3.0]).map(<[f32; 2]>::from));
    let quad = |side| [0, 1, 3, 0, 3, 2].map(|corner| (2 * side + corner) % (2 * BAND_SIDES));
    let indices = Vec::from_iter((0..BAND_SIDES).flat_map(quad));
    (
        gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, BufferSource::slice(&corners)),
        gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&indices)),
    )
}
