//! Bosses and their attacks as tables, and the script that fights through them.

use super::actor::{Actor, Script};
use crate::game::sim::state::*;
use crate::game::sim::systems::{fight, lure};
use crate::{Co, Listener};

/// The share of its health at which a boss's last attack gains a layer.
const ENRAGED_HEALTH: f32 = 0.8;
/// It then holds out for at least this long, so that the layer has to be played against.
const SHORTEST_RAGE_SECONDS: f32 = 6.0;

/// A named attack. Its script loops until the fight stops it.
pub struct Attack {
    /// As `--start` takes it.
    pub name: &'static str,
    pub health: u32,
    /// The scores for a gold medal on easy, normal and hard, in thousands.
    pub gold: [u64; 3],
    /// Only a cascade that strikes the boss's lit lure hurts it, and the claw charges by itself.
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
    /// Brings it to where it begins its attacks, within 2.5 s.
    pub entrance: Script,
    pub attacks: &'static [Attack],
}

impl Actor {
    /// Fights through `attacks`, which are some or all of the boss's.
    pub async fn fight(&mut self, boss: &'static Boss, attacks: &'static [Attack]) {
        let info = BossInfo { species: boss.species, midboss: boss.midboss };
        let (stage, count) = (self.scope, attacks.len() as u32);
        let Some(body) = self.co.with(|game| fight::enter(game, stage, info, count)) else { return };
        let (entrance, _) = self.start_scope(body, "entrance", Some(body), boss.entrance);
        self.co.wait(fight::ENTRANCE_SECONDS).await;
        self.co.with(|game| game.end(entrance));
        for (index, attack) in attacks.iter().enumerate() {
            let &Attack { name, health, finale, script, .. } = attack;
            let attacks_left = (attacks.len() - index - 1) as u32;
            let health_left = self.co.with(|game| {
                let targets = attack.medal_targets(game.state().setup.difficulty);
                fight::begin(game, body, AttackInfo { name, health, targets, finale }, attacks_left);
                fight::listen_to_health(game, body)
            });
            let (scope, _) = self.start_scope(body, name, Some(body), script);
            // Beaten or not, the attack ends, and `fight::end` sees which it was.
            let limit = (fight::time_limit(finale) / TICKS_PER_SECOND) as f32;
            let _ = self.co.within(limit, health_falls_to(&self.co, 0.0, health_left)).await;
            self.co.with(|game| game.stop_scripts_in(scope));
            if finale {
                self.co.with(|game| lure::flood(game, body));
                self.co.until(|game| game.state().cascades.blasts.iter().all(|it| it.kind != BlastKind::Flood)).await;
            }
            self.co.with(|game| {
                // Its bullets turn into bubbles before the scope can take them.
                fight::end(game, body);
                game.end(scope);
            });
            self.co.wait(fight::COLLECTING_SECONDS).await;
            self.co.with(|game| fight::score(game.state_mut()));
            self.co.wait(fight::rest_seconds(attacks_left)).await;
        }
        self.refresh();
    }

    /// Starts a second script on a boss once a fifth of its health is gone. It ends with this one.
    #[track_caller]
    pub fn when_enraged<F>(&mut self, name: &'static str, script: impl FnOnce(Actor) -> F + 'static)
    where
        F: Future<Output = ()> + 'static,
    {
        self.start(name, async move |mut boss| {
            let health_left = boss.co.with(|game| fight::listen_to_health(game, boss.body?));
            health_falls_to(&boss.co, ENRAGED_HEALTH, health_left).await;
            boss.refresh();
            let until = boss.co.with(|game| game.state().now) + ticks(SHORTEST_RAGE_SECONDS);
            boss.change(|enemy: &mut Enemy| enemy.lasts_until = until);
            boss.emit(Event::BossEnraged { at: boss.pos() });
            script(boss).await;
        });
    }
}

/// Waits until a boss has no more than this share of its health, or is gone.
async fn health_falls_to(co: &Co<Game>, share: f32, health_left: Option<Listener<f32>>) {
    let Some(mut health_left) = health_left else { return };
    while co.receive(&mut health_left).await.is_some_and(|left| left > share) {}
}
