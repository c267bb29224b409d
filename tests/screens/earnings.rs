//! The HUD, the card, the results and the file give one account of an attempt, however and whenever it is left.

use macroquad::input::KeyCode;
use macroquad::math::{Vec2, vec2};
use tidepool::game::app::Opening;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::input::{Device, DeviceEvent};
use tidepool::game::locale::names;
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{AttackOutcome, AttackResult, Difficulty, Event, Medal, MedalTargets, Sim};
use tidepool::game::store::{AttackRecord, GameMode, Milestone, Settings};
use tidepool::game::ui::formatting::grouped;

use crate::leaving::Disk;
use crate::test_app::{TestApp, options};
use crate::truthful::hud_value;

const PUFF: &str = "shallows/puff";

fn puff() -> RunOptions {
    RunOptions { start: PUFF.parse().unwrap(), ..options() }
}

fn has_won(sim: &Sim) -> bool {
    sim.attacks().last().is_some_and(|attack| attack.outcome == AttackOutcome::Beaten)
}

fn is_scored(sim: &Sim) -> bool {
    sim.events().iter().any(|event| matches!(event, Event::AttackScored { .. }))
}

/// The expert's run up to the first tick for which `is_there`, and that tick.
fn expert_until(run: &RunOptions, is_there: impl Fn(&Sim) -> bool) -> (Run, u64) {
    let mut expert = Run::new(RunOptions { bot: Some(BotKind::Expert), ..run.clone() });
    while !is_there(expert.sim()) {
        let tick = expert.sim().ticks();
        expert.play_until(tick + 1);
        assert!(expert.sim().ticks() > tick, "the expert's run ended first");
    }
    let tick = expert.sim().ticks();
    (expert, tick)
}

fn from_pause(game: &mut TestApp, row: &str) {
    game.key(KeyCode::Escape);
    game.choose(row);
}

type Exit = fn(&mut TestApp);

/// Each way out of a practice, and whether it shows the result that it cuts short.
const EXITS: [(&str, Exit, bool); 7] = [
    ("retry", |game| game.key(KeyCode::R), true),
    ("restart", |game| from_pause(game, "restart"), true),
    ("leave", |game| from_pause(game, "leave"), true),
    ("end-run", |game| (from_pause(game, "end-run"), game.frames(60)).1, true),
    ("rewind", |game| (game.key(KeyCode::Backspace), game.frames(1)).1, false),
    ("closing", |game| game.app.save_progress(), false),
    ("switching away", |game| game.app.feed(DeviceEvent::Focus(false)), false),
];

#[test]
fn leaving_by_any_exit_at_any_tick_around_a_win_saves_what_waiting_would_show() {
    let (mut expert, won_at) = expert_until(&puff(), has_won);
    let (_, scored_at) = expert_until(&puff(), is_scored);
    for tick in won_at - 3..=scored_at + 3 {
        let mut play = |disk: &Disk| {
            let mut game = disk.launch(Opening::Run, puff());
            game.play_like(&mut expert, |sim| sim.ticks() == tick);
            game
        };
        let mut waiting = play(&Disk::new());
        let (mut shown, mut clears) = (AttackRecord::default(), 0);
        if tick >= won_at {
            waiting.wait_for("results");
            (shown, clears) = (AttackRecord::of(&waiting.sim().attacks()[0]), 1);
            waiting.assert_shows(&format!("{} 1 clear in 1 attempt", grouped(shown.best_score)));
            waiting.assert_shows(&format!("A new {} medal", shown.medal.name()));
            assert_eq!(hud_value(&mut waiting, "SCORE"), grouped(shown.best_score));
        }
        for (name, exit, shows_result) in EXITS {
            let disk = Disk::new();
            let mut game = play(&disk);
            exit(&mut game);
            let store = disk.store();
            assert_eq!(store.attack_record(PUFF, Difficulty::Normal), shown, "{name} at {tick}");
            assert_eq!(store.record(PUFF, Difficulty::Normal).clears, clears, "{name} at {tick}");
            if shows_result && (won_at..scored_at).contains(&tick) {
                game.assert_shows(&grouped(shown.best_score));
                game.assert_shows(&format!("A new {} medal", shown.medal.name()));
            }
        }
    }
}

#[test]
fn a_retry_by_touch_shows_the_result_that_it_cut_short() {
    let mut game = TestApp::playing(puff());
    game.app.resize(vec2(375.0, 553.0));
    game.play_like_the_expert(&puff(), has_won);
    game.press_at(Some(1), Vec2::NEG_ONE);
    game.tap("restart");
    game.frames(30);
    game.assert_shows(&grouped(game.app.store().attack_record(PUFF, Difficulty::Normal).best_score));
}

#[test]
fn what_a_pause_saves_after_a_win_gives_way_to_what_is_then_played() {
    let mut lower = 0;
    // It goes on until it has met a go whose last bubbles were there to be walked away from.
    for (seed, start) in (1..=10).flat_map(|seed| Start::attacks().map(move |start| (seed, start))) {
        if lower > 0 {
            break;
        }
        let (run, disk) = (RunOptions { start, seed, ..options() }, Disk::new());
        let saved = || disk.store().attack_record(&start.to_string(), Difficulty::Normal);
        for key in [KeyCode::Left, KeyCode::Down] {
            let disk_before = saved();
            let mut game = disk.launch(Opening::Run, run.clone());
            game.play_like_the_expert(&run, has_won);
            from_pause(&mut game, "resume");
            let forecast = saved();
            game.hold(key);
            game.wait_for("results");
            assert_eq!(saved(), disk_before.best_of(AttackRecord::of(&game.sim().attacks()[0])), "{start}");
            lower += u32::from(saved().best_score < forecast.best_score);
        }
    }
    assert!(lower > 0, "no go scored less by moving than by keeping still");
}

#[test]
fn closing_as_the_last_boss_dies_keeps_the_win_and_the_claw() {
    let run = RunOptions { difficulty: Difficulty::Easy, ..options() };
    let (mut expert, won_at) =
        expert_until(&run, |sim| sim.attacks().len() == Start::attacks().count() && has_won(sim));
    let disk = Disk::new();
    let mut game = disk.launch(Opening::Run, run);
    game.play_like(&mut expert, |sim| sim.ticks() == won_at);
    game.app.save_progress();
    let saved = disk.store();
    let entry = &saved.top_ten(GameMode::Story, Difficulty::Easy)[0];
    assert!(entry.won && saved.has_reached(Milestone::StoryCleared));
    game.end_run();
    game.frames(60);
    game.assert_shows(&format!("{} ★ A new best score", grouped(entry.score)));
    game.assert_shows("You have earned the Needle claw");
}

#[test]
fn a_rewound_win_is_no_medal_in_the_field_or_the_results() {
    let mut game = TestApp::playing(puff());
    game.play_like_the_expert(&puff(), is_scored);
    game.frames(20);
    let medal = names::medal(game.sim().attacks()[0].medal());
    assert!(game.all_texts().contains(&medal.to_uppercase()));
    game.wait_for("results");
    let saved = game.app.store().attack_record(PUFF, Difficulty::Normal);

    game.choose("rewind-3-seconds");
    game.frames(1);
    game.assert_shows("No medal: it was rewound");
    while !is_scored(game.sim()) {
        game.frames(1);
    }
    game.frames(20);
    let texts = game.all_texts();
    assert!(texts.contains("BEATEN") && !texts.contains(&medal.to_uppercase()), "{texts}");
    game.wait_for("results");
    game.assert_shows("Not a clear: it was rewound");
    game.assert_shows("Beaten");
    game.assert_shows(&format!("{medal}, not kept"));
    assert_eq!(game.app.store().attack_record(PUFF, Difficulty::Normal), saved);
}

#[test]
fn raising_the_game_speed_voids_no_medal() {
    let mut store = Disk::new().store();
    store.set_settings(Settings { game_speed: 50, ..store.settings().clone() });
    let mut game = TestApp::new(Opening::Run, options(), store, Device::Keyboard);
    let mut expert = Run::new(RunOptions { bot: Some(BotKind::Expert), ..options() });
    game.play_like(&mut expert, |sim| sim.ticks() == 1);
    from_pause(&mut game, "options");
    game.select("game-speed");
    (0..10).for_each(|_| game.key(KeyCode::Right));
    (0..2).for_each(|_| game.back());
    game.play_like(&mut expert, is_scored);
    assert!(game.app.store().attack_record(PUFF, Difficulty::Normal).medal > Medal::None);
}

#[test]
fn a_practice_opened_from_a_run_has_the_runs_speed_and_not_the_trainers() {
    let mut game = TestApp::at("practice");
    game.select("speed");
    (0..10).for_each(|_| game.key(KeyCode::Left));
    game.back();
    ["play", "hard"].into_iter().for_each(|row| game.choose(row));
    game.wait_for("continue");
    let practise = game.rows().into_iter().find(|row| row.starts_with("practise")).unwrap();
    game.choose(&practise);
    game.frames(60);
    assert_eq!(game.status().tick, 60);
}

#[test]
fn a_timeout_is_no_clear_and_no_points_are_nothing_to_share() {
    let mut game = TestApp::playing(RunOptions { difficulty: Difficulty::Easy, ..puff() });
    game.wait_for("results");
    game.assert_shows("Timed out");
    game.assert_shows("0 clears in 1 attempt");
    game.assert_shows("0 Best chain – Bubbles caught");

    let mut game = TestApp::playing(RunOptions { start: Start::Riptide, ..options() });
    game.end_run();
    game.assert_shows("No points this time");
    assert!(!game.rows().contains(&"share".to_owned()));
}

#[test]
fn the_advice_names_what_gold_was_missing() {
    let mut result = *expert_until(&puff(), is_scored).0.sim().attacks().first().unwrap();
    result.targets = MedalTargets::with_gold_at(420_000);
    for (score, hits, best_chain, advice) in [
        (723_220, 0, 48, "Gold needs a chain of 50, not 48"),
        (723_220, 1, 50, "Gold needs a go with no hit"),
        (300_000, 0, 48, "Gold at 420,000, unhit, with a chain of 50"),
    ] {
        assert_eq!(names::what_was_missing(&AttackResult { score, hits, best_chain, ..result }).unwrap(), advice);
    }
}
