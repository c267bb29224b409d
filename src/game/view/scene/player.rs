//! Draws the player: the shrimp, its charge and its hitbox.

use super::context::DrawContext;
use super::hint::Hint;
use super::text_space::{TextSpace, around};
use crate::game::locale::tr;
use crate::game::sim::{self, Event, Outcome, Sim, Species};
use crate::game::view::creatures::Shrimp;
use crate::game::view::palette::{ACCENT, INK, TEXT, WARNING, claw_color};
use crate::game::view::{Canvas, Pose, Sprite, Style, creatures, ease};
use macroquad::prelude::{Color, Vec2, vec2};
use std::f32::consts::TAU;

const SHIELD: Color = Color::from_hex(0xa8dcff);
const HITBOX_RIM: Color = Color::from_hex(0x1546e0);

#[derive(Default)]
pub struct PlayerView {
    /// The focus eases between 0 and 1, and the lean between -1 and 1.
    focus: f32,
    lean: f32,
    /// On the scene's clock.
    readied: Option<u32>,
    refused: Option<u32>,
    hit: Option<(u32, Vec2)>,
}

impl PlayerView {
    pub fn on_event(&mut self, event: &Event, clock: u32) {
        match *event {
            Event::SnapReady | Event::ShotLevelRose { .. } | Event::ExtraLife => self.readied = Some(clock),
            Event::SnapDenied => self.refused = Some(clock),
            Event::Hit { at } => self.hit = Some((clock, at)),
            _ => {}
        }
    }

    pub fn update(&mut self, sim: &Sim) {
        let player = sim.player();
        ease::approach(&mut self.focus, f32::from(player.focused), 0.25);
        ease::approach(&mut self.lean, player.body.step().x / sim.claw().walk_speed, 0.2);
    }

    /// 1 when a snap has just been refused, falling to 0.
    pub(super) fn refusal(&self, cx: &DrawContext) -> f32 {
        self.refused.map_or(0.0, |when| ease::decay(cx.since(when), 30.0))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, cx: &DrawContext, hint: &Hint) {
        if let Some((when, at)) = self.hit {
            draw_hit_debris(canvas, at, cx.since(when) / 50.0);
        }
        if cx.sim.outcome() == Outcome::Lost {
            return;
        }
        let (player, at) = (cx.sim.player(), cx.player());
        let shrimp = Shrimp {
            look: &cx.sim.claw().look,
            seconds: cx.seconds(),
            walked: player.walked - (1.0 - cx.blend) * player.body.step().length(),
            lean: self.lean,
            cocked: hint.ready,
            recoil: player.last_snap.map_or(0.0, |when| ease::decay(cx.age(when), 26.0)),
            glow: hint.glow,
        };
        let pose = Pose::at(at + vec2(2.0 * self.refusal(cx) * (cx.clock * 1.2).sin(), 0.0));
        // A deep blue glow sets the shrimp off from a swarm of bubbles, and from the dark as well.
        canvas.sprite(Sprite::Light, Pose::at(at).scaled(3.2).tinted(Color::new(0.03, 0.16, 0.4, 0.9)));
        shrimp.draw(canvas, if player.undo_ticks.is_some() { pose.tinted(WARNING) } else { pose });

        // Invulnerability is a ring that shrinks as it runs out, which tells more than blinking would.
        let safety = (player.invulnerable_ticks as f32 / 45.0).min(1.0);
        canvas.halo(at, 20.0 + 11.0 * safety, 7.0, ACCENT.with_alpha(0.4 * safety.sqrt()));
        canvas.ring(at, 23.0 + 11.0 * safety, 1.2, TEXT.with_alpha(0.7 * safety.sqrt()));
        if player.shield {
            draw_shield(canvas, at, cx.seconds());
        }
        if let Some(when) = self.readied {
            let age = cx.since(when);
            canvas.ring(at, 14.0 + 34.0 * ease::out(age / 24.0), 2.0, ACCENT.with_alpha(ease::decay(age, 24.0)));
        }
        if cx.can_snap() {
            Self::draw_charge(canvas, cx);
        }
    }

    /// Draws the stored snaps under the shrimp, since that is where the player looks in a fight.
    fn draw_charge(canvas: &mut Canvas, cx: &DrawContext) {
        let (player, at) = (cx.sim.player(), cx.player());
        for snap in 0..3 {
            let left = at + vec2(snap as f32 * 10.0 - 13.0, 35.0);
            let filled = (player.charge / sim::SNAP_COST - snap as f32).clamp(0.0, 1.0);
            canvas.line(left, left + vec2(6.0, 0.0), 3.6, INK.with_alpha(0.5));
            if filled > 0.0 {
                canvas.line(
                    left,
                    left + vec2(6.0 * filled, 0.0),
                    2.0,
                    claw_color(&cx.sim.claw().look).with_alpha(if snap >= player.snaps() { 0.35 } else { 0.95 }),
                );
            }
        }
    }

    /// Keeps other text off the call to undo a hit, which is drawn with the hitbox.
    pub(super) fn claim_space(cx: &DrawContext, space: &mut TextSpace) {
        if let Some(at) = undo_call(cx) {
            space.claim(around(at, 70.0, 22.0));
        }
    }

    pub(super) fn draw_hitbox(&self, canvas: &mut Canvas, cx: &DrawContext) {
        if cx.sim.outcome() == Outcome::Lost {
            return;
        }
        let (player, at) = (cx.sim.player(), cx.player());
        if self.focus > 0.0 {
            let radius = sim::GRAZE_RADIUS * (1.5 - 0.5 * self.focus);
            canvas.ring(at, radius, 0.9, TEXT.with_alpha(0.45 * self.focus));
            for mark in 0..4 {
                let out = Vec2::from_angle(mark as f32 * TAU / 4.0 + cx.seconds() * 1.2);
                canvas.line(
                    at + out * (radius - 2.5),
                    at + out * (radius + 2.5),
                    1.5,
                    TEXT.with_alpha(0.8 * self.focus),
                );
            }
        }
        canvas.disc(at, sim::PLAYER_RADIUS + 1.9 + 1.2 * self.focus, HITBOX_RIM);
        canvas.disc(at, sim::PLAYER_RADIUS + 0.3, TEXT);
        // The ring closes on the last moment at which a snap undoes the hit.
        if let Some(ticks_left) = player.undo_ticks {
            canvas.ring(at, 10.0 + 4.5 * ticks_left as f32, 3.0, WARNING);
        }
        if let Some(at) = undo_call(cx) {
            canvas.text(tr("note-snap"), at, Style::new(20.0, TEXT).bold().centered().shadowed());
        }
    }
}

/// Six plates of shell that circle the shrimp.
fn draw_shield(canvas: &mut Canvas, at: Vec2, seconds: f32) {
    for plate in 0..6 {
        let corner = |part: f32| at + Vec2::from_angle((plate as f32 + part) * TAU / 6.0 + seconds * 0.8) * 28.0;
        canvas.line(corner(0.12), corner(0.88), 5.0, INK.with_alpha(0.45));
        canvas.line(corner(0.12), corner(0.88), 2.4, SHIELD);
    }
}

/// Where to call for a snap, while one would undo a hit.
fn undo_call(cx: &DrawContext) -> Option<Vec2> {
    let (player, at) = (cx.sim.player(), cx.player());
    (player.undo_ticks.is_some() && player.snaps() > 0)
        .then(|| vec2(at.x.clamp(40.0, sim::WIDTH - 40.0), (at.y - 44.0).max(16.0)))
}

/// Draws pieces of shell flying apart after a hit. `part` runs from 0 to 1.
fn draw_hit_debris(canvas: &mut Canvas, at: Vec2, part: f32) {
    if part >= 1.0 {
        return;
    }
    let (grown, left) = (ease::out(part), 1.0 - part);
    canvas.ring(at, 20.0 + 260.0 * grown, 1.0 + 6.0 * left * left, TEXT.with_alpha(0.8 * left));
    for piece in 0..12 {
        let flung = Pose::at(at).turned(piece as f32 * 2.4).joint((50.0 + 7.0 * piece as f32) * grown, 0.0);
        let pose = flung.turned(9.0 * grown).faded(ease::out(left));
        match piece % 3 {
            0 => canvas.sprite(Sprite::ShrimpSegment, pose),
            1 => canvas.sprite(Sprite::ShrimpLeg, pose),
            _ => canvas.sprite(Sprite::Shard, pose.dyed(creatures::skin(Species::Minnow))),
        }
    }
}
