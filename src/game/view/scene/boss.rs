//! A boss's entrance, its bar and its death.

use super::jolts::Jolts;
use super::{FIELD, Moment};
use crate::game::sim::{AttackStatus, Event, Place, Sim, Species, TICKS_PER_SECOND, WIDTH};
use crate::game::view::creatures::{self, Life};
use crate::game::view::paint::scatter;
use crate::game::view::palette::{ACCENT, INK, MUTED, TEXT, WARNING};
use crate::game::view::{Canvas, Pose, Sprite, Style, ease};
use macroquad::prelude::{Color, Rect, Vec2, vec2};
use std::f32::consts::TAU;

/// A beaten boss shudders for this long, and then its pieces fly for this long. In ticks.
const SHUDDER_TICKS: u32 = 56;
const SCATTER_TICKS: f32 = 70.0;
const HEALTH: Color = Color::from_hex(0xc9a8ff);

#[derive(Default)]
pub struct Drama {
    /// Eases to 1 while a boss is on the field.
    presence: f32,
    /// The bar's length, and the pale part that trails behind it.
    health: f32,
    lately: f32,
    entered: Option<u32>,
    attack_began: Option<u32>,
    death: Option<(u32, Species, Vec2)>,
}

impl Drama {
    pub fn answer(&mut self, event: &Event, clock: u32) {
        match *event {
            Event::BossEntered { .. } => self.entered = Some(clock),
            Event::AttackBegan { .. } => self.attack_began = Some(clock),
            Event::BossDefeated { at, species, .. } => self.death = Some((clock, species, at)),
            _ => {}
        }
    }

    pub fn follow(&mut self, sim: &Sim, jolts: &mut Jolts, clock: u32) {
        ease::approach(&mut self.presence, f32::from(sim.boss().is_some()), 0.04);
        let health = health_of(sim);
        let haste = if health > self.health { 0.05 } else { 0.3 };
        ease::approach(&mut self.health, health, haste);
        self.lately = self.health.max(self.lately - 0.0004 - (self.lately - self.health) * 0.04);
        if self.death.is_some_and(|(began, ..)| clock - began == SHUDDER_TICKS) {
            jolts.jolt(clock, 8.0, Some(TEXT.with_alpha(0.6)));
        }
    }

    /// Jumps to where [`Self::follow`] would bring it.
    pub fn settle(&mut self, sim: &Sim) {
        (self.presence, self.health) = (f32::from(sim.boss().is_some()), health_of(sim));
    }

    /// The water darkens for a boss, which also sets off its denser bullets.
    pub fn gloom(&self, place: Place) -> f32 {
        match place {
            Place::Shallows | Place::Aquarium => 0.24 * self.presence,
            Place::Kelp => 0.14 * self.presence,
            Place::Trench => 0.0,
        }
    }

    pub(super) fn draw_aura(&self, canvas: &mut Canvas, moment: &Moment) {
        let Some(boss) = moment.sim.boss() else { return };
        let (radius, color) = (boss.species.radius(), creatures::skin(boss.species));
        canvas.glow(boss.pos, radius * 3.2, color.with_alpha(0.2 * self.presence));
        // Its bow wave spreads ahead of it as it comes in.
        for ripple in self.entered.into_iter().flat_map(|entered| [20, 50, 80].map(|delay| entered + delay)) {
            let part = moment.since(ripple) / 90.0;
            let reach = radius + 300.0 * ease::out(part);
            canvas.halo(boss.pos, reach, 16.0, color.with_alpha(0.5 * ease::window(part, 1.0, 0.05) * (1.0 - part)));
        }
        if let Some(age) = self.attack_began.map(|began| moment.since(began)).filter(|&age| age < 40.0) {
            let drawn_in = radius + 220.0 * (1.0 - ease::out(age / 40.0));
            canvas.halo(boss.pos, drawn_in, 10.0, color.with_alpha(0.6 * ease::window(age, 40.0, 12.0)));
        }
    }

    pub(super) fn draw_bar(&self, canvas: &mut Canvas, moment: &Moment) {
        let Some(boss) = moment.sim.boss() else { return };
        // It thins out when the player chases bubbles up underneath it.
        let opacity = self.presence * (moment.player().y / 60.0 - 0.8).clamp(0.3, 1.0);
        canvas.faded(opacity, |canvas| {
            canvas.fade_down(Rect { h: 62.0, ..FIELD }, INK.with_alpha(0.6));
            let bar = Rect::new(14.0, 12.0, WIDTH - 70.0, 7.0);
            canvas.panel(Rect::new(bar.x - 1.5, bar.y - 1.5, bar.w + 3.0, bar.h + 3.0), 5.0, INK.with_alpha(0.75));
            canvas.panel(Rect { w: bar.w * self.lately, ..bar }, 3.5, TEXT);
            canvas.panel(Rect { w: bar.w * self.health, ..bar }, 3.5, HEALTH);
            let style = Style::new(11.0, MUTED).bold().spaced(0.12).shadowed();
            let name = canvas.text(&boss.title.to_uppercase(), vec2(bar.x, 33.0), style);
            for attack in 0..boss.attacks_left.min(8) {
                let pose = Pose::at(vec2(name.right() + 11.0 + 12.0 * attack as f32, 33.0));
                canvas.sprite(Sprite::Sparkle, pose.scaled(0.62).tinted(HEALTH));
            }
            if let Some(attack) = boss.attack {
                self.draw_attack(canvas, moment, &attack, bar);
            }
        });
    }

    fn draw_attack(&self, canvas: &mut Canvas, moment: &Moment, attack: &AttackStatus, bar: Rect) {
        let seconds = attack.ticks_left.div_ceil(TICKS_PER_SECOND);
        let beat = (attack.ticks_left % TICKS_PER_SECOND) as f32 / TICKS_PER_SECOND as f32;
        let timer = if seconds <= 5 { Style::new(22.0 + 5.0 * beat.powi(3), WARNING) } else { Style::new(22.0, TEXT) };
        canvas.text(&seconds.to_string(), vec2(WIDTH - 28.0, 21.0), timer.bold().centered().shadowed());

        // The name is announced large, then shrinks into its corner.
        let age = self.attack_began.map_or(f32::MAX, |began| moment.since(began));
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

    pub(super) fn draw_death(&self, canvas: &mut Canvas, moment: &Moment) {
        let Some((began, species, at)) = self.death else { return };
        let age = moment.since(began);
        if age < SHUDDER_TICKS as f32 {
            draw_shudder(canvas, moment, species, at, age);
        } else if age < SHUDDER_TICKS as f32 + SCATTER_TICKS {
            draw_scatter(canvas, species, at, (age - SHUDDER_TICKS as f32) / SCATTER_TICKS);
        }
    }
}

/// Between attacks, the bar fills for the next.
fn health_of(sim: &Sim) -> f32 {
    sim.boss().map_or(0.0, |boss| boss.attack.map_or(f32::from(boss.attacks_left > 0), |attack| attack.health))
}

/// Light breaks out of it, ray by ray, as it swells and pales.
fn draw_shudder(canvas: &mut Canvas, moment: &Moment, species: Species, at: Vec2, age: f32) {
    let part = age / SHUDDER_TICKS as f32;
    for ray in 0..12 {
        let length = ease::out(part * 4.0 - ray as f32 * 0.25) * (130.0 + 140.0 * scatter(ray, 41));
        let out = Vec2::from_angle(ray as f32 * 2.4 + part * 0.3);
        canvas.streak(at, at + out * length, 3.0 + 9.0 * scatter(ray, 42), ACCENT.with_alpha(0.6));
    }
    canvas.glow(at, species.radius() * (2.0 + 3.0 * part), ACCENT.with_alpha(0.6 * part));
    let tremble = if moment.look.shake { vec2((age * 1.9).sin(), (age * 2.3).cos()) * 3.0 * part } else { Vec2::ZERO };
    let life = Life { seconds: age / 20.0, gaze: Vec2::from_angle(age * 0.35), effort: 1.0, ..Life::default() };
    creatures::draw(
        canvas,
        species,
        Pose::at(at + tremble).scaled(1.0 + 0.15 * part * part).flashed(part * part),
        life,
    );
}

fn draw_scatter(canvas: &mut Canvas, species: Species, at: Vec2, part: f32) {
    let (grown, left, radius) = (ease::out(part), 1.0 - part, species.radius());
    canvas.glow(at, radius * 6.0, TEXT.with_alpha(0.8 * left.powi(4)));
    canvas.halo(at, radius + 330.0 * grown, 26.0, ACCENT.with_alpha(0.5 * left * left));
    canvas.ring(at, radius + 350.0 * grown, 1.0 + 6.0 * left * left, TEXT.with_alpha(left));
    canvas.ring(at, radius + 190.0 * grown, 2.0, ACCENT.with_alpha(left));
    for piece in 0..60 {
        let (out, reach) = (Vec2::from_angle(scatter(piece, 43) * TAU), 50.0 + 230.0 * scatter(piece, 44));
        let pose = Pose::at(at + out * reach * grown).turned(piece as f32 + 6.0 * grown);
        let pose = pose.scaled((0.8 + 1.2 * scatter(piece, 45)) * ease::out(left));
        match piece % 3 {
            0 => canvas.sprite(Sprite::Shard, pose.dyed(creatures::skin(species))),
            1 => canvas.sprite(Sprite::Sparkle, pose.tinted(ACCENT).glowing()),
            _ => canvas.sprite(Sprite::Puff, pose.scaled(1.0 + 2.0 * part).faded(0.5 * left)),
        }
    }
}
