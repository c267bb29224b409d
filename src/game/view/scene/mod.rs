//! Draws a run: the field, everything in it, and the HUD.

mod boss;
mod bursts;
mod cascade;
mod chase;
mod context;
mod effects;
mod forecast;
mod ghost;
mod hint;
mod notices;
mod objects;
mod player;
mod prompts;
mod score_card;
mod shake_and_flash;
mod surround;
#[cfg(test)]
mod tests;
mod text_space;
mod warnings;

pub use ghost::Ghost;

use super::backdrop::Sea;
use super::hud::{self, HudValues};
use super::palette::TEXT;
use super::{Canvas, KeyNames, Layout, ViewOptions, ease};
use crate::game::earnings::Earnings;
use crate::game::sim::{Current, Place, Sim, TICKS_PER_SECOND, WIDTH};
use context::{DrawContext, FIELD};
use macroquad::prelude::Rect;
use text_space::TextSpace;

/// How long one stage's backdrop takes to fade into the next's, in ticks.
const TRANSITION_TICKS: f32 = 100.0;

/// What drawing one frame needs, besides the simulation.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameParams<'a> {
    /// The interpolation between the previous tick (0) and the latest (1).
    pub blend: f32,
    pub options: ViewOptions,
    /// `None` for a run that is only on show, where nothing is at stake.
    pub earnings: Option<&'a Earnings>,
    /// The saved score to beat.
    pub best: u64,
    /// The other run, in a race.
    pub ghost: Option<Ghost>,
    /// Whether ticks have stopped coming, so that the score must show in full and not in mid-count.
    pub stopped: bool,
    /// `None` leaves out the tutorial prompts.
    pub keys: Option<&'a KeyNames>,
    /// Leaves out the field's texts, since a menu's are drawn over it.
    pub behind_text: bool,
}

/// The visual state that outlasts a tick, such as banners, shake and a dying boss. It never affects the game.
#[derive(Default)]
pub struct Scene {
    /// Ticks observed. Unlike the world's clock, it runs through a freeze.
    clock: u32,
    last_tick: Option<u64>,
    place: Option<Place>,
    /// The previous stage's place, and when it was left.
    transition: Option<(Place, u32)>,
    drift: Current,
    /// Rolls up to the real score.
    shown_score: u64,
    shake_and_flash: shake_and_flash::ShakeAndFlash,
    notices: notices::Notices,
    score_card: score_card::ScoreCard,
    player: player::PlayerView,
    hint: hint::Hint,
    forecast: forecast::ForecastView,
    bursts: bursts::Bursts,
    boss: boss::BossView,
    prompts: prompts::PromptView,
    order: objects::DrawOrder,
}

impl Scene {
    pub fn new() -> Self {
        Self::default()
    }

    /// Call it after every tick.
    pub fn observe(&mut self, sim: &Sim) {
        self.clock += 1;
        // A finished run stops ticking but still lists its last events, which must be handled only once.
        let fresh = self.last_tick.replace(sim.ticks()) != Some(sim.ticks());
        for event in sim.events().iter().filter(|_| fresh) {
            self.shake_and_flash.on_event(event, self.clock);
            self.notices.on_event(event, sim, self.clock);
            self.score_card.on_event(event, sim, self.clock);
            self.bursts.on_event(event, sim.now());
            self.player.on_event(event, self.clock);
            self.boss.on_event(event, self.clock);
        }
        self.notices.remove_expired(self.clock);
        self.bursts.remove_expired(sim.now());
        self.player.update(sim);
        self.hint.update(sim);
        self.forecast.update(sim, self.hint.forecast);
        self.boss.update(sim, &mut self.shake_and_flash, self.clock);
        self.prompts.update(sim);

        let water = sim.water();
        if let Some(left) = self.place.replace(water.place).filter(|&left| left != water.place) {
            self.transition = Some((left, self.clock));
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

    /// Ends the score's count at once.
    pub fn finish_counting(&mut self, sim: &Sim) {
        self.shown_score = sim.tally().score;
    }

    /// Forgets everything, after a restart, a rewind or a seek.
    pub fn reset(&mut self, sim: &Sim) {
        *self = Self { last_tick: Some(sim.ticks()), shown_score: sim.tally().score, ..Self::default() };
        self.boss.skip_easing(sim);
    }

    /// Fills the window: the field, the HUD and the dark water around them.
    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim, layout: &Layout, frame: &FrameParams) {
        let cx = self.draw_context(sim, frame);
        self.draw_without_hud(canvas, sim, layout, frame);
        let (score, counted) = frame.earnings.map_or((sim.tally().score, 0), |earned| (earned.score, earned.counted));
        let lead = frame.ghost.map(|ghost| i128::from(score) - i128::from(ghost.score));
        let score = if frame.stopped { score } else { self.shown_score.min(score) };
        let counted = counted.min(score);
        let values = HudValues {
            sim,
            score,
            best: frame.best.max(counted),
            leading: counted > 0 && counted >= frame.best,
            lead,
            forecast: self.hint.forecast,
            refusal: self.player.refusal(&cx),
            seconds: cx.seconds(),
            keys: frame.keys,
        };
        hud::draw(canvas, layout, &values);
        self.boss.draw_bar(canvas, &cx, layout.boss_bar);
    }

    /// Fills the window with the field and the dark water around it.
    pub fn draw_without_hud(&self, canvas: &mut Canvas, sim: &Sim, layout: &Layout, frame: &FrameParams) {
        surround::draw(canvas, layout, &self.draw_context(sim, frame).sea);
        self.draw_field(canvas, sim, layout.field, frame);
    }

    /// Draws the field alone, as wide as `rect`.
    pub fn draw_field(&self, canvas: &mut Canvas, sim: &Sim, rect: Rect, frame: &FrameParams) {
        let cx = &self.draw_context(sim, frame);
        canvas.clipped(rect, |canvas| {
            canvas.transformed(rect.point(), rect.w / WIDTH, |canvas| {
                // The water holds still in a shake, so that no gap opens at its edge.
                self.draw_sea(canvas, cx);
                canvas.transformed(self.shake_and_flash.shake(cx), 1.0, |canvas| self.draw_objects(canvas, cx, frame));
                self.shake_and_flash.draw_flash(canvas, cx);
                if !frame.behind_text {
                    self.draw_texts(canvas, cx, frame);
                }
                canvas.transformed(self.shake_and_flash.shake(cx), 1.0, |canvas| self.draw_hazards(canvas, cx));
            });
        });
    }

    fn draw_context<'a>(&self, sim: &'a Sim, frame: &'a FrameParams) -> DrawContext<'a> {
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
            dye: self.boss.dye(),
            lamp: sim.player().body.interpolated(blend),
        };
        DrawContext { sim, options: &frame.options, blend, now, clock: self.clock as f32 + between - 1.0, sea }
    }

    fn draw_sea(&self, canvas: &mut Canvas, cx: &DrawContext) {
        cx.sea.draw(canvas, cx.options);
        if let Some((place, began)) = self.transition.filter(|&(_, began)| cx.since(began) < TRANSITION_TICKS) {
            let part = cx.since(began) / TRANSITION_TICKS;
            canvas.faded(1.0 - ease::out(part), |canvas| Sea { place, ..cx.sea }.draw(canvas, cx.options));
            effects::draw_stage_transition(canvas, part);
        }
        self.boss.draw_aura(canvas, cx);
        // The surface, where bubbles pop.
        canvas.fade_down(Rect { h: 22.0, ..FIELD }, TEXT.with_alpha(0.2 * (1.0 - 0.6 * cx.sea.darkness)));
    }

    /// Draws the enemies and everything harmless, from the floor upwards.
    fn draw_objects(&self, canvas: &mut Canvas, cx: &DrawContext, frame: &FrameParams) {
        effects::draw_floor(canvas, cx);
        self.order.draw_vents_and_shadows(canvas, cx);
        frame.ghost.inspect(|ghost| ghost.draw(canvas, cx));
        self.hint.draw_ring(canvas, cx);
        self.forecast.draw_gauge(canvas, cx);
        cascade::draw_bubble_glow(canvas, cx);
        objects::draw_shots(canvas, cx);
        self.order.draw_enemies(canvas, cx, &self.boss);
        self.boss.draw_death(canvas, cx);
        self.hint.draw_sight(canvas, cx, self.boss.lure_lit());
        objects::draw_pearls(canvas, cx);
        cascade::draw_blasts(canvas, cx);
        self.bursts.draw(canvas, cx);
        objects::draw_bubbles(canvas, cx);
        chase::draw(canvas, cx);
        self.player.draw(canvas, cx, &self.hint);
        effects::draw_above(canvas, cx);
    }

    /// Those with a fixed place go first, and the rest keep out of their way.
    fn draw_texts(&self, canvas: &mut Canvas, cx: &DrawContext, frame: &FrameParams) {
        let space = &mut TextSpace::default();
        player::PlayerView::claim_space(cx, space);
        self.notices.draw_banner(canvas, cx, space);
        self.score_card.draw(canvas, cx, frame.earnings, space);
        if let Some(keys) = frame.keys {
            self.prompts.draw(canvas, cx, keys, space);
        }
        self.boss.draw_texts(canvas, cx, space);
        self.forecast.draw_number(canvas, cx, self.hint.forecast, space);
        cascade::draw_total(canvas, cx, space);
        self.notices.draw_notes(canvas, cx, space);
        self.bursts.draw_links(canvas, cx, space);
    }

    /// Draws what can hurt over everything else, and only the player's hitbox over that.
    fn draw_hazards(&self, canvas: &mut Canvas, cx: &DrawContext) {
        warnings::draw(canvas, cx, cx.sim.warnings());
        self.order.draw_bullets(canvas, cx);
        if cx.options.hitboxes {
            objects::draw_hitboxes(canvas, cx);
        }
        self.player.draw_hitbox(canvas, cx);
    }
}
