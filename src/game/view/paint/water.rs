//! The water shader's settings, and its side of the renderer.

use super::noise;
use crate::game::sim::Place;
use macroquad::miniquad::*;
use macroquad::prelude::{Color, Rect, Vec2, vec2};

/// Everything in the shader repeats after these, so a long run loses no precision.
const TIME_PERIOD: f32 = 3072.0;
const DISTANCE_PERIOD: f32 = 6144.0;

/// The water at one moment. Lengths are in field pixels.
#[derive(Clone, Copy, Debug)]
pub struct Water {
    /// `None` is open water in the colour of `shade`, with no floor. It costs a fraction as much to draw.
    pub place: Option<Place>,
    pub seconds: f32,
    /// How far the floor has moved down.
    pub scroll: f32,
    /// 1, or less to dim it.
    pub brightness: f32,
    /// Laid over it, by its alpha.
    pub shade: Color,
    /// The middle and radius of the light in the trench.
    pub lamp: Vec2,
    pub lamp_radius: f32,
    /// How far the current has carried things to the right.
    pub drift: f32,
}

/// A rectangle of water on a canvas.
#[derive(Debug)]
pub struct WaterQuad {
    pub in_window: Rect,
    pub on_floor: Rect,
    pub opacity: f32,
    pub water: Water,
}

/// One program for each place, so that no pixel pays for another place's look.
pub struct WaterRenderer {
    pipelines: Vec<Pipeline>,
    noise: TextureId,
}

impl WaterRenderer {
    pub fn new(gl: &mut dyn RenderingBackend, params: PipelineParams) -> Result<Self, ShaderError> {
        let mut pipelines = Vec::new();
        for place in ["SHALLOWS", "KELP", "TRENCH", "AQUARIUM", "PLAIN"] {
            let fragment =
                &format!("#version 100\n#define {place}\n{}", include_str!("../../../../assets/shaders/water.frag"));
            let vertex = include_str!("../../../../assets/shaders/water.vert");
            let uniforms = ["quad", "floor_area", "state", "lamp", "shade"]
                .map(|name| UniformDesc::new(name, UniformType::Float4))
                .into();
            let meta = ShaderMeta { images: vec!["noise".to_owned()], uniforms: UniformBlockLayout { uniforms } };
            let shader = gl.new_shader(ShaderSource::Glsl { vertex, fragment }, meta)?;
            let corner = VertexAttribute::new("corner", VertexFormat::Float2);
            pipelines.push(gl.new_pipeline(&[BufferLayout::default()], &[corner], shader, params));
        }
        let side = noise::SIDE as u32;
        let texture =
            TextureParams { width: side, height: side, wrap: TextureWrap::Repeat, ..TextureParams::default() };
        Ok(Self { pipelines, noise: gl.new_texture_from_data_and_format(&noise::texels(), texture) })
    }

    pub fn draw(
        &self,
        gl: &mut dyn RenderingBackend,
        corners: BufferId,
        indices: BufferId,
        quad: &WaterQuad,
        window: Vec2,
    ) {
        let WaterQuad { in_window, on_floor, opacity, water } = quad;
        let middle = (in_window.center() / window * 2.0 - 1.0) * vec2(1.0, -1.0);
        let program = match water.place {
            Some(Place::Shallows) => 0,
            Some(Place::Kelp) => 1,
            Some(Place::Trench) => 2,
            Some(Place::Aquarium) => 3,
            None => 4,
        };
        gl.apply_pipeline(&self.pipelines[program]);
        gl.apply_bindings_from_slice(&[corners], indices, &[self.noise]);
        gl.apply_uniforms(UniformsSource::table(&[
            [middle.x, middle.y, in_window.w / window.x, -in_window.h / window.y],
            [on_floor.center().x, on_floor.center().y, on_floor.w / 2.0, on_floor.h / 2.0],
            [water.seconds % TIME_PERIOD, water.scroll % DISTANCE_PERIOD, water.brightness, *opacity],
            [water.lamp.x, water.lamp.y, water.lamp_radius, water.drift % DISTANCE_PERIOD],
            water.shade.into(),
        ]));
        gl.draw(0, 6, 1);
    }
}
