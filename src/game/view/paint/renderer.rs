//! Renders a canvas, with one instanced draw call for each run of quads that share a clip.

use super::Canvas;
use super::atlas::{self, ATLAS_SIDE};
use super::instance::Instance;
use super::water::WaterRenderer;
use macroquad::miniquad::*;
use macroquad::prelude::{QuadGl, Rect, Vec2};

/// The GPU's side of drawing. It needs macroquad's window to be open.
pub struct Renderer {
    pipeline: Pipeline,
    atlas: TextureId,
    corners: BufferId,
    indices: BufferId,
    /// One for each batch: WebGL 1 can't start a draw partway through a buffer.
    instance_buffers: Vec<BufferId>,
    water: WaterRenderer,
}

/// Runs `work` with the GL context, after drawing whatever macroquad itself has queued.
fn with_gl<R>(work: impl FnOnce(&mut dyn RenderingBackend, &QuadGl) -> R) -> R {
    // SAFETY: this aliases macroquad's context, which is sound while no other macroquad call runs.
    // `work` makes none but through what it is given, and the borrow ends with it.
    #[allow(unsafe_code)]
    let mut gl = unsafe { macroquad::window::get_internal_gl() };
    gl.flush();
    work(gl.quad_context, gl.quad_gl)
}

impl Renderer {
    /// Fails, with the cause, if the graphics driver can't do what the game needs.
    pub fn new() -> Result<Self, String> {
        with_gl(|gl, _| {
            if !gl.info().features.instancing {
                return Err("the graphics driver can't draw instances: OpenGL 3 or WebGL is needed".to_owned());
            }
            Self::create(gl).map_err(|error| format!("the graphics driver refused a shader: {error}"))
        })
    }

    /// The atlas's side, and its texels as premultiplied RGBA.
    pub fn atlas_texels() -> (u16, Vec<u8>) {
        (ATLAS_SIDE as u16, atlas::texels())
    }

    /// Draws over whatever macroquad has drawn: in the window, or in the active camera's target and at its scale.
    pub fn draw(&mut self, canvas: &Canvas) {
        self.upload(canvas);
        self.draw_uploaded(canvas);
    }

    /// The first half of [`Self::draw`]: hands the quads to the driver.
    pub fn upload(&mut self, canvas: &Canvas) {
        with_gl(|gl, _| {
            let runs = canvas.batches().map(|(_, instances)| instances).filter(|instances| !instances.is_empty());
            for (slot, instances) in runs.enumerate() {
                self.fill_buffer(gl, slot, instances);
            }
        });
    }

    /// The second half, for the canvas just uploaded: the draw calls.
    pub fn draw_uploaded(&self, canvas: &Canvas) {
        with_gl(|gl, macroquad| {
            let pass = macroquad.get_active_render_pass();
            let pixels = pass.map_or_else(window::screen_size, |pass| {
                let (width, height) = gl.texture_size(gl.render_pass_texture(pass));
                (width as f32, height as f32)
            });
            let density = pixels.0 * macroquad.get_projection_matrix().x_axis.x / 2.0;
            if density > 0.0 {
                self.submit(gl, canvas, pass, pixels.into(), density);
            }
        });
    }

    fn create(gl: &mut dyn RenderingBackend) -> Result<Self, ShaderError> {
        let over =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let params = PipelineParams { color_blend: Some(over), ..PipelineParams::default() };
        let source = ShaderSource::Glsl {
            vertex: include_str!("../../../../assets/shaders/sprite.vert"),
            fragment: include_str!("../../../../assets/shaders/sprite.frag"),
        };
        let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("view", UniformType::Float4)] };
        let shader = gl.new_shader(source, ShaderMeta { images: vec!["atlas".to_owned()], uniforms })?;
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
        let side = ATLAS_SIDE as u32;
        let texture = TextureParams { width: side, height: side, allocate_mipmaps: true, ..TextureParams::default() };
        let atlas = gl.new_texture_from_data_and_format(&atlas::texels(), texture);
        gl.texture_generate_mipmaps(atlas);
        gl.texture_set_min_filter(atlas, FilterMode::Linear, MipmapFilterMode::Nearest);
        let corners: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        Ok(Self {
            pipeline: gl.new_pipeline(&layouts, &attributes, shader, params),
            atlas,
            corners: gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, BufferSource::slice(&corners)),
            indices: gl.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&[0_u16, 1, 2, 0, 2, 3]),
            ),
            instance_buffers: Vec::new(),
            water: WaterRenderer::new(gl, params)?,
        })
    }

    fn submit(
        &self,
        gl: &mut dyn RenderingBackend,
        canvas: &Canvas,
        pass: Option<RenderPass>,
        pixels: Vec2,
        density: f32,
    ) {
        let window = pixels.max(Vec2::ONE) / density;
        let mut buffers = self.instance_buffers.iter();
        gl.begin_pass(pass, PassAction::Nothing);
        for (batch, instances) in canvas.batches() {
            let clip = batch.clip.unwrap_or(Rect::new(0.0, 0.0, window.x, window.y));
            let low = (clip.point() * density).round().clamp(Vec2::ZERO, pixels);
            let high = ((clip.point() + clip.size()) * density).round().min(pixels).max(low);
            gl.apply_scissor_rect(
                low.x as i32,
                (pixels.y - high.y) as i32,
                (high.x - low.x) as i32,
                (high.y - low.y) as i32,
            );
            if let Some(water) = &batch.water {
                self.water.draw(gl, self.corners, self.indices, water, window);
            }
            if !instances.is_empty()
                && let Some(&buffer) = buffers.next()
            {
                gl.apply_pipeline(&self.pipeline);
                gl.apply_bindings_from_slice(&[self.corners, buffer], self.indices, &[self.atlas]);
                gl.apply_uniforms(UniformsSource::table(&[window.x, window.y, density, ATLAS_SIDE as f32]));
                gl.draw(0, 6, instances.len() as i32);
            }
        }
        gl.end_render_pass();
    }

    fn fill_buffer(&mut self, gl: &mut dyn RenderingBackend, slot: usize, instances: &[Instance]) {
        let room = self.instance_buffers.get(slot).map(|&buffer| gl.buffer_size(buffer));
        if room.is_none_or(|bytes| bytes < size_of_val(instances)) {
            let capacity = BufferSource::empty::<Instance>(instances.len().next_power_of_two().max(1024));
            let larger = gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, capacity);
            match self.instance_buffers.get_mut(slot) {
                Some(buffer) => gl.delete_buffer(std::mem::replace(buffer, larger)),
                None => self.instance_buffers.push(larger),
            }
        }
        gl.buffer_update(self.instance_buffers[slot], BufferSource::slice(instances));
    }
}
