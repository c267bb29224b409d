//! The window's events, in the order that they came.
//!
//! Asking which keys are down once a frame would miss a tap, or lose the order of two.

use glam::{Vec2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use crate::game::input::{DeviceEvent, Phase, Pointer};
use crate::game::platform;

/// Windows and browsers count about this much for one notch of a wheel, where X11 counts 1.
const WHEEL_UNITS_PER_NOTCH: f32 = 100.0;
/// Focus that is lost and regained within a frame shorter than this is ignored.
const FLICKER_SECONDS: f32 = 0.25;

pub struct EventQueue {
    subscriber: usize,
    queue: Vec<DeviceEvent>,
}

impl EventQueue {
    pub fn subscribe() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self { subscriber: register_input_subscriber(), queue: Vec::new() }
    }

    /// Everything that has happened since the last call, which was `seconds` ago.
    pub fn drain(&mut self, seconds: f32) -> impl Iterator<Item = DeviceEvent> {
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
        if seconds < FLICKER_SECONDS {
            drop_focus_flicker(&mut self.queue);
        }
        self.queue.drain(..)
    }

    fn push_pointer(&mut self, finger: Option<u64>, phase: Phase, physical: Vec2) {
        self.queue.push(DeviceEvent::Pointer(Pointer { finger, phase, at: physical / window::dpi_scale() }));
    }
}

/// X11 takes focus away and gives it straight back when it passes from the pointer to the window.
fn drop_focus_flicker(events: &mut Vec<DeviceEvent>) {
    const FLICKER: [DeviceEvent; 2] = [DeviceEvent::Focus(false), DeviceEvent::Focus(true)];
    while let Some(index) = events.windows(2).position(|pair| pair == FLICKER) {
        events.remove(index);
    }
}

impl EventHandler for EventQueue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, repeat: bool) {
        self.queue.push(DeviceEvent::KeyDown { code: platform::translate_key(code), repeat });
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.queue.push(DeviceEvent::KeyUp(platform::translate_key(code)));
    }

    fn char_event(&mut self, letter: char, _: KeyMods, _: bool) {
        self.queue.push(DeviceEvent::Typed(letter));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push_pointer(None, Phase::Moved, vec2(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.push_pointer(None, Phase::Down, vec2(x, y)),
            MouseButton::Right => self.queue.push(DeviceEvent::RightClick),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push_pointer(None, Phase::Up, vec2(x, y));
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
        self.push_pointer(Some(id), phase, vec2(x, y));
    }

    fn window_minimized_event(&mut self) {
        self.queue.push(DeviceEvent::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.queue.push(DeviceEvent::Focus(true));
    }
}

#[cfg(test)]
mod tests {
    use super::DeviceEvent::Focus;
    use super::*;

    #[test]
    fn only_a_loss_of_focus_that_lasts_is_kept() {
        let mut events = vec![Focus(false), Focus(false), Focus(true), Focus(false)];
        drop_focus_flicker(&mut events);
        assert_eq!(events, [Focus(true), Focus(false)]);
    }
}
