//! The parts of the overlay that need macroquad's window: polling input, the clipboard and drawing.

use hecs::World;
use macroquad::prelude::*;

use super::panel::DESIGN_SIZE;
use super::render::Renderer;
use super::source::{Source, Standalone};
use super::{Device, Input, Mode, Overlay, system};
use crate::{Pool, Runtime, Scheduler};

impl Overlay {
    /// Handles the keyboard, mouse and touch, reads the runtime, and draws along the right of the window.
    ///
    /// Call it once a frame, after the game has drawn; the camera is left as it was. A game that wants other keys or
    /// another place calls [`input`](Self::input), [`lay_out`](Self::lay_out) and [`draw`](Self::draw) instead.
    pub fn show<S>(&mut self, runtime: &Runtime<S>) {
        self.show_source(runtime);
    }

    /// [`show`](Self::show) for a game that has no [`Runtime`]. `world` is the one that `pool` is used with.
    ///
    /// History and rates use the scheduler's time, so a game with only a pool passes an empty one, and ticks it.
    pub fn show_standalone<S>(&mut self, world: &World, pool: &Pool, scheduler: &Scheduler<S>) {
        self.show_source(&Standalone { world, pool, scheduler });
    }

    fn show_source(&mut self, source: &impl Source) {
        if is_key_pressed(KeyCode::F3) || is_key_pressed(KeyCode::GraveAccent) {
            self.set_mode(match self.mode {
                Mode::Off => Mode::Compact,
                Mode::Compact => Mode::Full,
                Mode::Full => Mode::Off,
            });
        }
        if self.mode == Mode::Off {
            return;
        }
        self.poll();
        if !self.stats.frames_are_split {
            self.stats.add_frame([0.0, get_frame_time()]);
        }
        let width = (DESIGN_SIZE.x * (screen_height() / DESIGN_SIZE.y).max(1.0)).min(screen_width());
        self.lay_out_source(source, Rect::new(screen_width() - width, 0.0, width, screen_height()));
        push_camera_state();
        set_default_camera();
        self.draw();
        pop_camera_state();
    }

    /// Draws what was last laid out, through the current camera, whose units should be logical pixels.
    pub fn draw(&mut self) {
        if let Some(text) = self.to_copy.take() {
            system::copy(&text);
            info!("{}", text);
        }
        if !self.list.fills.is_empty() {
            Renderer::draw(&mut self.renderer, &self.list, screen_dpi_scale());
        }
    }

    fn poll(&mut self) {
        if !touches().is_empty() {
            self.set_device(Device::Touch);
        } else if !get_keys_pressed().is_empty() {
            self.set_device(Device::Keyboard);
        }
        for key in get_keys_pressed() {
            self.input(Input::Key(key));
        }
        let mouse = Vec2::from(mouse_position());
        let phases = [
            is_mouse_button_pressed(MouseButton::Left).then_some(Input::Press(mouse)),
            is_mouse_button_down(MouseButton::Left).then_some(Input::Drag(mouse)),
            is_mouse_button_released(MouseButton::Left).then_some(Input::Release),
        ];
        phases.into_iter().flatten().for_each(|input| _ = self.input(input));
        let (_, turn) = mouse_wheel();
        self.input(Input::Wheel(mouse, system::wheel_notches(turn)));
        // Touches arrive as mouse events, unless the game has turned that off.
        if !is_simulating_mouse_with_touch()
            && let [touch] = &touches()[..]
        {
            let at = touch.position / screen_dpi_scale();
            self.input(match touch.phase {
                TouchPhase::Started => Input::Press(at),
                TouchPhase::Ended => Input::Release,
                _ => Input::Drag(at),
            });
        }
    }
}
