//! Riptide: the stages' own waves and attacks, drawn by the seed. Each tide is faster, and its waves overlap more.

use super::stages::STAGES;
use crate::game::sim::script::*;

/// With the pauses of hit-stop, this keeps a run under ten minutes.
const LENGTH_SECONDS: f32 = 585.0;
/// The waves that one after another fill a tide. Later tides play more such lines at once.
const WAVES_IN_A_LINE: u32 = 3;
/// The tides spent in one place, and after which another line of waves joins in.
const TIDES_A_PLACE: u32 = 2;
const MOST_LINES: u32 = 4;

pub async fn riptide(mut run: Actor) {
    run.start("tides", tides);
    let mut end = run.interval(LENGTH_SECONDS);
    run.wait_for(&mut end).await;
}

async fn tides(mut tide: Actor) {
    for (places_passed, stage) in (0..).zip(STAGES.into_iter().cycle()) {
        tide.begin_stage(stage.place);
        for boss in stage.bosses().into_iter().take(TIDES_A_PLACE as usize) {
            tide.raise_tide();
            tide.wait(2.0).await;
            tide.spawn_vent(tide.random(80.0, WIDTH - 80.0));
            tide.play("waves", move |tide| waves(tide, stage, (1 + places_passed).min(MOST_LINES))).await;
            tide.wait_until_clear(3.0).await;
            let attacks: Vec<&Attack> = boss.attacks.iter().filter(|attack| !attack.finale).collect();
            tide.fight(boss, std::slice::from_ref(*tide.choose(&attacks))).await;
        }
    }
}

async fn waves(mut tide: Actor, stage: &'static Stage, lines: u32) {
    for line in 1..lines {
        tide.start("overlap", move |mut tide| async move {
            tide.wait(line as f32 * 2.0).await;
            line_of_waves(tide, stage).await;
        });
    }
    line_of_waves(tide, stage).await;
}

async fn line_of_waves(mut tide: Actor, stage: &'static Stage) {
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
