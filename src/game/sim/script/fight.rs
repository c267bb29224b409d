//! Bosses and their attacks as tables, and the script that fights through them.

use super::actor::{Actor, Script};
use crate::game::sim::state::*;
use crate::game::sim::systems::fight;

/// The share of its health at which a boss's last attack gains a layer.
const ENRAGED_HEALTH: f32 = 0.5;

/// A named attack. Its script loops until the fight stops it.
pub struct Attack {
    /// As `--start` takes it.
    pub name: &'static str,
    pub health: u32,
    /// The scores for a gold medal on easy, normal and hard, in thousands.
    pub gold: [u64; 3],
    /// Only a cascade that reaches the boss's lure hurts it, and the claw charges by itself.
    pub finale: bool,
    pub script: Script,
}

impl Attack {
    pub fn medal_targets(&self, difficulty: Difficulty) -> MedalTargets {
        MedalTargets::with_gold_at(self.gold[difficulty as usize] * 1_000)
    }
}

pub struct Boss {
    pub species: Species,
    pub midboss: bool,
    pub attacks: &'static [Attack],
}

impl Actor {
    /// Fights through `attacks`, which are some or all of the boss's.
    pub async fn fight(&mut self, boss: &'static Boss, attacks: &'static [Attack]) {
        let info = BossInfo { species: boss.species, midboss: boss.midboss };
        let Some(body) = self.co.with(|game| fight::enter(game, info, attacks.len() as u32)) else { return };
        self.co.wait(fight::ENTRANCE_SECONDS).await;
        for (index, attack) in attacks.iter().enumerate() {
            let &Attack { name, health, finale, script, .. } = attack;
            self.co.with(|game| {
                let targets = attack.medal_targets(game.state().setup.difficulty);
                let attacks_left = (attacks.len() - index - 1) as u32;
                fight::begin(game, body, AttackInfo { name, health, targets, finale }, attacks_left);
            });
            let script = self.start_in(body, name, script);
            self.co.until(|game| fight::is_over(game, body)).await;
            self.co.with(|game| {
                script.map(|script| game.stop(script));
                fight::end(game, body);
            });
            self.co.wait(fight::COLLECTING_SECONDS).await;
            self.co.with(|game| fight::score(game.state_mut()));
            self.co.wait(fight::REST_SECONDS).await;
        }
        self.refresh();
    }

    /// Starts a second script on a boss once half of its health is gone. It ends with this one.
    #[track_caller]
    pub fn when_enraged<F>(&mut self, name: &'static str, script: impl FnOnce(Actor) -> F + 'static)
    where
        F: Future<Output = ()> + 'static,
    {
        self.start(name, async move |mut boss| {
            let health = |game: &Game| fight::status(game).and_then(|boss| boss.attack).map_or(0.0, |it| it.health);
            boss.co.until(|game| health(game) <= ENRAGED_HEALTH).await;
            boss.refresh();
            boss.emit(Event::BossEnraged { at: boss.pos() });
            script(boss).await;
        });
    }
}
