//! Playing with fingers alone.

use macroquad::math::{Vec2, vec2};
use tidepool::game::input::{Device, Phase};
use tidepool::game::screens::Opening;
use tidepool::game::sim::WALK_SPEED;
use tidepool::game::store::Store;

use crate::seat::{PHONE, Seat, options};

fn phone(opening: Opening) -> Seat {
    Seat::new(opening, options(), Store::in_memory(), Device::Touch)
}

fn drag(seat: &mut Seat, from: Vec2, by: Vec2) {
    seat.point(Some(1), Phase::Down, from);
    seat.point(Some(1), Phase::Moved, from + by);
    seat.point(Some(1), Phase::Up, from + by);
}

#[test]
fn touch_alone_plays_upright_and_on_its_side() {
    for window in [PHONE, vec2(PHONE.y, PHONE.x)] {
        let mut seat = phone(Opening::Title);
        seat.app.resize(window);
        seat.tap("Play");
        seat.tap("Easy");
        let start = seat.position();
        drag(&mut seat, window / 2.0, vec2(-20.0, -10.0));
        seat.frames(30);
        let moved = seat.position() - start;
        assert!(moved.x < -20.0 && (moved.x / moved.y - 2.0).abs() < 0.05, "{moved}");
        assert!(seat.status().shots > 0, "fire is automatic");

        seat.tap("snap");
        seat.tap("focus");
        seat.tap("overlay");
        seat.frames(1);
        assert!(seat.sim().player().focused);
        assert_eq!((seat.status().snaps, seat.status().overlay), (1, "compact"));
        seat.tap("pause");
        seat.tap("Resume");
        assert_eq!(seat.screen(), "play");
    }
}

#[test]
fn a_second_finger_snaps_and_does_not_steer() {
    let mut seat = phone(Opening::Run);
    let start = seat.position();
    seat.point(Some(1), Phase::Down, vec2(100.0, 400.0));
    seat.point(Some(2), Phase::Down, vec2(300.0, 400.0));
    seat.point(Some(2), Phase::Moved, vec2(340.0, 300.0));
    seat.frames(20);
    assert_eq!((seat.status().snaps, seat.position()), (1, start));
}

#[test]
fn a_flick_is_no_faster_than_walking_and_a_wall_keeps_no_debt() {
    let mut seat = phone(Opening::Run);
    let start = seat.position();
    drag(&mut seat, vec2(380.0, 400.0), vec2(-370.0, 0.0));
    seat.frames(1);
    assert_eq!(seat.position() - start, vec2(-WALK_SPEED, 0.0));
    for _ in 0..4 {
        drag(&mut seat, vec2(380.0, 400.0), vec2(-370.0, 0.0));
        seat.frames(15);
    }
    let at_wall = seat.position().x;
    drag(&mut seat, vec2(100.0, 400.0), vec2(4.0, 0.0));
    seat.frames(3);
    assert!(seat.position().x > at_wall + 5.0);
}

#[test]
fn a_finger_lifted_during_a_pause_is_forgotten() {
    let mut seat = phone(Opening::Run);
    seat.point(Some(1), Phase::Down, vec2(100.0, 400.0));
    seat.tap("pause");
    seat.point(Some(1), Phase::Up, vec2(100.0, 400.0));
    seat.tap("Resume");
    seat.point(Some(2), Phase::Down, vec2(100.0, 400.0));
    seat.frames(5);
    assert_eq!(seat.status().snaps, 0);
}

#[test]
fn dragging_a_list_scrolls_it_and_chooses_nothing() {
    let mut seat = phone(Opening::Screen("options".into()));
    seat.app.resize(vec2(PHONE.y, PHONE.x));
    let (from, before) = (seat.find("Mute"), seat.app.store().settings().clone());
    drag(&mut seat, from, vec2(3.0, -400.0));
    assert_eq!(*seat.app.store().settings(), before);
    seat.tap("Dim backdrop");
    assert!(seat.app.store().settings().dim_backdrop);
}
