//! Bosses and their attacks as tables, and the script that fights through them.

use super::{Actor, Script};
use crate::game::sim::state::*;
use crate::game::sim::systems::fight;

/// A named attack. Its script loops until the fight stops it.
pub struct Attack {
    /// As `--start` takes it.
    pub name: &'static str,
    pub title: &'static str,
    pub health: u32,
    pub script: Script,
}

pub struct Boss {
    pub species: Species,
    pub title: &'static str,
    pub midboss: bool,
    pub attacks: &'static [Attack],
}

impl Actor {
    /// Fights through `attacks`, which are some or all of the boss's.
    pub async fn fight(&mut self, boss: &'static Boss, attacks: &'static [Attack]) {
        let info = BossInfo { species: boss.species, title: boss.title, midboss: boss.midboss };
        let Some(body) = self.co.with(|game| fight::enter(game, info, attacks.len() as u32)) else { return };
        self.co.wait(fight::ENTRANCE_SECONDS).await;
        for (index, attack) in attacks.iter().enumerate() {
            let attacks_left = (attacks.len() - index - 1) as u32;
            let active = self.co.with(|game| fight::begin(game, body, attack.title, attack.health, attacks_left));
            let script = self.start_for(body, attack.name, attack.script);
            self.co.until(|game| fight::is_over(game, body, active)).await;
            self.co.with(|game| {
                script.map(|script| game.stop(script));
                fight::end(game, body, active);
                if attacks_left == 0 {
                    fight::defeat(game, body, info);
                }
            });
            self.co.wait(fight::REST_SECONDS).await;
        }
        self.refresh();
    }
}
