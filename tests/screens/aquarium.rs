//! The Aquarium, with each device.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use tidepool::KeyStats;
use tidepool::game::content::Start;
use tidepool::game::input::{Device, PadButton};
use tidepool::game::run::RunOptions;
use tidepool::game::screens::Opening;
use tidepool::game::sim::{KeyPlan, PoolKey};
use tidepool::game::store::Store;
use tidepool::game::view::Canvas;

use crate::seat::{Seat, options};

fn visit(device: Device) -> Seat {
    Seat::new(Opening::Run, RunOptions { start: Start::Aquarium, ..options() }, Store::in_memory(), device)
}

fn bubbles(seat: &mut Seat) -> KeyStats {
    seat.sim().pool_stats(PoolKey::Bubble)
}

fn panel(seat: &mut Seat) -> Vec<(String, Rect)> {
    let mut canvas = Canvas::recording();
    seat.app.draw_world(&mut canvas);
    canvas.texts().to_vec()
}

#[track_caller]
fn assert_says(seat: &mut Seat, words: &str) {
    let all = panel(seat).into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(" ");
    assert!(all.contains(words), "no {words:?} in {all:?}");
}

#[test]
fn it_opens_from_the_title_with_the_overlay_and_a_pool_that_suffices() {
    let mut seat = Seat::at("title");
    seat.choose("Aquarium");
    assert_eq!((seat.screen(), seat.status().overlay), ("aquarium", "full"));
    seat.frames(17);
    assert_eq!(bubbles(&mut seat).taken, 0);
    seat.frames(1);
    assert_eq!(bubbles(&mut seat).taken, 1);
    seat.frames(582);
    assert_says(&mut seat, "12 entities have served 33 bubbles");
    assert!(seat.sim().pool_stats(PoolKey::Footprint).taken > 10, "the shrimp strolls");
    assert_eq!(seat.overlay_line("bubble")[3], "9");

    seat.key(KeyCode::Escape);
    seat.choose("Leave");
    assert_eq!((seat.screen(), seat.status().overlay), ("title", "off"));
}

#[test]
fn each_dial_changes_the_pool_and_the_sentence() {
    let mut seat = visit(Device::Keyboard);
    seat.select("Prewarm");
    (0..5).for_each(|_| seat.key(KeyCode::Left));
    assert_says(&mut seat, "The pool is empty");
    seat.frames(170);
    assert_eq!(bubbles(&mut seat).grown, 9);
    assert_says(&mut seat, "the pool grew");

    seat.click("Cap more");
    seat.frames(300);
    assert!(bubbles(&mut seat).live <= 4 && bubbles(&mut seat).refused > 0);
    assert_says(&mut seat, "At the cap of 4 the pool refuses");

    seat.tap("At the cap more");
    seat.frames(120);
    assert!(bubbles(&mut seat).recycled > 0);
    assert_says(&mut seat, "takes the place of the oldest");

    for button in [PadButton::Up, PadButton::Left, PadButton::Down, PadButton::Down, PadButton::Right] {
        seat.button(button);
    }
    let before = bubbles(&mut seat);
    seat.frames(300);
    let after = bubbles(&mut seat);
    assert_eq!((after.idle, after.reused), (0, before.reused));
    assert_eq!(after.created - before.created, after.taken - before.taken);
    assert_says(&mut seat, "Reuse is off");
    seat.key(KeyCode::Enter);
    assert_says(&mut seat, "Tick, reuse off");
}

#[test]
fn the_rate_stops_at_a_hundred_thousand_live() {
    let mut seat = visit(Device::Touch);
    (0..30).for_each(|_| seat.tap("Rate more"));
    seat.frames(175);
    assert!((99_000..=101_000).contains(&bubbles(&mut seat).live), "{:?}", bubbles(&mut seat));

    (0..9).for_each(|_| seat.tap("Cap more"));
    (0..2).for_each(|_| seat.tap("overlay"));
    seat.frames(5);
    for window in [vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(1280.0, 720.0)] {
        seat.app.resize(window);
        let texts = seat.overlay();
        assert!(texts.iter().any(|(text, _)| text == "100,000"));
        assert!(texts.iter().all(|(text, _)| !text.contains('…')), "{texts:?}");
    }
}

#[test]
fn a_pools_file_has_its_way_and_the_dials_step_from_there() {
    let mut run = RunOptions { start: Start::Aquarium, ..options() };
    run.pools[PoolKey::Bubble] = KeyPlan { prewarm: 5, max_live: Some(u32::MAX), ..KeyPlan::default() };
    let mut seat = Seat::playing(run);
    assert_eq!(bubbles(&mut seat).created, 5);
    ["Prewarm more", "Cap more", "Cap less"].into_iter().for_each(|button| seat.click(button));
    assert_eq!(bubbles(&mut seat).created, 8);
    assert_eq!(seat.sim().pool_plan()[PoolKey::Bubble].max_live, Some(100_000));
}

#[test]
fn arrows_work_the_dials_and_the_other_movement_keys_walk() {
    let [mut left_alone, mut arrowed, mut walked] = [Device::Keyboard; 3].map(visit);
    arrowed.hold(KeyCode::Up);
    walked.hold(KeyCode::W);
    [&mut left_alone, &mut arrowed, &mut walked].into_iter().for_each(|seat| seat.frames(60));
    assert_eq!(arrowed.position(), left_alone.position());
    assert!(walked.position().y < left_alone.position().y - 100.0);
    assert_eq!([arrowed, walked].map(|mut seat| seat.status().selected.unwrap()), ["Reuse", "Rate"]);
}

#[test]
fn no_words_collide_in_any_state() {
    for window in [vec2(1280.0, 720.0), vec2(1920.0, 1080.0), vec2(390.0, 844.0), vec2(844.0, 390.0)] {
        let mut seat = visit(if window.x < 1000.0 { Device::Touch } else { Device::Keyboard });
        seat.app.resize(window);
        let buttons = ["Rate more", "Rate more", "Cap more", "At the cap more", "Cap less", "Reuse more", "Reuse more"];
        for (step, button) in ["overlay", "overlay"].into_iter().chain(buttons).enumerate() {
            if window.x < 1000.0 {
                seat.tap(button)
            } else {
                seat.click(button)
            }
            seat.frames(if step % 2 == 0 { 100 } else { 250 });
            let mut texts = panel(&mut seat);
            texts.extend(seat.overlay());
            for (index, (text, area)) in texts.iter().enumerate() {
                let inside = area.point().min_element() >= 0.0 && (area.point() + area.size()).cmple(window).all();
                assert!(inside && (text == "…" || !text.contains('…')), "{text:?} at {area:?} in {window}");
                for (other, place) in &texts[..index] {
                    let apart = area.intersect(*place).is_none_or(|both| both.w.min(both.h) < 1.0);
                    assert!(apart, "{text:?} is on {other:?} in {window}");
                }
            }
        }
    }
}
