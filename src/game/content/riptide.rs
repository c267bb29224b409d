//! The endless mode: the stages' own waves and attacks, drawn by the seed, and faster at every level.

use super::stages::STAGES;
use crate::game::sim::script::*;

const WAVES_A_LEVEL: u32 = 4;
/// The levels spent in one place before the tide moves on to the next.
const LEVELS_A_PLACE: u32 = 2;

pub async fn riptide(mut tide: Actor) {
    for stage in STAGES.into_iter().cycle() {
        tide.begin_stage(stage.place);
        for level in 0..LEVELS_A_PLACE {
            tide.raise_tide();
            tide.wait(2.0).await;
            tide.vent(tide.random(80.0, WIDTH - 80.0));
            let mut last = "";
            for _ in 0..WAVES_A_LEVEL {
                let (name, wave) = loop {
                    let &(name, wave) = tide.choose(stage.waves);
                    if name != last {
                        break (name, wave);
                    }
                };
                tide.play(name, wave).await;
                last = name;
            }
            tide.wait_until_clear(3.0).await;
            let boss = stage.bosses()[level as usize % 2];
            tide.fight(boss, std::slice::from_ref(tide.choose(boss.attacks))).await;
        }
    }
}
