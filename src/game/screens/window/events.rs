//! The window's events, in the order that they came.
//!
//! Asking which keys are down once a frame would miss a tap, or lose the order of two.

use glam::{Vec2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use crate::game::input::{DeviceEvent, Phase, Pointer};

/// Windows and browsers count about this much for one notch of a wheel, where X11 counts 1.
const WHEEL_UNITS_PER_NOTCH: f32 = 100.0;

pub struct Events {
    subscriber: usize,
    queue: Vec<DeviceEvent>,
}

impl Events {
    pub fn subscribe() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self { subscriber: register_input_subscriber(), queue: Vec::new() }
    }

    /// Everything that has happened since the last call.
    pub fn drain(&mut self) -> impl Iterator<Item = DeviceEvent> {
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
        self.queue.drain(..)
    }

    fn point(&mut self, finger: Option<u64>, phase: Phase, physical: Vec2) {
        self.queue.push(DeviceEvent::Pointer(Pointer { finger, phase, at: physical / window::dpi_scale() }));
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, repeat: bool) {
        self.queue.push(DeviceEvent::KeyDown { code, repeat });
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.queue.push(DeviceEvent::KeyUp(code));
    }

    fn char_event(&mut self, letter: char, _: KeyMods, _: bool) {
        self.queue.push(DeviceEvent::Typed(letter));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(None, Phase::Moved, vec2(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.point(None, Phase::Down, vec2(x, y)),
            MouseButton::Right => self.queue.push(DeviceEvent::RightClick),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(None, Phase::Up, vec2(x, y));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.queue.push(DeviceEvent::Wheel(if y.abs() == 1.0 { y } else { y / WHEEL_UNITS_PER_NOTCH }));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.point(Some(id), phase, vec2(x, y));
    }

    fn window_minimized_event(&mut self) {
        self.queue.push(DeviceEvent::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.queue.push(DeviceEvent::Focus(true));
    }
}
