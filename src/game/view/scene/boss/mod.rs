//! A boss's entrance, moods and end. Its body is drawn with the other enemies, in a pose that this changes.

mod bar;
mod death;
mod entrance;
mod stagger;

use super::context::DrawContext;
use super::shake_and_flash::ShakeAndFlash;
use super::text_space::TextSpace;
use crate::game::locale::names;
use crate::game::sim::{Enemy, Event, Sim, Species};
use crate::game::view::creatures::{self, Animation};
use crate::game::view::layout::BOSS_BAR_HEIGHT;
use crate::game::view::paint::hash_unit;
use crate::game::view::palette::{BOSS, FAINT, INK, TEXT};
use crate::game::view::{Canvas, Pose, Quality, Sprite, Style, ease};
use macroquad::prelude::{Color, Rect, Vec2, vec2};
use stagger::Stagger;
use std::f32::consts::TAU;

const RAGE: Color = Color::from_hex(0xa860ff);

#[derive(Default)]
pub struct BossView {
    bar: bar::Bar,
    /// These ease to 1: while a boss is on the field, while it is enraged, while its lure is the target, and while
    /// that can be struck.
    presence: f32,
    rage: f32,
    lure_lowered: f32,
    lure_lit: f32,
    /// That of the last boss seen.
    water: Color,
    /// From the boss to the target.
    lure_offset: Vec2,
    /// On the scene's clock.
    entered: Option<u32>,
    attack_began: Option<u32>,
    enraged: Option<u32>,
    escaped: Option<u32>,
    death: Option<(u32, Species, Vec2)>,
}

impl BossView {
    pub fn on_event(&mut self, event: &Event, clock: u32) {
        self.bar.on_event(event);
        match *event {
            Event::BossEntered { .. } => (self.entered, self.escaped) = (Some(clock), None),
            Event::AttackBegan { .. } => self.attack_began = Some(clock),
            Event::BossEnraged { .. } => self.enraged = Some(clock),
            Event::AttackBeaten { .. } | Event::AttackTimedOut => self.enraged = None,
            Event::BossEscaped { .. } => self.escaped = Some(clock),
            Event::BossDefeated { at, species, .. } => self.death = Some((clock, species, at)),
            _ => {}
        }
    }

    pub fn update(&mut self, sim: &Sim, shake_and_flash: &mut ShakeAndFlash, clock: u32) {
        self.bar.update(sim);
        ease::approach(&mut self.presence, f32::from(sim.boss().is_some() && self.escaped.is_none()), 0.04);
        ease::approach(&mut self.rage, f32::from(self.enraged.is_some()), 0.1);
        ease::approach(&mut self.lure_lit, f32::from(sim.boss().is_some_and(|boss| boss.lure_lit)), 0.15);
        self.water = sim.boss().map_or(self.water, |boss| entrance::water(boss.species));
        let lure = lure_offset(sim);
        self.lure_offset = lure.unwrap_or(self.lure_offset);
        let dying = self.death.is_some_and(|(began, ..)| clock - began < death::BUILDUP_TICKS);
        if !dying {
            ease::approach(&mut self.lure_lowered, f32::from(lure.is_some()), 0.11);
        }
        if self.death.is_some_and(|(began, ..)| clock - began == death::BUILDUP_TICKS) {
            shake_and_flash.trigger(clock, 8.0, Some(TEXT.with_alpha(0.6)));
        }
    }

    /// Skips the easing of [`Self::update`], and jumps to its end.
    pub fn skip_easing(&mut self, sim: &Sim) {
        self.bar.skip_easing(sim);
        self.presence = f32::from(sim.boss().is_some());
        self.water = sim.boss().map_or(self.water, |boss| entrance::water(boss.species));
        self.lure_lit = f32::from(sim.boss().is_some_and(|boss| boss.lure_lit));
        (self.lure_offset, self.lure_lowered) = lure_offset(sim).map_or((Vec2::ZERO, 0.0), |offset| (offset, 1.0));
    }

    /// The colour that the boss turns the water.
    pub fn dye(&self) -> Color {
        self.water.with_alpha(self.water.a * self.presence)
    }

    pub fn lure_lit(&self) -> f32 {
        self.lure_lit
    }

    /// Draws the boss, given the pose and animation that it would have as any other enemy.
    pub(super) fn draw_body(&self, canvas: &mut Canvas, cx: &DrawContext, boss: &Enemy, pose: Pose, base: Animation) {
        let (at, radius) = (pose.position(), boss.species.radius());
        let lowered_lure = (at + self.lure_offset, self.lure_lowered);
        let mut animation = Animation { firing: base.firing.max(0.6 * self.rage), lowered_lure, ..base };
        // The body steps back into the dark, since only the lure can be hurt.
        let light = 1.0 - 0.3 * self.lure_lowered;
        let mut pose = pose.tinted(Color::new(light, light, light, 1.0));
        pose = entrance::pose(boss.species, cx.age(boss.born), pose, &mut animation);
        if let Some(age) = self.escaped.map(|began| cx.since(began)) {
            draw_wake(canvas, at, radius, age);
            let away = ease::out(age / 60.0);
            pose = pose.turned(0.14 * away * (age * 0.25).sin()).scaled(1.0 - 0.15 * away);
            animation.gaze = animation.gaze.lerp(-Vec2::Y, away);
        }
        let stagger = Stagger::of(cx, boss);
        let pose = stagger.map_or(pose, |stagger| stagger.reel(cx, pose, &mut animation));
        creatures::draw(canvas, boss.species, pose, animation);
        if let Some(stagger) = stagger {
            stagger.draw_sparks(canvas, at, radius);
        }
    }

    pub(super) fn draw_aura(&self, canvas: &mut Canvas, cx: &DrawContext) {
        let Some(boss) = cx.sim.boss() else { return };
        let (radius, color) = (boss.species.radius(), creatures::skin(boss.species));
        if canvas.quality > Quality::Low {
            canvas.glow(boss.pos, radius * 3.2, color.with_alpha(0.2 * self.presence));
        }
        // Three ripples spread from the boss as it arrives, and three quicker ones as it is enraged.
        for (began, delays, color) in [(self.entered, [90, 105, 120], color), (self.enraged, [0, 12, 24], RAGE)] {
            for ripple in began.into_iter().flat_map(|began| delays.map(|delay| began + delay)) {
                let part = cx.since(ripple) / 90.0;
                let opacity = 0.5 * ease::window(part, 1.0, 0.05) * (1.0 - part);
                canvas.halo(boss.pos, radius + 300.0 * ease::out(part), 16.0, color.with_alpha(opacity));
            }
        }
        if let Some(age) = self.attack_began.map(|began| cx.since(began)).filter(|&age| age < 40.0) {
            let drawn_in = radius + 220.0 * (1.0 - ease::out(age / 40.0));
            canvas.halo(boss.pos, drawn_in, 10.0, color.with_alpha(0.6 * ease::window(age, 40.0, 12.0)));
        }
        draw_rage(canvas, boss.pos, radius, self.rage, cx.seconds());
    }

    /// Draws the strip above the field: the boss's bar, or with no boss the name of the place.
    pub(super) fn draw_bar(&self, canvas: &mut Canvas, cx: &DrawContext, area: Rect) {
        if area.h < 1.0 {
            return;
        }
        canvas.rect(area, INK.with_alpha(0.8));
        let scale = area.h / BOSS_BAR_HEIGHT;
        canvas.transformed(area.point(), scale, |canvas| match cx.sim.boss() {
            Some(boss) => canvas.faded(self.presence, |canvas| self.bar.draw(canvas, &boss, area.w / scale)),
            None => {
                let style = Style::new(12.0, FAINT.with_alpha(1.0 - self.presence)).bold().centered().spaced(0.24);
                canvas.text(&names::place(cx.sea.place).to_uppercase(), area.size() / scale / 2.0, style);
            }
        });
    }

    /// Draws a new attack's name, and a cascade's damage. Call it after the banner has claimed its space.
    pub(super) fn draw_texts(&self, canvas: &mut Canvas, cx: &DrawContext, space: &mut TextSpace) {
        let Some(boss) = cx.sim.boss() else { return };
        if let Some((attack, began)) = boss.attack.zip(self.attack_began) {
            bar::announce(canvas, cx, names::attack(attack.name), cx.since(began), space);
        }
        stagger::draw_damage(canvas, cx, self.bar.lost, space);
    }

    pub(super) fn draw_death(&self, canvas: &mut Canvas, cx: &DrawContext) {
        if let Some((began, species, at)) = self.death {
            death::draw(canvas, cx, species, at, cx.since(began), (at + self.lure_offset, self.lure_lowered));
        }
    }
}

fn lure_offset(sim: &Sim) -> Option<Vec2> {
    sim.boss().and_then(|boss| Some(boss.lure? - boss.pos))
}

/// A crown of rays. It is violet, since warm colours belong to bullets.
fn draw_rage(canvas: &mut Canvas, at: Vec2, radius: f32, rage: f32, seconds: f32) {
    const RAYS: i32 = 22;
    if canvas.quality > Quality::Low {
        canvas.glow(at, radius * 3.6, RAGE.with_alpha(0.6 * rage));
    }
    for ray in 0..RAYS {
        let out = Vec2::from_angle(ray as f32 * TAU / RAYS as f32 - seconds * 0.4);
        let length = 48.0 + 18.0 * (seconds * 5.0 + ray as f32 * 2.4).sin();
        canvas.streak(at + out * radius, at + out * (radius + length * rage), 6.0, BOSS.with_alpha(0.7 * rage));
    }
}

/// The water that a boss leaves behind as it swims off.
fn draw_wake(canvas: &mut Canvas, at: Vec2, radius: f32, age: f32) {
    for swirl in 0..14 {
        let part = (age / 40.0 + hash_unit(swirl, 71)).fract();
        let across = (hash_unit(swirl, 72) * 2.0 - 1.0) * radius * (0.7 + 0.6 * part);
        let (from, opacity) = (at + vec2(across, radius * 0.6 + 110.0 * part), (1.0 - part) * ease::out(age / 30.0));
        if swirl % 2 == 0 {
            canvas.streak(from, from + vec2(0.0, 44.0), 2.2, TEXT.with_alpha(0.6 * opacity));
        } else {
            canvas
                .sprite(Sprite::Puff, Pose::at(from).turned(part * 3.0).scaled(0.8 + 1.6 * part).faded(0.5 * opacity));
        }
    }
}
