//! The picture of a run.

mod boss;
mod cascade;
mod effects;
mod jolts;
mod notices;
mod objects;
mod player;
mod prompts;
mod surround;
#[cfg(test)]
mod tests;
mod warnings;

use super::backdrop::Sea;
use super::hud::{self, Readings};
use super::palette::TEXT;
use super::{Canvas, Layout, Look, ease};
use crate::game::sim::{Current, HEIGHT, Place, Sim, TICKS_PER_SECOND, WIDTH};
use macroquad::prelude::{Rect, Vec2};

const FIELD: Rect = Rect::new(0.0, 0.0, WIDTH, HEIGHT);
/// How long one stage's floor takes to give way to the next's, in ticks.
const DESCENT_TICKS: f32 = 100.0;

/// What the player presses, as they should read it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyNames {
    pub movement: String,
    pub fire: String,
    pub focus: String,
    pub snap: String,
}

/// What one drawing of a scene needs beyond the simulation.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame<'a> {
    /// How far the frame lies from the tick before last (0) to the last (1).
    pub blend: f32,
    pub look: Look,
    /// The score to beat.
    pub best: u64,
    /// `None` leaves out the teaching prompts.
    pub keys: Option<&'a KeyNames>,
}

/// The decoration that outlasts a tick: banners, shake, a dying boss. Losing it changes nothing in the game.
#[derive(Default)]
pub struct Scene {
    /// Ticks observed. Unlike the world's clock, it runs through a freeze.
    clock: u32,
    last_tick: Option<u64>,
    place: Option<Place>,
    /// The place just left, and when.
    descent: Option<(Place, u32)>,
    drift: Current,
    /// Rolls up to the real score.
    shown_score: u64,
    jolts: jolts::Jolts,
    notices: notices::Notices,
    player: player::Poise,
    boss: boss::Drama,
    lesson: prompts::Lesson,
    order: objects::DrawOrder,
}

/// The instant that a frame shows.
struct Moment<'a> {
    sim: &'a Sim,
    look: &'a Look,
    blend: f32,
    /// On the world's clock, in ticks.
    now: f32,
    /// On the scene's clock, in ticks.
    clock: f32,
    sea: Sea,
}

impl Moment<'_> {
    /// Ticks since a time on the world's clock.
    fn age(&self, since: u32) -> f32 {
        (self.sim.now().saturating_sub(since) as f32 + self.blend - 1.0).max(0.0)
    }

    /// Ticks since a time on the scene's clock.
    fn since(&self, then: u32) -> f32 {
        (self.clock - then as f32).max(0.0)
    }

    fn seconds(&self) -> f32 {
        self.sea.seconds
    }

    fn player(&self) -> Vec2 {
        self.sea.lamp
    }
}

impl Scene {
    pub fn new() -> Self {
        Self::default()
    }

    /// Call it after every tick.
    pub fn observe(&mut self, sim: &Sim) {
        self.clock += 1;
        // A finished run stands still, and still lists its last events.
        let fresh = self.last_tick.replace(sim.ticks()) != Some(sim.ticks());
        for event in sim.events().iter().filter(|_| fresh) {
            self.jolts.answer(event, self.clock);
            self.notices.answer(event, sim, self.clock);
            self.player.answer(event, self.clock);
            self.boss.answer(event, self.clock);
        }
        self.notices.forget_old(self.clock);
        self.player.follow(sim);
        self.boss.follow(sim, &mut self.jolts, self.clock);
        self.lesson.follow(sim);

        let water = sim.water();
        if let Some(left) = self.place.replace(water.place).filter(|&left| left != water.place) {
            self.descent = Some((left, self.clock));
        }
        if fresh && !sim.frozen() {
            // Top and bottom are drawn together slowly, so that the shear between them stays bounded.
            let shear = (self.drift.top - self.drift.bottom) * 0.0002;
            self.drift.top += water.current.top - shear;
            self.drift.bottom += water.current.bottom + shear;
        }
        let score = sim.tally().score;
        self.shown_score = score - score.saturating_sub(self.shown_score) / 5 * 4;
    }

    /// Forgets everything, after a restart, a rewind or a seek.
    pub fn reset(&mut self, sim: &Sim) {
        *self = Self { last_tick: Some(sim.ticks()), shown_score: sim.tally().score, ..Self::default() };
        self.boss.settle(sim);
    }

    /// Fills the window: the field, the HUD and the dark water around them.
    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim, layout: &Layout, frame: &Frame) {
        let moment = self.moment(sim, frame);
        self.draw_without_hud(canvas, sim, layout, frame);
        let readings = Readings {
            sim,
            score: self.shown_score,
            best: frame.best.max(self.shown_score),
            forecast: self.player.forecast(),
            refusal: self.player.refusal(&moment),
            seconds: moment.seconds(),
            keys: frame.keys,
        };
        hud::draw(canvas, layout, &readings);
    }

    /// Fills the window with the field and the dark water around it.
    pub fn draw_without_hud(&self, canvas: &mut Canvas, sim: &Sim, layout: &Layout, frame: &Frame) {
        surround::draw(canvas, layout, &self.moment(sim, frame).sea);
        self.draw_field(canvas, sim, layout.field, frame);
    }

    /// Draws the field alone, as wide as `rect`.
    pub fn draw_field(&self, canvas: &mut Canvas, sim: &Sim, rect: Rect, frame: &Frame) {
        let moment = &self.moment(sim, frame);
        canvas.clipped(rect, |canvas| {
            canvas.transformed(rect.point(), rect.w / WIDTH, |canvas| {
                // The water holds still in a shake, so that no gap opens at its edge.
                self.draw_sea(canvas, moment);
                canvas.transformed(self.jolts.shake(moment), 1.0, |canvas| self.draw_life(canvas, moment));
                self.jolts.draw_wash(canvas, moment);
                self.boss.draw_bar(canvas, moment);
                self.notices.draw(canvas, moment);
                cascade::draw_totals(canvas, moment);
                if let Some(keys) = frame.keys {
                    self.lesson.draw(canvas, moment, keys);
                }
                canvas.transformed(self.jolts.shake(moment), 1.0, |canvas| self.draw_danger(canvas, moment));
            });
        });
    }

    fn moment<'a>(&self, sim: &'a Sim, frame: &'a Frame) -> Moment<'a> {
        let between = if frame.blend.is_nan() { 1.0 } else { frame.blend.clamp(0.0, 1.0) };
        let blend = if sim.frozen() { 1.0 } else { between };
        let (water, behind) = (sim.water(), 1.0 - blend);
        let now = (sim.now() as f32 - behind).max(0.0);
        let sea = Sea {
            place: water.place,
            seconds: now / TICKS_PER_SECOND as f32,
            scroll: water.scrolled as f32 - water.scroll_speed() * behind,
            width: WIDTH,
            current: water.current,
            drift: Current {
                top: self.drift.top - water.current.top * behind,
                bottom: self.drift.bottom - water.current.bottom * behind,
            },
            darkness: water.darkness,
            gloom: self.boss.gloom(water.place),
            lamp: sim.player().body.blended(blend),
        };
        Moment { sim, look: &frame.look, blend, now, clock: self.clock as f32 + between - 1.0, sea }
    }

    fn draw_sea(&self, canvas: &mut Canvas, moment: &Moment) {
        moment.sea.draw(canvas, moment.look);
        if let Some((place, began)) = self.descent.filter(|&(_, began)| moment.since(began) < DESCENT_TICKS) {
            let part = moment.since(began) / DESCENT_TICKS;
            canvas.faded(1.0 - ease::out(part), |canvas| Sea { place, ..moment.sea }.draw(canvas, moment.look));
            effects::draw_descent(canvas, part);
        }
        self.boss.draw_aura(canvas, moment);
        // The surface, where bubbles pop.
        canvas.fade_down(Rect { h: 22.0, ..FIELD }, TEXT.with_alpha(0.2 * (1.0 - 0.6 * moment.sea.darkness)));
    }

    /// Everything harmless, and the enemies, from the floor upwards.
    fn draw_life(&self, canvas: &mut Canvas, moment: &Moment) {
        effects::draw_floor(canvas, moment);
        self.order.draw_vents_and_shadows(canvas, moment);
        self.player.draw_hint(canvas, moment);
        cascade::draw_wake(canvas, moment);
        objects::draw_shots(canvas, moment);
        self.order.draw_enemies(canvas, moment);
        self.boss.draw_death(canvas, moment);
        objects::draw_pearls(canvas, moment);
        cascade::draw_blasts(canvas, moment);
        objects::draw_bubbles(canvas, moment);
        self.player.draw(canvas, moment);
        effects::draw_above(canvas, moment);
    }

    /// What can hurt goes over everything else, and only the hitbox over that.
    fn draw_danger(&self, canvas: &mut Canvas, moment: &Moment) {
        warnings::draw(canvas, moment);
        self.order.draw_bullets(canvas, moment);
        if moment.look.hitboxes {
            objects::draw_hitboxes(canvas, moment);
        }
        self.player.draw_hitbox(canvas, moment);
    }
}
