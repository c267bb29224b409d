//! Riptide: the stages' own waves and attacks, drawn by the seed. Each tide is faster, and its waves overlap more.

use super::day::Day;
use crate::game::sim::script::*;

/// With the pauses of hit-stop, this keeps a run under ten minutes.
const LENGTH_SECONDS: f32 = 585.0;
/// The waves that one after another fill a tide. Later tides play more such lines at once.
const WAVES_IN_A_LINE: u32 = 3;
/// Another line joins in after every this many tides.
const TIDES_A_LINE: u32 = 2;
const MOST_LINES: u32 = 5;

pub async fn riptide(mut run: Actor) {
    run.start("tides", tides);
    let mut end = run.interval(LENGTH_SECONDS);
    run.wait_for(&mut end).await;
}

/// Two tides pass in each place: one ends with an attack of its midboss, and one with its boss's.
async fn tides(mut tide: Actor) {
    let day = Day::of(tide.seed());
    tide.set_twist(day.twist);
    for stage in day.stages.into_iter().cycle() {
        tide.begin_stage(stage.place);
        for boss in stage.bosses() {
            let lines = tide.raise_tide().div_ceil(TIDES_A_LINE).min(MOST_LINES);
            tide.wait(2.0).await;
            tide.spawn_vent(tide.random(80.0, WIDTH - 80.0));
            tide.play("tide", move |tide| one_tide(tide, stage, boss, lines)).await;
        }
    }
}

/// All but two of the lines go on through the boss's attack.
async fn one_tide(mut tide: Actor, stage: &'static Stage, boss: &'static Boss, lines: u32) {
    for line in 1..lines {
        tide.start("overlap", move |mut tide| async move {
            tide.wait(line as f32 * 1.5).await;
            line_of_waves(&mut tide, stage).await;
            if line >= 2 {
                loop {
                    line_of_waves(&mut tide, stage).await;
                }
            }
        });
    }
    line_of_waves(&mut tide, stage).await;
    tide.wait_until_clear(3.0).await;
    let attacks: Vec<&Attack> = boss.attacks.iter().filter(|attack| !attack.finale).collect();
    tide.fight(boss, std::slice::from_ref(*tide.choose(&attacks))).await;
}

async fn line_of_waves(tide: &mut Actor, stage: &'static Stage) {
    let mut last = "";
    for _ in 0..WAVES_IN_A_LINE {
        let (name, wave) = loop {
            let &(name, wave) = tide.choose(stage.waves);
            if name != last {
                break (name, wave);
            }
        };
        tide.play(name, wave).await;
        last = name;
    }
}
