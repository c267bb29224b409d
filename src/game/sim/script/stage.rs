//! How a script runs a stage: enemies, vents, the water, lessons, and its beginning and end.

use super::actor::{Actor, Script};
use super::fight::Boss;
use crate::game::sim::state::*;
use crate::game::sim::systems::{bubbles, enemies, water};
use glam::{Vec2, vec2};

/// For each life left at a stage's end.
const LIFE_BONUS: u64 = 150_000;

/// A stage's table: its waves and its two bosses.
pub struct Stage {
    pub place: Place,
    /// The waves before the midboss.
    pub opening: Script,
    pub midboss: Boss,
    /// The waves between the midboss and the boss.
    pub middle: Script,
    pub boss: Boss,
    /// Named, for Riptide.
    pub waves: &'static [(&'static str, Script)],
    /// The shot level of a run that starts here.
    pub starting_shot_level: u8,
    /// That of a run that starts at one of its attacks.
    pub boss_shot_level: u8,
}

impl Stage {
    pub async fn play(&'static self, mut stage: Actor) {
        stage.begin_stage(self.place);
        stage.play("opening", self.opening).await;
        stage.wait_until_clear(5.0).await;
        stage.fight(&self.midboss, self.midboss.attacks).await;
        stage.play("middle", self.middle).await;
        stage.wait_until_clear(5.0).await;
        stage.fight(&self.boss, self.boss.attacks).await;
        stage.clear_stage().await;
    }

    pub fn bosses(&'static self) -> [&'static Boss; 2] {
        [&self.midboss, &self.boss]
    }
}

impl Actor {
    /// Brings in an enemy with a script of its own, which ends when the enemy dies or leaves.
    #[track_caller]
    pub fn spawn<F>(&mut self, species: Species, at: Vec2, script: impl FnOnce(Actor) -> F + 'static)
    where
        F: Future<Output = ()> + 'static,
    {
        if let Some(enemy) = self.co.with(|game| enemies::spawn(game, species, at)) {
            self.adopt(enemy, species.name(), script);
        }
    }

    /// Sends a vent down with the floor, at this x.
    #[track_caller]
    pub fn spawn_vent(&mut self, x: f32) {
        self.spawn(Species::Vent, vec2(x, -24.0), async |mut vent| {
            vent.crawl(0.0);
            let mut every = vent.interval(1.0 / bubbles::VENT_RATE);
            loop {
                vent.wait_for(&mut every).await;
                let mouth = vent.pos();
                if mouth.y > 0.0 {
                    vent.co.with(|game| bubbles::spawn_from_vent(game, mouth));
                }
            }
        });
    }

    /// Lets out one bubble that rises steadily, in px a tick.
    pub fn spawn_bubble(&mut self, at: Vec2, radius: f32, rise: Vec2) {
        self.co.with(|game| bubbles::spawn(game, at, Source::Vent, radius, rise, Vec2::ZERO));
    }

    /// Tells the view and the audio of something.
    pub fn emit(&mut self, event: Event) {
        self.co.with(|game| game.state_mut().events.push(event));
    }

    /// The sideways flow at the top and at the bottom of the field. It builds up over about a second.
    pub fn set_current(&mut self, top: f32, bottom: f32) {
        let per_tick = self.bullet_speed_scale() / TICKS_PER_SECOND as f32;
        let current = Current { top: top * per_tick, bottom: bottom * per_tick };
        self.co.with(|game| water::set_current(game, current));
    }

    /// From 0 to 1.
    pub fn set_darkness(&mut self, darkness: f32) {
        self.co.with(|game| water::set_darkness(game, darkness));
    }

    /// Waits until every creature has died or left, or for `longest`.
    pub async fn wait_until_clear(&mut self, longest: f32) {
        let clear = self.co.until(|game| game.state().targets.iter().all(|target| target.weak_spot.is_none()));
        // The stage goes on either way.
        let _ = self.co.within(longest / self.tempo(), clear).await;
        self.refresh();
    }

    pub fn begin_stage(&mut self, place: Place) {
        self.co.with(|game| {
            let state = game.state_mut();
            state.water.place = place;
            state.events.push(Event::StageBegan { place });
            water::calm(game);
        });
    }

    /// Pays the stage's bonus, and rests for 4 s.
    pub async fn clear_stage(&mut self) {
        self.co.with(|game| {
            let state = game.state_mut();
            let bonus = LIFE_BONUS * u64::from(state.player.lives);
            state.tally.add(bonus);
            state.events.push(Event::StageCleared { place: state.water.place, bonus });
        });
        self.wait(4.0).await;
    }

    pub fn seed(&mut self) -> u64 {
        self.co.with(|game| game.state().setup.seed)
    }

    /// Changes the rules for the rest of the run.
    pub fn set_twist(&mut self, twist: &'static Twist) {
        self.co.with(|game| {
            let state = game.state_mut();
            state.twist = twist;
            state.setup.claw = twist.claw.unwrap_or(state.setup.claw);
        });
    }

    /// Brings in Riptide's next tide, which speeds up every script. Returns its number.
    pub fn raise_tide(&mut self) -> u32 {
        let level = self.co.with(|game| {
            let state = game.state_mut();
            let level = *state.tide.insert(state.tide.map_or(state.twist.first_tide, |level| level + 1));
            state.events.push(Event::TideRose { level });
            level
        });
        self.refresh();
        level
    }
}
