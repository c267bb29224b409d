//! The water shader's settings, and its side of the renderer.

use super::gl::{Shader, Square, WHOLE_TARGET, blended, to_clip_space};
use super::noise;
use super::picture::PictureRenderer;
use crate::game::sim::Place;
use crate::game::view::Quality;
use macroquad::miniquad::*;
use macroquad::prelude::{Color, Rect, Vec2};

const SHADER: Shader = Shader {
    vertex: include_str!("../../../../assets/shaders/water.vert"),
    fragment: include_str!("../../../../assets/shaders/water.frag"),
    textures: &["noise"],
    uniforms: &[
        ("quad", UniformType::Float4),
        ("floor_area", UniformType::Float4),
        ("the_state", UniformType::Float4),
        ("the_lamp", UniformType::Float4),
        ("the_shade", UniformType::Float4),
        ("pixels", UniformType::Float2),
    ],
};

/// Everything in the shader repeats after these, so a long run loses no precision.
const TIME_PERIOD: f32 = 3072.0;
const DISTANCE_PERIOD: f32 = 6144.0;

/// The floor has no detail finer than this many to a field pixel, however dense the screen is.
const MAX_PIXELS_PER_FIELD_PIXEL: f32 = 2.0;
/// A picture's sides are multiples of this, so that dragging the window's edge seldom makes a new one.
const SIZE_STEP: f32 = 8.0;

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

impl WaterQuad {
    /// The size of the picture that its floor is drawn into, in texels.
    fn picture_size(&self, density: f32, quality: Quality) -> Vec2 {
        let pixels = (self.in_window.size() * density).min(self.on_floor.size() * MAX_PIXELS_PER_FIELD_PIXEL);
        (pixels * quality.water_resolution() / SIZE_STEP).ceil().max(Vec2::ONE) * SIZE_STEP
    }
}

/// A floor is costly for each pixel, and blurred anyway. So it is drawn into a small picture, which is then stretched.
pub struct WaterRenderer {
    square: Square,
    /// One program for each place, so that no pixel pays for another place's look.
    pipelines: Vec<Pipeline>,
    noise: TextureId,
    /// One for each floor on the canvas: there are two while a stage fades into the next, and on the title.
    pictures: Vec<RenderPass>,
}

impl WaterRenderer {
    pub fn new(gl: &mut dyn RenderingBackend, square: Square) -> Result<Self, ShaderError> {
        let mut pipelines = Vec::new();
        for place in ["SHALLOWS", "KELP", "TRENCH", "AQUARIUM", "PLAIN"] {
            let shader = SHADER.compile(gl, place)?;
            let params = if place == "PLAIN" { blended() } else { PipelineParams::default() };
            pipelines.push(Square::pipeline(gl, shader, params));
        }
        let side = noise::SIDE as u32;
        let texture =
            TextureParams { width: side, height: side, wrap: TextureWrap::Repeat, ..TextureParams::default() };
        let noise = gl.new_texture_from_data_and_format(&noise::texels(), texture);
        Ok(Self { square, pipelines, noise, pictures: Vec::new() })
    }

    /// Draws each floor's picture. Call it outside any pass.
    pub fn prepare<'a>(
        &mut self,
        gl: &mut dyn RenderingBackend,
        quads: impl Iterator<Item = &'a WaterQuad>,
        density: f32,
        quality: Quality,
    ) {
        for (slot, quad) in quads.filter(|quad| quad.water.place.is_some()).enumerate() {
            let size = quad.picture_size(density, quality);
            let picture = self.picture(gl, slot, (size.x as u32, size.y as u32));
            gl.begin_pass(Some(picture), PassAction::Nothing);
            self.shade(gl, quad, WHOLE_TARGET, size, 1.0);
            gl.end_render_pass();
        }
    }

    /// Draws one of the quads that were prepared. `floors_drawn` keeps count of their pictures.
    pub fn draw(
        &self,
        gl: &mut dyn RenderingBackend,
        pictures: &PictureRenderer,
        quad: &WaterQuad,
        window: Vec2,
        density: f32,
        floors_drawn: &mut usize,
    ) {
        let target = to_clip_space(quad.in_window, window);
        if quad.water.place.is_none() {
            return self.shade(gl, quad, target, quad.in_window.size() * density, quad.opacity);
        }
        let texture = gl.render_pass_texture(self.pictures[*floors_drawn]);
        pictures.draw(gl, texture, target, quad.opacity);
        *floors_drawn += 1;
    }

    fn picture(&mut self, gl: &mut dyn RenderingBackend, slot: usize, (width, height): (u32, u32)) -> RenderPass {
        let size = self.pictures.get(slot).map(|&pass| gl.texture_size(gl.render_pass_texture(pass)));
        if size != Some((width, height)) {
            let texture = gl.new_render_texture(TextureParams { width, height, ..TextureParams::default() });
            let resized = gl.new_render_pass(texture, None);
            match self.pictures.get_mut(slot) {
                // This deletes its texture too.
                Some(pass) => gl.delete_render_pass(std::mem::replace(pass, resized)),
                None => self.pictures.push(resized),
            }
        }
        self.pictures[slot]
    }

    fn shade(&self, gl: &mut dyn RenderingBackend, quad: &WaterQuad, target: [f32; 4], pixels: Vec2, opacity: f32) {
        let WaterQuad { on_floor, water, .. } = quad;
        let program = match water.place {
            Some(Place::Shallows) => 0,
            Some(Place::Kelp) => 1,
            Some(Place::Trench) => 2,
            Some(Place::Aquarium) => 3,
            None => 4,
        };
        let uniforms = [
            target,
            [on_floor.center().x, on_floor.center().y, on_floor.w / 2.0, on_floor.h / 2.0],
            [water.seconds % TIME_PERIOD, water.scroll % DISTANCE_PERIOD, water.brightness, opacity],
            [water.lamp.x, water.lamp.y, water.lamp_radius, water.drift % DISTANCE_PERIOD],
            water.shade.into(),
            [pixels.x, pixels.y, 0.0, 0.0],
        ];
        self.square.draw(gl, &self.pipelines[program], self.noise, &uniforms);
    }
}
