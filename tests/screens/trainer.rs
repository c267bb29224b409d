//! Practice, rewind and the trainer's records.

use macroquad::input::KeyCode;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{Difficulty, Input, Outcome};
use tidepool::game::store::{Mode, Record};

use crate::seat::{Seat, options};

fn first_attack() -> Start {
    Start::practice()[1]
}

fn record(seat: &Seat, start: Start) -> Record {
    seat.app.store().record(&start.to_string(), Difficulty::Normal)
}

/// Lets the hold after a rewind pass, up to but not including the next tick.
fn rewind(seat: &mut Seat, presses: u64) {
    let target = seat.status().tick.saturating_sub(180 * presses);
    (0..presses).for_each(|_| seat.key(KeyCode::Backspace));
    seat.frames(1);
    assert_eq!(seat.status().tick, target);
}

fn play_to(seat: &mut Seat, tick: u64) {
    while seat.status().tick < tick {
        assert_eq!(seat.screen(), "play");
        seat.frames(1);
    }
}

/// Plays with the pad's stick and buttons as the expert does, until the attack is over.
fn play_like_the_expert(seat: &mut Seat, run: RunOptions) {
    let mut expert = Run::new(RunOptions { bot: Some(BotKind::Expert), ..run });
    while expert.sim().outcome() == Outcome::Running {
        expert.tick(Input::default());
    }
    assert_eq!(expert.sim().outcome(), Outcome::Won);
    while seat.sim().outcome() == Outcome::Running {
        let input = expert.log().get(seat.status().tick as usize).copied().unwrap_or_default();
        let direction = input.direction();
        // Undoes the stick's dead zone.
        let stick = direction.normalize_or_zero() * (0.2 + 0.7 * direction.length());
        let held = [(input.fire, 7), (input.snap, 1), (input.focus, 5)].map(|(down, bit)| u32::from(down) << bit);
        seat.pad(stick.into(), held.iter().sum());
        seat.frames(1);
    }
    seat.pad([0.0; 2], 0);
    seat.wait_for("results");
}

#[test]
fn the_trainer_offers_every_stage_and_attack() {
    let mut seat = Seat::at("trainer");
    for start in Start::practice() {
        seat.choose(start.title());
        seat.choose("Begin");
        seat.frames(2);
        assert_eq!(seat.sim().water().place, start.place());
        seat.key(KeyCode::Escape);
        seat.choose("Leave");
        seat.key(KeyCode::Escape);
        assert_eq!(record(&seat, start), Record { attempts: 1, clears: 0 });
    }
}

#[test]
fn its_settings_reach_the_run() {
    let mut seat = Seat::at("practice");
    for (row, key, presses) in
        [("Difficulty", KeyCode::Right, 1), ("Shot level", KeyCode::Left, 2), ("Speed", KeyCode::Left, 20)]
    {
        seat.select(row);
        (0..presses).for_each(|_| seat.key(key));
    }
    seat.choose("Invincible");
    seat.choose("Begin");
    seat.frames(120);
    let sim = seat.sim();
    assert_eq!(
        (sim.difficulty(), sim.player().shot_level, sim.invincible(), sim.ticks()),
        (Difficulty::Hard, 3, true, 30)
    );
}

#[test]
fn rewinding_and_giving_the_same_input_reaches_the_same_run() {
    let mut seat = Seat::playing(RunOptions { start: first_attack(), invincible: true, ..options() });
    seat.hold(KeyCode::Z);
    play_to(&mut seat, 600);
    let checksum = seat.sim().checksum();
    rewind(&mut seat, 1);
    rewind(&mut seat, 2);
    rewind(&mut seat, 1);
    play_to(&mut seat, 600);
    assert_eq!(seat.sim().checksum(), checksum);
    assert_eq!(record(&seat, first_attack()).attempts, 1);
}

#[test]
fn a_story_run_cannot_be_rewound() {
    let mut seat = Seat::playing(options());
    seat.frames(200);
    seat.key(KeyCode::Backspace);
    seat.frames(1);
    assert_eq!(seat.status().tick, 201);
}

#[test]
fn a_clear_counts_unless_it_was_rewound() {
    let run = RunOptions { start: first_attack(), ..options() };
    let mut seat = Seat::playing(run.clone());
    play_like_the_expert(&mut seat, run.clone());
    seat.assert_shows("1 clear in 1 attempt");

    seat.key(KeyCode::R);
    seat.frames(100);
    rewind(&mut seat, 1);
    play_like_the_expert(&mut seat, run);
    seat.assert_shows("it was rewound");
    assert_eq!(record(&seat, first_attack()), Record { attempts: 2, clears: 1 });
    assert_eq!(seat.app.store().top_ten(Mode::Story, Difficulty::Normal), []);
}

#[test]
fn a_lost_attempt_can_be_rewound_from_its_results() {
    let mut seat = Seat::playing(RunOptions { start: Start::practice()[0], ..options() });
    seat.wait_for("results");
    rewind(&mut seat, 1);
    assert_eq!((seat.screen(), seat.sim().outcome()), ("play", Outcome::Running));
}
