//! How a script runs a stage: enemies, vents, the water, lessons, and its beginning and end.

use super::Actor;
use crate::game::sim::*;
use glam::{Vec2, vec2};

/// For each life left at a stage's end.
const LIFE_BONUS: u64 = 50_000;
/// From the aquarium's vent to the surface.
const AQUARIUM_RISE_SECONDS: f32 = 2.5;

impl Actor {
    /// Brings in an enemy with a script of its own, which ends when the enemy dies or leaves.
    #[track_caller]
    pub fn spawn<F>(&mut self, species: Species, at: Vec2, script: impl FnOnce(Actor) -> F + 'static)
    where
        F: Future<Output = ()> + 'static,
    {
        if let Some(enemy) = self.co.with(|game| enemies::spawn(game, species, at)) {
            self.animate(enemy, species.name(), script);
        }
    }

    /// Sends a vent down with the floor.
    #[track_caller]
    pub fn vent(&mut self, x: f32) {
        self.spawn(Species::Vent, vec2(x, -24.0), async |mut vent| {
            vent.crawl(0.0);
            let mut every = vent.co.interval(1.0 / bubbles::VENT_RATE);
            loop {
                every.tick().await;
                vent.look_again();
                let mouth = vent.pos();
                if mouth.y > 0.0 {
                    vent.co.with(|game| bubbles::vent(game, mouth));
                }
            }
        });
    }

    /// Lets out bubbles at the rate that the visitor has set, for good. Each surfaces after 2.5 s.
    pub async fn bubble_away(&mut self) {
        let mouth = self.pos();
        let climb = mouth.y / ticks(AQUARIUM_RISE_SECONDS) as f32;
        loop {
            let rate = self.co.with(|game| game.state().vent_rate);
            let mut every = self.co.interval(1.0 / rate);
            while self.co.with(|game| game.state().vent_rate) == rate {
                let due = every.tick().await;
                // A faster vent opens wider, and bubbles due in one tick are spread over its climb.
                let spray = (0.3 + rate / 100.0).min(1.9);
                self.co.with(|game| {
                    for bubble in 0..due {
                        let dice = &game.state().dice;
                        let rise = vec2((dice.between(-spray, spray) + dice.between(-spray, spray)) / 2.0, -climb);
                        let radius = dice.between(5.0, 10.0) / (1.0 + libm::sqrtf(rate) / 60.0);
                        let at = mouth + rise * (bubble as f32 / due as f32);
                        bubbles::release(game, at, Source::Vent, radius, rise, Vec2::ZERO);
                    }
                    game.state_mut().events.push(Event::Vented { at: mouth });
                });
            }
        }
    }

    /// The sideways flow at the top and at the bottom of the field. It builds up over about a second.
    pub fn set_current(&mut self, top: f32, bottom: f32) {
        let per_tick = self.bullet_pace() / TICKS_PER_SECOND as f32;
        let current = Current { top: top * per_tick, bottom: bottom * per_tick };
        self.co.with(|game| game.state_mut().water.wanted_current = current);
    }

    /// From 0 to 1.
    pub fn set_darkness(&mut self, darkness: f32) {
        self.co.with(|game| game.state_mut().water.wanted_darkness = darkness);
    }

    /// Shows a lesson until `learnt` says so, but for 2 s at least and `longest` at most.
    pub async fn teach(&mut self, prompt: Prompt, longest: f32, learnt: impl Fn(&Tally) -> bool) {
        let began = self.co.with(|game| {
            game.state_mut().prompt = Some(prompt);
            game.state().now
        });
        let (soonest, latest) = (began + ticks(2.0), began + ticks(longest));
        let over = |state: &State| state.now >= latest || (state.now >= soonest && learnt(&state.tally));
        self.co.until(|game| over(game.state())).await;
        self.co.with(|game| game.state_mut().prompt.take_if(|shown| *shown == prompt));
        self.look_again();
    }

    pub fn tally(&mut self) -> Tally {
        self.co.with(|game| game.state().tally.clone())
    }

    /// Waits until every creature has died or left, or for `longest`.
    pub async fn wait_for_calm(&mut self, longest: f32) {
        let latest = self.co.with(|game| game.state().now) + ticks(longest / self.tempo());
        let over = |state: &State| state.now >= latest || !state.targets.iter().any(|target| target.open);
        self.co.until(|game| over(game.state())).await;
        self.look_again();
    }

    pub fn begin_stage(&mut self, place: Place) {
        self.co.with(|game| {
            let state = game.state_mut();
            state.water.place = place;
            state.water.wanted_current = Current::STILL;
            state.water.wanted_darkness = place.darkness();
            state.events.push(Event::StageBegan { place });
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

    /// Takes the endless mode to its next level, which speeds up every script.
    pub fn raise_tide(&mut self) {
        self.co.with(|game| {
            let state = game.state_mut();
            let level = *state.tide.insert(state.tide.map_or(1, |level| level + 1));
            state.events.push(Event::TideRose { level });
        });
        self.look_again();
    }
}
