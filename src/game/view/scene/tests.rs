//! Whole runs, drawn without a window.

use super::*;
use crate::game::bot::BotKind;
use crate::game::content::{CLAWS, Start};
use crate::game::run::{Run, RunOptions};
use crate::game::sim::{Event, Forecast, Hue, Input, Outcome, PoolConfig, PoolKey, Shape, Threat, Warning};
use crate::game::view::{Needs, Quality, grouped, portrait};
use macroquad::prelude::{Vec2, vec2};

fn expert_run(start: Start) -> (Run, Scene) {
    let options =
        RunOptions { start, bot: Some(BotKind::Expert), invincible: true, ..RunOptions::new(PoolConfig::default()) };
    (Run::unrecorded(options), Scene::new())
}

fn step((run, scene): &mut (Run, Scene)) {
    run.tick(Input::default());
    scene.observe(run.sim());
}

/// The first stage, a few ticks after its first snap.
fn in_a_cascade() -> (Run, Scene) {
    let mut expert_run = expert_run(Start::default());
    while expert_run.0.sim().cascades().iter().all(|cascade| cascade.chain < 20) {
        assert!(expert_run.0.sim().ticks() < 7_200, "the expert snaps in the first stage");
        step(&mut expert_run);
    }
    expert_run
}

fn drawn((run, scene): &(Run, Scene), window: Vec2, frame: &FrameParams) -> Canvas {
    let mut canvas = Canvas::recording();
    scene.draw(&mut canvas, run.sim(), &Layout::new(window, Needs::default()), frame);
    canvas
}

fn shows(canvas: &Canvas, wanted: &str) -> bool {
    canvas.texts().iter().any(|(text, _)| text == wanted)
}

fn field((run, scene): &(Run, Scene)) -> Canvas {
    let (keys, mut canvas) = (KeyNames::default(), Canvas::recording());
    let frame = FrameParams { blend: 1.0, keys: Some(&keys), ..FrameParams::default() };
    scene.draw_field(&mut canvas, run.sim(), FIELD, &frame);
    canvas
}

fn play_until(playing: &mut (Run, Scene), wanted: impl Fn(&Event) -> bool) {
    while !playing.0.sim().events().iter().any(&wanted) {
        assert!(playing.0.sim().outcome() == Outcome::Running, "the run ended first");
        step(playing);
    }
}

#[test]
fn no_text_in_the_field_prints_over_another_in_a_whole_story() {
    let mut playing = expert_run(Start::default());
    while playing.0.sim().outcome() == Outcome::Running {
        (0..7).for_each(|_| step(&mut playing));
        let canvas = field(&playing);
        // The call to undo a hit is drawn over everything, on purpose.
        let texts: Vec<_> = canvas.texts().iter().filter(|(text, _)| text != "SNAP!").collect();
        for (index, (text, area)) in texts.iter().enumerate() {
            for (other, other_area) in &texts[..index] {
                assert!(!area.overlaps(other_area), "{text} and {other} at tick {}", playing.0.sim().ticks());
            }
        }
    }
}

#[test]
fn the_finale_names_its_target_shows_the_damage_and_ends_with_a_medal() {
    let start = "trench/last-light".parse().unwrap();
    let options = RunOptions { start, invincible: true, ..RunOptions::new(PoolConfig::default()) };
    let (mut playing, mut seen) = ((Run::unrecorded(options), Scene::new()), String::new());
    while !playing.0.sim().events().iter().any(|event| matches!(event, Event::AttackScored { .. })) {
        // Walks up to the lure, and snaps when the hint says so.
        let (sim, forecast) = (playing.0.sim(), playing.1.hint.forecast);
        let to_go =
            sim.boss().and_then(|boss| boss.lure).map_or(Vec2::ZERO, |lure| lure + 40.0 - sim.player().body.pos);
        let snap = forecast.hits_boss && forecast.chain >= 30 && sim.blasts().is_empty() && sim.ticks() % 30 == 0;
        playing.0.tick(Input { snap, ..Input::steering(to_go / 10.0) });
        playing.1.observe(playing.0.sim());
        let frame = FrameParams { keys: Some(&KeyNames::default()), ..FrameParams::default() };
        seen.extend(drawn(&playing, vec2(1280.0, 720.0), &frame).texts().iter().map(|(text, _)| text.as_str()));
    }
    for wanted in ["to the lure", "jammed", "→ LURE", "SPEED", "%"] {
        assert!(seen.contains(wanted), "{wanted}");
    }
    let (result, canvas) = (playing.0.sim().attacks()[0], field(&playing));
    assert!(shows(&canvas, &result.medal().name().to_uppercase()) && shows(&canvas, &grouped(result.score)));
}

#[test]
fn a_boss_that_outlasts_the_timer_swims_off_and_earns_no_medal() {
    let start = "shallows/puff".parse().unwrap();
    let options = RunOptions { start, invincible: true, ..RunOptions::new(PoolConfig::default()) };
    let mut playing = (Run::unrecorded(options), Scene::new());
    play_until(&mut playing, |event| matches!(event, Event::BossEscaped { .. }));
    assert!(shows(&field(&playing), "It got away"));
    play_until(&mut playing, |event| matches!(event, Event::AttackScored { .. }));
    assert!(shows(&field(&playing), "TIME UP"));
    let (frame, mut explosion) = (FrameParams::default(), Canvas::new());
    playing.1.boss.draw_death(&mut explosion, &playing.1.draw_context(playing.0.sim(), &frame));
    assert_eq!(explosion.quad_count(), 0);
}

#[test]
fn a_score_card_is_gone_when_the_next_attack_begins_and_riptide_shows_none() {
    let mut story = expert_run(Start::default());
    play_until(&mut story, |event| matches!(event, Event::AttackScored { .. }));
    (0..60).for_each(|_| step(&mut story));
    assert!(shows(&field(&story), "No hit"));
    play_until(&mut story, |event| matches!(event, Event::AttackBegan { .. }));
    step(&mut story);
    assert!(!shows(&field(&story), "No hit"));

    let mut riptide = expert_run(Start::Riptide);
    play_until(&mut riptide, |event| matches!(event, Event::AttackScored { .. }));
    (0..60).for_each(|_| step(&mut riptide));
    assert!(!shows(&field(&riptide), "No hit"));
}

#[test]
fn the_forecast_keeps_out_from_under_the_bullets() {
    let (mut playing, mut shown, mut covered, mut moves) = (expert_run(Start::Story(Place::Trench)), 0, 0, 0);
    while playing.0.sim().outcome() == Outcome::Running {
        let before = playing.1.forecast.plate(Vec2::ZERO);
        step(&mut playing);
        let (sim, scene) = (playing.0.sim(), &playing.1);
        if scene.hint.forecast.chain >= 15 && sim.blasts().is_empty() {
            let (plate, mut under) = (scene.forecast.plate(sim.player().body.pos), false);
            sim.each_bullet(|body, _, _| under |= plate.contains(body.pos));
            (shown, covered) = (shown + 1, covered + u32::from(under));
            moves += u32::from(before != scene.forecast.plate(Vec2::ZERO));
        }
    }
    assert!(shown > 1_000 && 25 * covered <= shown && 20 * moves <= shown, "{covered} and {moves} of {shown} ticks");
}

#[test]
fn postponed_bullets_are_marked_inside_the_field_and_never_in_a_heap() {
    let ((run, scene), frame) = (expert_run(Start::default()), FrameParams::default());
    let marks = |places: &[Vec2]| {
        let threat = Threat::Bullet { shape: Shape::Orb, hue: Hue::Red };
        let warnings: Vec<_> = places.iter().map(|&at| Warning { threat, at, from: 0, until: 40 }).collect();
        let mut canvas = Canvas::new();
        warnings::draw(&mut canvas, &scene.draw_context(run.sim(), &frame), &warnings);
        canvas
    };
    let one = marks(&[vec2(100.0, 9.0)]);
    assert!(one.quad_count() > 0 && marks(&[vec2(100.0, -10.0)]).ends_with(&one));
    assert_eq!(marks(&[vec2(100.0, 50.0); 40]).quad_count(), one.quad_count());
    assert_eq!(marks(&[vec2(100.0, 50.0), vec2(120.0, 50.0)]).quad_count(), 2 * one.quad_count());
}

#[test]
fn no_two_claws_look_alike() {
    let [first, second] = CLAWS.map(|claw| {
        let mut canvas = Canvas::new();
        portrait::shrimp_with_claw(&mut canvas, claw, Vec2::ZERO, 1.0, 0.0);
        canvas
    });
    assert!(!first.ends_with(&second));
}

#[test]
fn every_start_draws_at_every_size() {
    let windows = [vec2(1.0, 1.0), vec2(1.0, 2160.0), vec2(3840.0, 1.0), vec2(390.0, 844.0), vec2(3840.0, 2160.0)];
    let keys = KeyNames::default();
    for start in Start::all() {
        let mut expert_run = expert_run(start);
        for tick in 0..300 {
            if tick % 23 == 0 {
                let options = ViewOptions { hitboxes: tick % 2 == 0, ..ViewOptions::default() };
                let frame = FrameParams {
                    blend: [0.0, 0.5, f32::NAN][tick % 3],
                    options,
                    best: u64::MAX,
                    keys: Some(&keys),
                    ..FrameParams::default()
                };
                assert!(
                    drawn(&expert_run, windows[tick % windows.len()], &frame).is_finite(),
                    "{start} at tick {tick}"
                );
            }
            step(&mut expert_run);
        }
    }
}

#[test]
fn every_hud_shows_the_tide_and_the_hint_with_its_words_inside_it_and_apart() {
    let mut riptide = expert_run(Start::Riptide);
    (0..10).for_each(|_| step(&mut riptide));
    let (run, _) = riptide;
    let name = "Second finger".to_owned();
    let keys = KeyNames { movement: name.clone(), fire: name.clone(), focus: name.clone(), snap: name };
    for (width, height) in
        [(1280.0, 720.0), (1920.0, 1080.0), (800.0, 600.0), (650.0, 640.0), (390.0, 844.0), (844.0, 390.0)]
    {
        let (layout, mut canvas) = (Layout::new(vec2(width, height), Needs::default()), Canvas::recording());
        let score = 9_999_999_999;
        let values = HudValues {
            lead: None,
            leading: true,
            sim: run.sim(),
            score,
            best: score,
            forecast: Forecast { chain: 1_234, hits_boss: true },
            refusal: 0.0,
            seconds: 0.0,
            keys: Some(&keys),
        };
        hud::draw(&mut canvas, &layout, &values);
        for wanted in ["9,999,999,999", "TIDE", "1", "×1234 → BOSS"] {
            assert!(shows(&canvas, wanted), "{wanted} at {width}");
        }
        for (index, (text, area)) in canvas.texts().iter().enumerate() {
            assert!(
                layout.hud.contains(area.point()) && layout.hud.contains(area.point() + area.size()),
                "{text} at {width}"
            );
            for (other, other_area) in &canvas.texts()[..index] {
                assert!(!area.overlaps(other_area), "{text} and {other} at {width}");
            }
        }
    }
}

#[test]
fn a_cascade_shows_one_running_total() {
    let (run, scene) = in_a_cascade();
    let (frame, mut canvas) = (FrameParams::default(), Canvas::recording());
    cascade::draw_total(&mut canvas, &scene.draw_context(run.sim(), &frame), &mut TextSpace::default());
    let newest = run.sim().cascades().last().expect("one is under way");
    assert_eq!(canvas.texts()[0].0, format!("×{}", newest.chain));
    assert_eq!(canvas.texts().len(), 2);
}

#[test]
fn bullets_are_drawn_last_and_no_darkness_dims_them() {
    let (run, scene) = in_a_cascade();
    let frame =
        FrameParams { options: ViewOptions { shake: false, ..ViewOptions::default() }, ..FrameParams::default() };
    let danger = |darkness| {
        let (mut cx, mut canvas) = (scene.draw_context(run.sim(), &frame), Canvas::new());
        cx.sea.darkness = darkness;
        scene.draw_hazards(&mut canvas, &cx);
        canvas
    };
    let mut field = Canvas::new();
    scene.draw_field(&mut field, run.sim(), FIELD, &frame);
    assert!(danger(0.0).quad_count() > run.sim().pool_stats(PoolKey::Bullet).live);
    assert!(field.ends_with(&danger(0.0)) && field.ends_with(&danger(1.0)));
}

#[test]
fn a_lower_quality_draws_less_but_keeps_every_bullet_and_text() {
    let (run, scene) = in_a_cascade();
    let (layout, frame) = (Layout::new(vec2(1280.0, 720.0), Needs::default()), FrameParams::default());
    let drawn = |draw: &dyn Fn(&mut Canvas)| {
        [Quality::Low, Quality::Medium, Quality::High].map(|quality| {
            let mut canvas = Canvas::recording();
            canvas.quality = quality;
            draw(&mut canvas);
            canvas
        })
    };
    let [low, medium, high] = drawn(&|canvas| scene.draw(canvas, run.sim(), &layout, &frame));
    assert!(low.quad_count() < medium.quad_count() && medium.quad_count() < high.quad_count());
    assert!(!low.texts().is_empty() && low.texts() == high.texts());

    let [low, _, high] = drawn(&|canvas| scene.order.draw_bullets(canvas, &scene.draw_context(run.sim(), &frame)));
    assert_eq!(low.quad_count(), run.sim().pool_stats(PoolKey::Bullet).live);
    assert!(low.quad_count() > 0 && high.ends_with(&low));
}

#[test]
fn the_options_switch_off_shake_and_flashes() {
    let (run, mut scene) = expert_run(Start::default());
    scene.shake_and_flash.on_event(&Event::Snapped { at: Vec2::ZERO }, 0);
    let shakes_and_flashes = |options| {
        let (frame, mut canvas) = (FrameParams { options, blend: 1.0, ..FrameParams::default() }, Canvas::new());
        let cx = scene.draw_context(run.sim(), &frame);
        scene.shake_and_flash.draw_flash(&mut canvas, &cx);
        (scene.shake_and_flash.shake(&cx) != Vec2::ZERO, canvas.quad_count() > 0)
    };
    assert_eq!(shakes_and_flashes(ViewOptions::default()), (true, true));
    assert_eq!(shakes_and_flashes(ViewOptions { shake: false, ..ViewOptions::default() }), (false, true));
    assert_eq!(shakes_and_flashes(ViewOptions { reduce_flashes: true, ..ViewOptions::default() }), (true, false));
}

#[test]
fn a_reset_leaves_nothing_of_the_last_run() {
    let (_, mut used) = in_a_cascade();
    let (run, mut fresh) = expert_run(Start::default());
    let pictures = [&mut used, &mut fresh].map(|scene| {
        let mut canvas = Canvas::new();
        scene.reset(run.sim());
        scene.draw(
            &mut canvas,
            run.sim(),
            &Layout::new(vec2(1280.0, 720.0), Needs::default()),
            &FrameParams::default(),
        );
        canvas
    });
    assert!(pictures[0].ends_with(&pictures[1]) && pictures[1].ends_with(&pictures[0]));
}
