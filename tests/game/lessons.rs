//! The first minute.

use crate::scene::*;
use crate::trials;
use tidepool::game::content::{CLAWS, Start};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::script::Vec2;
use tidepool::game::sim::{Difficulty, FIRST_CHAIN, Input, Prompt, Sim};

fn first_run(options: RunOptions) -> Sim {
    RunOptions { invincible: true, ..options }.simulation()
}

fn story(difficulty: Difficulty, seed: u64) -> RunOptions {
    trials::options(Start::default(), difficulty, seed)
}

/// The prompts of the first 90 s in order.
fn prompts(mut sim: Sim, input: impl Fn(&Sim) -> Input) -> Vec<Prompt> {
    let mut seen = Vec::new();
    while sim.ticks() < 90 * 60 {
        let before = sim.prompt();
        sim.tick(input(&sim));
        seen.extend(sim.prompt().filter(|&prompt| Some(prompt) != before));
    }
    seen
}

fn count(prompts: &[Prompt], wanted: Prompt) -> usize {
    prompts.iter().filter(|&&prompt| prompt == wanted).count()
}

#[test]
fn a_snap_makes_a_long_chain_however_late_the_prompt_is_obeyed() {
    for claw in CLAWS {
        for (difficulty, seed) in Difficulty::ALL.into_iter().zip(1..) {
            for delay in [15, 300] {
                let mut sim = first_run(RunOptions { claw, ..story(difficulty, seed) });
                hold_until(&mut sim, STILL, |sim| sim.prompt() == Some(Prompt::Snap));
                hold(&mut sim, STILL, delay);
                sim.tick(SNAP);
                hold_until(&mut sim, STILL, |sim| sim.prompt() == Some(Prompt::Chase));
                hold(&mut sim, STILL, 180);
                let chain = sim.tally().best_chain;
                assert!(chain >= 3 * FIRST_CHAIN, "{chain} for {}, {difficulty:?}, {delay} ticks late", claw.name);
            }
        }
    }
}

#[test]
fn the_snap_is_never_asked_for_over_empty_water() {
    let seen = prompts(first_run(story(Difficulty::Easy, 1)), |_| Input::steering(Vec2::ONE));
    assert_eq!((count(&seen, Prompt::Snap), count(&seen, Prompt::Approach), count(&seen, Prompt::Chase)), (0, 4, 0));
}

#[test]
fn the_curtain_comes_once_for_a_player_who_has_made_a_chain() {
    let options = RunOptions { snap_learnt: true, ..story(Difficulty::Easy, 1) };
    assert_eq!(count(&prompts(first_run(options), |_| Input::steering(Vec2::ONE)), Prompt::Approach), 1);
}

#[test]
fn a_repeated_curtain_charges_an_empty_claw_and_scores_nothing() {
    let mut sim = first_run(story(Difficulty::Normal, 1));
    hold(&mut sim, SNAP, 2);
    hold_until(&mut sim, STILL, |sim| sim.prompt() == Some(Prompt::Snap));
    assert_eq!(sim.player().snaps(), 1);
    hold_until(&mut sim, STILL, |sim| sim.prompt().is_none());
    hold_until(&mut sim, STILL, |sim| sim.prompt().is_some());
    let before = sim.tally().clone();
    hold(&mut sim, Input { focus: true, ..Input::steering(-Vec2::Y) }, 150);
    assert!(sim.tally().grazes > before.grazes && sim.tally().score == before.score);
}

#[test]
fn the_chase_is_taught_again_to_a_new_player_who_lets_the_bubbles_go() {
    let chases = |snap_learnt, steering: Vec2| {
        let obey = |sim: &Sim| match sim.prompt() {
            Some(Prompt::Snap) => Input { snap: sim.blasts().is_empty(), ..STILL },
            Some(Prompt::Chase) => Input::steering(steering * Vec2::new(sweep(sim), 1.0)),
            _ => STILL,
        };
        count(&prompts(first_run(RunOptions { snap_learnt, ..story(Difficulty::Easy, 1) }), obey), Prompt::Chase)
    };
    assert_eq!([chases(false, Vec2::ZERO), chases(true, Vec2::ZERO), chases(false, Vec2::new(1.0, -0.35))], [2, 1, 1]);
}

/// Left and right by turns.
fn sweep(sim: &Sim) -> f32 {
    if (sim.ticks() / 60).is_multiple_of(2) { 1.0 } else { -1.0 }
}
