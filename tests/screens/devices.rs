//! Keyboards and gamepads in a run.

use macroquad::input::KeyCode;
use macroquad::math::{Vec2, vec2};
use tidepool::game::input::{DeviceEvent, PadButton};
use tidepool::game::screens::Activity;
use tidepool::game::sim::{FOCUS_SPEED, WALK_SPEED};

use crate::seat::{Seat, options};

fn step(seat: &mut Seat) -> Vec2 {
    let before = seat.position();
    seat.frames(1);
    seat.position() - before
}

#[track_caller]
fn assert_step(seat: &mut Seat, expected: Vec2) {
    let step = step(seat);
    assert!(step.abs_diff_eq(expected, 0.05), "moved by {step}, not {expected}");
}

#[test]
fn keys_move_at_one_speed_in_every_direction() {
    let mut seat = Seat::playing(options());
    seat.hold(KeyCode::W);
    assert_step(&mut seat, vec2(0.0, -WALK_SPEED));
    seat.hold(KeyCode::Left);
    assert_step(&mut seat, vec2(-1.0, -1.0).normalize() * WALK_SPEED);
    seat.hold(KeyCode::RightShift);
    assert_step(&mut seat, vec2(-1.0, -1.0).normalize() * FOCUS_SPEED);
}

#[test]
fn the_later_of_two_opposite_keys_wins() {
    let mut seat = Seat::playing(options());
    seat.hold(KeyCode::Left);
    seat.hold(KeyCode::Right);
    assert_step(&mut seat, vec2(WALK_SPEED, 0.0));
    seat.release(KeyCode::Right);
    assert_step(&mut seat, vec2(-WALK_SPEED, 0.0));
}

#[test]
fn a_tap_between_ticks_counts_once_at_any_frame_rate() {
    for seconds in [1.0 / 240.0, 1.0 / 60.0, 0.1] {
        let mut seat = Seat::playing(options());
        seat.app.advance(seconds);
        let before = seat.position();
        seat.key(KeyCode::Right);
        seat.key(KeyCode::X);
        (0..(1.0 / seconds) as u32).for_each(|_| seat.app.advance(seconds));
        assert_eq!(seat.position() - before, vec2(WALK_SPEED, 0.0));
        assert_eq!(seat.status().snaps, 1);
    }
}

#[test]
fn a_held_snap_key_snaps_once() {
    let mut seat = Seat::playing(options());
    seat.hold(KeyCode::X);
    for _ in 0..120 {
        seat.app.feed(DeviceEvent::KeyDown { code: KeyCode::X, repeat: true });
        seat.frames(1);
    }
    assert_eq!(seat.status().snaps, 1);
}

#[test]
fn caps_lock_and_typed_letters_change_nothing() {
    let mut seat = Seat::playing(options());
    seat.hold(KeyCode::CapsLock);
    for letter in ['D', '的'] {
        seat.app.feed(DeviceEvent::Typed(letter));
        seat.hold(KeyCode::D);
        assert_step(&mut seat, vec2(WALK_SPEED, 0.0));
        seat.release(KeyCode::D);
        assert_step(&mut seat, Vec2::ZERO);
    }
}

#[test]
fn a_cyrillic_layout_plays_by_the_places_of_its_keys() {
    let mut seat = Seat::playing(options());
    let type_in = |seat: &mut Seat, letter, repeat| {
        seat.app.feed(DeviceEvent::Typed(letter));
        seat.app.feed(DeviceEvent::KeyDown { code: KeyCode::Unknown, repeat });
    };
    type_in(&mut seat, 'Ф', false);
    assert_step(&mut seat, vec2(-WALK_SPEED, 0.0));
    type_in(&mut seat, 'ц', false);
    // The first key goes up, and the second one's repeat shows which it was.
    seat.release(KeyCode::Unknown);
    type_in(&mut seat, 'ц', true);
    assert_step(&mut seat, vec2(0.0, -WALK_SPEED));
    seat.release(KeyCode::Unknown);
    assert_step(&mut seat, Vec2::ZERO);
}

#[test]
fn losing_focus_releases_keys_pauses_and_silences() {
    let mut seat = Seat::playing(options());
    seat.hold(KeyCode::Left);
    seat.frames(2);
    seat.app.feed(DeviceEvent::Focus(false));
    seat.frames(30);
    let status = seat.status();
    assert_eq!((status.screen, status.tick, status.silenced), ("pause", 2, true));
    assert_eq!(seat.app.activity(), Activity::Away);
    seat.assert_shows("Paused");

    seat.button(PadButton::South);
    assert_eq!(seat.screen(), "pause", "the pad was meant for another window");
    seat.app.feed(DeviceEvent::Focus(true));
    seat.key(KeyCode::Enter);
    assert_step(&mut seat, Vec2::ZERO);
    assert_eq!((seat.screen(), seat.status().silenced), ("play", false));
}

#[test]
fn a_gamepad_alone_plays_and_unplugging_it_pauses() {
    let mut seat = Seat::at("title");
    seat.button(PadButton::South);
    seat.button(PadButton::South);
    seat.pad([0.1, -0.1], 0);
    assert_step(&mut seat, Vec2::ZERO);
    seat.pad([0.55, 0.0], PadButton::RightTrigger.bit());
    assert_step(&mut seat, vec2(WALK_SPEED / 2.0, 0.0));
    seat.frames(10);
    seat.button(PadButton::East);
    seat.button(PadButton::Select);
    seat.frames(1);
    let status = seat.status();
    assert_eq!((status.device, status.snaps, status.overlay), ("pad", 1, "compact"));
    assert!(status.shots > 0);

    seat.button(PadButton::Start);
    seat.frames(20);
    seat.assert_shows("Start Resume Y Restart");
    seat.button(PadButton::Start);
    assert_eq!(seat.screen(), "play");
    seat.app.feed(DeviceEvent::Pad(None));
    assert_eq!(seat.screen(), "pause");
}

#[test]
fn a_held_stick_steps_through_a_menu_and_then_repeats() {
    let mut seat = Seat::at("title");
    for _ in 0..15 {
        seat.pad([0.2, 0.9], 0);
        seat.frames(1);
    }
    assert_eq!(seat.status().selected.unwrap(), "Riptide");
    seat.frames(10);
    assert_eq!(seat.status().selected.unwrap(), "Trainer");
    seat.pad([0.0, 0.0], 0);
    seat.frames(60);
    assert_eq!(seat.status().selected.unwrap(), "Trainer");
}
