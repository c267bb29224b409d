//! A boss's entrance, health bar and death animation.

use super::context::{DrawContext, FIELD};
use super::shake_and_flash::ShakeAndFlash;
use crate::game::sim::{AttackStatus, Event, Place, Sim, Species, TICKS_PER_SECOND, WIDTH};
use crate::game::view::creatures::{self, Animation};
use crate::game::view::paint::hash_unit;
use crate::game::view::palette::{ACCENT, INK, MUTED, TEXT, WARNING};
use crate::game::view::{Canvas, Pose, Sprite, Style, ease};
use macroquad::prelude::{Color, Rect, Vec2, vec2};
use std::f32::consts::TAU;

/// A beaten boss shudders for this long, and then its pieces fly for this long. In ticks.
const BUILDUP_TICKS: u32 = 56;
const EXPLOSION_TICKS: f32 = 70.0;
const HEALTH: Color = Color::from_hex(0xc9a8ff);

#[derive(Default)]
pub struct BossView {
    /// Eases to 1 while a boss is on the field.
    presence: f32,
    /// The health bar's length, and that of the pale trail that lags behind it.
    health: f32,
    health_trail: f32,
    entered: Option<u32>,
    attack_began: Option<u32>,
    death: Option<(u32, Species, Vec2)>,
}

impl BossView {
    pub fn on_event(&mut self, event: &Event, clock: u32) {
        match *event {
            Event::BossEntered { .. } => self.entered = Some(clock),
            Event::AttackBegan { .. } => self.attack_began = Some(clock),
            Event::BossDefeated { at, species, .. } => self.death = Some((clock, species, at)),
            _ => {}
        }
    }

    pub fn update(&mut self, sim: &Sim, shake_and_flash: &mut ShakeAndFlash, clock: u32) {
        ease::approach(&mut self.presence, f32::from(sim.boss().is_some()), 0.04);
        let health = health_of(sim);
        let rate = if health > self.health { 0.05 } else { 0.3 };
        ease::approach(&mut self.health, health, rate);
        self.health_trail = self.health.max(self.health_trail - 0.0004 - (self.health_trail - self.health) * 0.04);
        if self.death.is_some_and(|(began, ..)| clock - began == BUILDUP_TICKS) {
            shake_and_flash.trigger(clock, 8.0, Some(TEXT.with_alpha(0.6)));
        }
    }

    /// Skips the easing of [`Self::update`], and jumps to its end.
    pub fn skip_easing(&mut self, sim: &Sim) {
        (self.presence, self.health) = (f32::from(sim.boss().is_some()), health_of(sim));
    }

    /// How much the water darkens during a boss fight, which makes its dense bullets easier to see.
    pub fn dimming(&self, place: Place) -> f32 {
        match place {
            Place::Shallows | Place::Aquarium => 0.24 * self.presence,
            Place::Kelp => 0.14 * self.presence,
            Place::Trench => 0.0,
        }
    }

    pub(super) fn draw_aura(&self, canvas: &mut Canvas, cx: &DrawContext) {
        let Some(boss) = cx.sim.boss() else { return };
        let (radius, color) = (boss.species.radius(), creatures::skin(boss.species));
        canvas.glow(boss.pos, radius * 3.2, color.with_alpha(0.2 * self.presence));
        // Three ripples spread from the boss as it enters.
        for ripple in self.entered.into_iter().flat_map(|entered| [20, 50, 80].map(|delay| entered + delay)) {
            let part = cx.since(ripple) / 90.0;
            let reach = radius + 300.0 * ease::out(part);
            canvas.halo(boss.pos, reach, 16.0, color.with_alpha(0.5 * ease::window(part, 1.0, 0.05) * (1.0 - part)));
        }
        if let Some(age) = self.attack_began.map(|began| cx.since(began)).filter(|&age| age < 40.0) {
            let drawn_in = radius + 220.0 * (1.0 - ease::out(age / 40.0));
            canvas.halo(boss.pos, drawn_in, 10.0, color.with_alpha(0.6 * ease::window(age, 40.0, 12.0)));
        }
    }

    pub(super) fn draw_bar(&self, canvas: &mut Canvas, cx: &DrawContext) {
        let Some(boss) = cx.sim.boss() else { return };
        // The bar fades when the player is under it.
        let opacity = self.presence * (cx.player().y / 60.0 - 0.8).clamp(0.3, 1.0);
        canvas.faded(opacity, |canvas| {
            canvas.fade_down(Rect { h: 62.0, ..FIELD }, INK.with_alpha(0.6));
            let bar = Rect::new(14.0, 12.0, WIDTH - 70.0, 7.0);
            canvas.panel(Rect::new(bar.x - 1.5, bar.y - 1.5, bar.w + 3.0, bar.h + 3.0), 5.0, INK.with_alpha(0.75));
            canvas.panel(Rect { w: bar.w * self.health_trail, ..bar }, 3.5, TEXT);
            canvas.panel(Rect { w: bar.w * self.health, ..bar }, 3.5, HEALTH);
            let style = Style::new(11.0, MUTED).bold().spaced(0.12).shadowed();
            let name = canvas.text(&boss.title.to_uppercase(), vec2(bar.x, 33.0), style);
            for attack in 0..boss.attacks_left.min(8) {
                let pose = Pose::at(vec2(name.right() + 11.0 + 12.0 * attack as f32, 33.0));
                canvas.sprite(Sprite::Sparkle, pose.scaled(0.62).tinted(HEALTH));
            }
            if let Some(attack) = boss.attack {
                self.draw_attack(canvas, cx, &attack, bar);
            }
        });
    }

    fn draw_attack(&self, canvas: &mut Canvas, cx: &DrawContext, attack: &AttackStatus, bar: Rect) {
        let seconds = attack.ticks_left.div_ceil(TICKS_PER_SECOND);
        let beat = (attack.ticks_left % TICKS_PER_SECOND) as f32 / TICKS_PER_SECOND as f32;
        let timer = if seconds <= 5 { Style::new(22.0 + 5.0 * beat.powi(3), WARNING) } else { Style::new(22.0, TEXT) };
        canvas.text(&seconds.to_string(), vec2(WIDTH - 28.0, 21.0), timer.bold().centered().shadowed());

        // The name is announced large, then shrinks into its corner.
        let age = self.attack_began.map_or(f32::MAX, |began| cx.since(began));
        let settled = ease::out((age - 60.0) / 26.0);
        let style = Style::new(26.0 - 12.0 * settled, TEXT).bold().right().shadowed();
        let announced = vec2((WIDTH + style.width(attack.title)) / 2.0 + 60.0 * ease::decay(age, 20.0), 250.0);
        let at = announced.lerp(vec2(bar.right(), 33.0), settled);
        let title = canvas.faded(age / 12.0, |canvas| canvas.text(attack.title, at, style));
        if attack.unhit {
            canvas.text(
                "★",
                vec2(title.x - 5.0, at.y),
                Style::new(11.0, ACCENT.with_alpha(settled)).right().shadowed(),
            );
        }
    }

    pub(super) fn draw_death(&self, canvas: &mut Canvas, cx: &DrawContext) {
        let Some((began, species, at)) = self.death else { return };
        let age = cx.since(began);
        if age < BUILDUP_TICKS as f32 {
            draw_death_buildup(canvas, cx, species, at, age);
        } else if age < BUILDUP_TICKS as f32 + EXPLOSION_TICKS {
            draw_explosion(canvas, species, at, (age - BUILDUP_TICKS as f32) / EXPLOSION_TICKS);
        }
    }
}

/// Between attacks, the bar fills for the next.
fn health_of(sim: &Sim) -> f32 {
    sim.boss().map_or(0.0, |boss| boss.attack.map_or(f32::from(boss.attacks_left > 0), |attack| attack.health))
}

/// The first part of a boss's death: it swells and whitens, while rays of light break out of it.
fn draw_death_buildup(canvas: &mut Canvas, cx: &DrawContext, species: Species, at: Vec2, age: f32) {
    let part = age / BUILDUP_TICKS as f32;
    for ray in 0..12 {
        let length = ease::out(part * 4.0 - ray as f32 * 0.25) * (130.0 + 140.0 * hash_unit(ray, 41));
        let out = Vec2::from_angle(ray as f32 * 2.4 + part * 0.3);
        canvas.streak(at, at + out * length, 3.0 + 9.0 * hash_unit(ray, 42), ACCENT.with_alpha(0.6));
    }
    canvas.glow(at, species.radius() * (2.0 + 3.0 * part), ACCENT.with_alpha(0.6 * part));
    let tremble = if cx.options.shake { vec2((age * 1.9).sin(), (age * 2.3).cos()) * 3.0 * part } else { Vec2::ZERO };
    let animation =
        Animation { seconds: age / 20.0, gaze: Vec2::from_angle(age * 0.35), firing: 1.0, ..Animation::default() };
    creatures::draw(
        canvas,
        species,
        Pose::at(at + tremble).scaled(1.0 + 0.15 * part * part).flashed(part * part),
        animation,
    );
}

fn draw_explosion(canvas: &mut Canvas, species: Species, at: Vec2, part: f32) {
    let (grown, left, radius) = (ease::out(part), 1.0 - part, species.radius());
    canvas.glow(at, radius * 6.0, TEXT.with_alpha(0.8 * left.powi(4)));
    canvas.halo(at, radius + 330.0 * grown, 26.0, ACCENT.with_alpha(0.5 * left * left));
    canvas.ring(at, radius + 350.0 * grown, 1.0 + 6.0 * left * left, TEXT.with_alpha(left));
    canvas.ring(at, radius + 190.0 * grown, 2.0, ACCENT.with_alpha(left));
    for piece in 0..60 {
        let (out, reach) = (Vec2::from_angle(hash_unit(piece, 43) * TAU), 50.0 + 230.0 * hash_unit(piece, 44));
        let pose = Pose::at(at + out * reach * grown).turned(piece as f32 + 6.0 * grown);
        let pose = pose.scaled((0.8 + 1.2 * hash_unit(piece, 45)) * ease::out(left));
        match piece % 3 {
            0 => canvas.sprite(Sprite::Shard, pose.dyed(creatures::skin(species))),
            1 => canvas.sprite(Sprite::Sparkle, pose.tinted(ACCENT).glowing()),
            _ => canvas.sprite(Sprite::Puff, pose.scaled(1.0 + 2.0 * part).faded(0.5 * left)),
        }
    }
}
