//! Finds objects that outlive their stage.
//!
//! After a stage is cleared there is a break of a few seconds, long enough for its objects to return to the pool.
//! Bubbles and pearls drift for longer and vents scroll on with the floor, so those are never counted.

use crate::game::locale::{names, tr};
use crate::game::sim::{Event, Place, PoolKey, Sim, Species};

#[derive(Default)]
pub struct LeakDetector {
    /// During the break: the stage that was cleared, and `Sim::now` at that moment.
    cleared: Option<(Place, u32)>,
}

impl LeakDetector {
    /// Returns a warning for each key that leaked objects, on the tick that the break ends.
    pub fn observe(&mut self, sim: &Sim) -> Vec<String> {
        for event in sim.events() {
            match (event, self.cleared) {
                (&Event::StageCleared { place, .. }, _) => self.cleared = Some((place, sim.now())),
                (Event::StageBegan { .. } | Event::Won, Some((place, when))) => {
                    self.cleared = None;
                    return warnings(sim, place, when);
                }
                _ => {}
            }
        }
        Vec::new()
    }
}

fn warnings(sim: &Sim, place: Place, cleared: u32) -> Vec<String> {
    let mut counts = [0; PoolKey::ALL.len()];
    let mut count = |key: PoolKey, born: u32| counts[key as usize] += u32::from(born <= cleared);
    sim.each_bullet(|_, bullet, _| count(PoolKey::Bullet, bullet.born));
    sim.each_effect(|_, effect| count(PoolKey::Effect, effect.born));
    sim.each_footprint(|_, footprint| count(PoolKey::Footprint, footprint.born));
    sim.each_enemy(|_, enemy| {
        if enemy.species != Species::Vent {
            count(PoolKey::Enemy, enemy.born);
        }
    });
    let left = PoolKey::ALL.into_iter().zip(counts).filter(|&(_, count)| count > 0);
    left.map(|(key, count)| tr!("overlay-leak", key = key.name(), count = count, place = names::place(place))).collect()
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::game::run::{Run, RunOptions};
    use crate::game::sim::{Difficulty, Input, Outcome, PoolConfig, Setup};
    use crate::game::{bot::BotKind, content::CLAWS, content::Start};

    #[test]
    fn an_enemy_that_a_stage_forgets_is_reported_once() {
        let (difficulty, place, pools) = (Difficulty::Normal, Place::Shallows, PoolConfig::default());
        let (claw, snap_learnt) = (CLAWS[0], true);
        let setup = Setup { seed: 1, difficulty, claw, place, shot_level: 1, invincible: true, snap_learnt, pools };
        let mut sim = Sim::new(setup, async |mut stage| {
            stage.spawn(Species::Minnow, vec2(40.0, 80.0), async |mut minnow| minnow.wait(f32::INFINITY).await);
            stage.clear_stage().await;
        });
        let (mut leaks, mut reported) = (LeakDetector::default(), Vec::new());
        while sim.outcome() == Outcome::Running {
            sim.tick(Input::default());
            reported.extend(leaks.observe(&sim));
        }
        assert_eq!(reported, [format!("enemy had 1 still live at the end of {}.", names::place(place))]);
    }

    #[test]
    fn a_real_stage_leaves_nothing_behind() {
        let options = RunOptions::new(PoolConfig::default());
        let (start, bot) = (Start::Stage(Place::Shallows), Some(BotKind::Novice));
        let mut run = Run::unrecorded(RunOptions { start, bot, invincible: true, ..options });
        let (mut leaks, mut was_cleared) = (LeakDetector::default(), false);
        while run.sim().outcome() == Outcome::Running {
            run.tick(Input::default());
            assert_eq!(leaks.observe(run.sim()), [""; 0]);
            was_cleared |= leaks.cleared.is_some();
        }
        assert!(was_cleared && leaks.cleared.is_none());
    }
}
