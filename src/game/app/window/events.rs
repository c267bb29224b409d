//! The window's events, in the order that they came.
//!
//! Asking which keys are down once a frame would miss a tap, or lose the order of two.

use glam::{Vec2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::game::input::{DeviceEvent, Phase, Pointer};
use crate::game::platform;
use crate::overlay::system::wheel_notches;

/// Focus that is lost and regained within a frame shorter than this is ignored.
const FLICKER_SECONDS: f32 = 0.25;

pub struct EventQueue {
    subscriber: usize,
    queue: Vec<DeviceEvent>,
    letter_comes_first: bool,
    /// Where the mouse last was, while its left button is down.
    drag: Option<Vec2>,
}

impl EventQueue {
    pub fn subscribe() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        let letter_comes_first = platform::sends_letter_before_key();
        Self { subscriber: register_input_subscriber(), queue: Vec::new(), letter_comes_first, drag: None }
    }

    /// Everything that has happened since the last call, which was `seconds` ago.
    pub fn drain(&mut self, seconds: f32) -> impl Iterator<Item = DeviceEvent> {
        let (subscriber, was_dragging) = (self.subscriber, self.drag.is_some());
        repeat_all_miniquad_input(self, subscriber);
        if macroquad::input::is_mouse_button_down(MouseButton::Left) {
            self.take_back_release();
        }
        if self.drag.is_some() != was_dragging {
            platform::capture_mouse(!was_dragging);
        }
        if seconds < FLICKER_SECONDS {
            drop_focus_flicker(&mut self.queue);
        }
        self.queue.drain(..)
    }

    fn push_mouse(&mut self, phase: Phase, at: Vec2) {
        let is_held = phase == Phase::Down || (phase == Phase::Moved && self.drag.is_some());
        self.drag = is_held.then_some(at);
        self.queue.push(DeviceEvent::Pointer(Pointer { finger: None, phase, at }));
    }

    fn cancel_drag(&mut self) {
        if let Some(at) = self.drag {
            self.push_mouse(Phase::Cancelled, at);
        }
    }

    /// When the mouse comes back into an X11 window, macroquad reports a release of the button that is still held.
    fn take_back_release(&mut self) {
        let last_change = self.queue.iter_mut().rev().find_map(|event| match event {
            DeviceEvent::Pointer(pointer) if pointer.finger.is_none() && pointer.phase != Phase::Moved => Some(pointer),
            _ => None,
        });
        if let Some(pointer) = last_change.filter(|pointer| pointer.phase == Phase::Up) {
            (pointer.phase, self.drag) = (Phase::Moved, Some(pointer.at));
        }
    }
}

fn logical(x: f32, y: f32) -> Vec2 {
    vec2(x, y) / platform::pixel_density()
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

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        use KeyCode::{LeftAlt, LeftControl, RightAlt, RightControl};
        // Some systems count a modifier as held in its own press.
        let is_chord =
            (held.ctrl || held.alt || held.logo) && ![LeftControl, RightControl, LeftAlt, RightAlt].contains(&code);
        let code = platform::translate_key(code);
        self.queue.push(if is_chord {
            DeviceEvent::Chord { code, repeat }
        } else {
            DeviceEvent::KeyDown { code, repeat }
        });
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        const SHIFTS: [KeyCode; 2] = [KeyCode::LeftShift, KeyCode::RightShift];
        // With both Shifts down, Windows and its browsers report only the last release.
        if SHIFTS.contains(&code) && !held.shift {
            return self.queue.extend(SHIFTS.map(DeviceEvent::KeyUp));
        }
        self.queue.push(DeviceEvent::KeyUp(platform::translate_key(code)));
    }

    fn char_event(&mut self, letter: char, _: KeyMods, _: bool) {
        if self.letter_comes_first {
            self.queue.push(DeviceEvent::Typed(letter));
        } else if let Some(DeviceEvent::KeyDown { .. } | DeviceEvent::Chord { .. }) = self.queue.last() {
            self.queue.insert(self.queue.len() - 1, DeviceEvent::Typed(letter));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push_mouse(Phase::Moved, logical(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.push_mouse(Phase::Down, logical(x, y)),
            MouseButton::Right => self.queue.push(DeviceEvent::RightClick),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left if self.drag.is_some() => self.push_mouse(Phase::Up, logical(x, y)),
            // The mouse has come back into an X11 window with no button held. Nothing is heard from outside it.
            MouseButton::Unknown => self.cancel_drag(),
            _ => {}
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.queue.push(DeviceEvent::Wheel(wheel_notches(y)));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.queue.push(DeviceEvent::Pointer(Pointer { finger: Some(id), phase, at: logical(x, y) }));
    }

    fn window_minimized_event(&mut self) {
        if platform::has_lost_focus() {
            self.cancel_drag();
            self.queue.push(DeviceEvent::Focus(false));
        }
    }

    fn window_restored_event(&mut self) {
        self.queue.push(DeviceEvent::Focus(true));
    }
}

#[cfg(test)]
mod tests {
    use super::DeviceEvent::Focus;
    use super::*;

    fn queue(letter_comes_first: bool) -> EventQueue {
        EventQueue { subscriber: 0, queue: Vec::new(), letter_comes_first, drag: None }
    }

    #[test]
    fn a_letter_is_put_before_its_key_whichever_came_first() {
        let (mut x11, mut wayland, none) = (queue(true), queue(false), KeyMods::default());
        for letter in ['ф', 'ц'] {
            x11.char_event(letter, none, false);
            x11.key_down_event(KeyCode::Unknown, none, false);
            wayland.key_down_event(KeyCode::Unknown, none, false);
            wayland.char_event(letter, none, false);
        }
        assert_eq!(x11.queue[2], DeviceEvent::Typed('ц'));
        assert_eq!(wayland.queue, x11.queue);
    }

    #[test]
    fn the_last_shift_to_go_up_releases_both() {
        let mut events = queue(false);
        events.key_up_event(KeyCode::RightShift, KeyMods { shift: true, ..KeyMods::default() });
        assert_eq!(std::mem::take(&mut events.queue), [DeviceEvent::KeyUp(KeyCode::RightShift)]);
        events.key_up_event(KeyCode::RightShift, KeyMods::default());
        assert_eq!(events.queue, [KeyCode::LeftShift, KeyCode::RightShift].map(DeviceEvent::KeyUp));
    }

    #[test]
    fn only_a_loss_of_focus_that_lasts_is_kept() {
        let mut events = vec![Focus(false), Focus(false), Focus(true), Focus(false)];
        drop_focus_flicker(&mut events);
        assert_eq!(events, [Focus(true), Focus(false)]);
    }
}
