//! Playing with fingers alone.

use macroquad::math::{Vec2, vec2};
use tidepool::game::app::Opening;
use tidepool::game::content::CLAWS;
use tidepool::game::input::{Device, Phase};
use tidepool::game::run::RunOptions;
use tidepool::game::store::Store;
use tidepool::game::view::Canvas;

use crate::test_app::{PHONE, TestApp, options};

fn phone(opening: Opening) -> TestApp {
    TestApp::new(opening, options(), Store::in_memory(), Device::Touch)
}

fn drag(game: &mut TestApp, from: Vec2, by: Vec2) {
    game.point(Some(1), Phase::Down, from);
    game.point(Some(1), Phase::Moved, from + by);
    game.point(Some(1), Phase::Up, from + by);
}

#[test]
fn touch_alone_plays_upright_and_on_its_side() {
    for window in [PHONE, vec2(PHONE.y, PHONE.x)] {
        let mut game = phone(Opening::Title);
        game.app.resize(window);
        game.tap("play");
        game.tap("easy");
        game.wait_until_ready();
        let start = game.position();
        drag(&mut game, window / 2.0, vec2(-20.0, -10.0));
        game.frames(30);
        let moved = game.position() - start;
        assert!(moved.x < -20.0 && (moved.x / moved.y - 2.0).abs() < 0.05, "{moved}");
        assert!(game.status().shots > 0, "fire is automatic");

        game.tap("snap");
        game.tap("focus");
        game.frames(1);
        game.tap("overlay");
        assert!(game.sim().player().focused);
        assert_eq!((game.status().snaps, game.status().overlay), (1, "compact"));
        game.tap("pause");
        game.tap("resume");
        assert_eq!(game.screen(), "play");
    }
}

#[test]
fn a_second_finger_snaps_and_does_not_steer() {
    let mut game = phone(Opening::Run);
    let start = game.position();
    game.point(Some(1), Phase::Down, vec2(100.0, 400.0));
    game.point(Some(2), Phase::Down, vec2(300.0, 400.0));
    game.point(Some(2), Phase::Moved, vec2(340.0, 300.0));
    game.frames(20);
    assert_eq!((game.status().snaps, game.position()), (1, start));
}

#[test]
fn a_flick_is_no_faster_than_walking_and_dragging_into_a_wall_is_not_saved_up() {
    let mut game = phone(Opening::Run);
    let start = game.position();
    drag(&mut game, vec2(380.0, 400.0), vec2(-370.0, 0.0));
    game.frames(1);
    assert_eq!(game.position() - start, vec2(-CLAWS[0].walk_speed, 0.0));
    for _ in 0..4 {
        drag(&mut game, vec2(380.0, 400.0), vec2(-370.0, 0.0));
        game.frames(15);
    }
    let at_wall = game.position().x;
    drag(&mut game, vec2(100.0, 400.0), vec2(4.0, 0.0));
    game.frames(3);
    assert!(game.position().x > at_wall + 5.0);
}

#[test]
fn a_finger_lifted_during_a_pause_is_forgotten() {
    let mut game = phone(Opening::Run);
    game.point(Some(1), Phase::Down, vec2(100.0, 400.0));
    game.tap("pause");
    game.point(Some(1), Phase::Up, vec2(100.0, 400.0));
    game.tap("resume");
    game.point(Some(2), Phase::Down, vec2(100.0, 400.0));
    game.frames(5);
    assert_eq!(game.status().snaps, 0);
}

#[test]
fn dragging_a_list_scrolls_it_and_chooses_nothing() {
    let mut game = phone(Opening::Screen("options".into()));
    game.app.resize(vec2(PHONE.y, PHONE.x));
    let (from, before) = (game.find("mute"), game.app.store().settings().clone());
    drag(&mut game, from, vec2(3.0, -400.0));
    assert_eq!(*game.app.store().settings(), before);
    game.tap("dim-backdrop");
    assert!(game.app.store().settings().dim_backdrop);
}

#[test]
fn a_thumb_that_stays_down_through_a_pause_or_the_overlay_steers_from_where_it_is() {
    for [open, close] in [["pause", "resume"], ["overlay", "overlay Close"]] {
        let mut game = phone(Opening::Run);
        game.tap("overlay");
        game.frames(50);
        game.point(Some(1), Phase::Down, vec2(100.0, 400.0));
        let start = game.position();
        game.tap(open);
        game.point(Some(1), Phase::Moved, vec2(250.0, 400.0));
        game.frames(1);
        game.overlay();
        game.tap(close);
        game.wait_until_running();
        game.point(Some(1), Phase::Moved, vec2(254.0, 400.0));
        game.frames(30);
        let moved = game.position() - start;
        assert!((4.0..8.0).contains(&moved.x) && moved.y == 0.0, "{open}: {moved}");
    }
}

#[test]
fn the_percentage_beside_a_slider_is_not_part_of_it() {
    let mut game = phone(Opening::Screen("options".into()));
    game.frames(20);
    let label = game.foreground().texts().iter().find(|(text, _)| text == "80%").unwrap().1;
    game.press_at(Some(1), label.center());
    assert_eq!(game.app.store().settings().music_volume, 80);
}

#[test]
fn an_attacks_row_gives_its_advice_before_it_starts_a_practice() {
    let mut game = phone(Opening::Screen("attacks".into()));
    let row = game.rows().remove(0);
    for screen in ["attacks", "play"] {
        game.tap(&row);
        assert_eq!(game.screen(), screen);
    }
}

#[test]
fn each_button_is_in_the_same_place_in_a_run_and_a_practice() {
    for window in [PHONE, vec2(375.0, 553.0), vec2(PHONE.y, PHONE.x)] {
        let [run, practice] = ["shallows", "shallows/puff"].map(|start| {
            let options = RunOptions { start: start.parse().unwrap(), ..options() };
            let mut game = TestApp::new(Opening::Run, options, Store::in_memory(), Device::Touch);
            game.app.resize(window);
            game.status().buttons
        });
        assert!(run.len() == 4 && run.iter().all(|(name, at)| practice[name] == *at), "{run:?} {practice:?}");
    }
}

#[test]
fn controls_by_touch_are_about_fingers() {
    let mut game = phone(Opening::Screen("options".into()));
    game.tap("controls");
    game.assert_shows("Tap with a second finger");
}

#[test]
fn folding_an_overlay_that_covers_the_field_takes_its_shade_away() {
    let mut game = phone(Opening::Run);
    let quads = |game: &mut TestApp| {
        let mut canvas = Canvas::new();
        game.app.draw_background(&mut canvas);
        canvas.quad_count()
    };
    (0..2).for_each(|_| game.tap("overlay"));
    let shaded = quads(&mut game);
    game.tap("overlay Fold");
    assert_eq!(quads(&mut game), shaded - 1);
}
