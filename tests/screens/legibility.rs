//! No screen's words are cut off, laid over each other or too small.

use std::collections::BTreeSet;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2, vec2};
use tidepool::game::input::Device;
use tidepool::game::screens::{Opening, SCREEN_NAMES};
use tidepool::game::store::Store;

use crate::seat::{DESKTOP, PHONE, Seat, options};

/// The size of the smallest text, in logical pixels.
const LEAST_HEIGHT: f32 = 8.5;

fn find_faults(seat: &mut Seat, window: Vec2, faults: &mut BTreeSet<String>) {
    seat.app.resize(window);
    let (screen, canvas) = (seat.screen(), seat.menus());
    let texts = Vec::from_iter(canvas.texts().iter().filter(|(text, _)| !text.is_empty()));
    // A line's box is taller than its letters.
    let ink = |area: Rect| Rect { y: area.y + area.h * 0.2, h: area.h * 0.6, ..area };
    for (index, (text, area)) in texts.iter().enumerate() {
        let mut fault = |fault: &str| faults.insert(format!("{text:?} on {screen} at {window} {fault}"));
        if area.x < 0.0 || area.y < 0.0 || area.right() > window.x || area.bottom() > window.y {
            fault("is cut off");
        }
        if area.h < LEAST_HEIGHT {
            fault(&format!("is {} px high", area.h));
        }
        for (other, _) in texts[..index].iter().filter(|(_, other)| ink(*area).overlaps(&ink(*other))) {
            fault(&format!("lies over {other:?}"));
        }
    }
}

#[test]
fn every_screen_is_legible_from_a_phone_to_4k() {
    let windows = [PHONE, vec2(PHONE.y, PHONE.x), vec2(768.0, 1024.0), DESKTOP, vec2(3840.0, 2160.0)];
    let mut faults = BTreeSet::new();
    for (name, device) in SCREEN_NAMES.into_iter().flat_map(|name| [(name, Device::Keyboard), (name, Device::Touch)]) {
        let mut seat = Seat::new(Opening::Screen(name.into()), options(), Store::in_memory(), device);
        seat.frames(100);
        // Each row brings its own help, and a step to the right turns a leaf.
        for step in 0..if device == Device::Touch { 1 } else { 24 } {
            windows.into_iter().for_each(|window| find_faults(&mut seat, window, &mut faults));
            seat.key(if step < 3 { KeyCode::Right } else { KeyCode::Down });
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
