//! The components of pooled objects. Every object is a [`Body`] and one of the types below.
//!
//! `born` and other moments are on [`Sim::now`](crate::game::sim::Sim::now)'s clock.

use super::field::Current;
use super::species::Species;
use crate::Handle;
use glam::Vec2;

/// An object's place in the order of spawning.
pub type Serial = u64;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    pub pos: Vec2,
    /// Where it was a tick ago. A new life starts with both the same, so nothing streaks from its last one.
    pub prev: Vec2,
}

impl Body {
    #[inline]
    pub fn at(pos: Vec2) -> Self {
        Self { pos, prev: pos }
    }

    /// The position between the last two ticks, for `blend` from 0 to 1.
    #[inline]
    pub fn interpolated(self, blend: f32) -> Vec2 {
        self.prev + (self.pos - self.prev) * blend
    }

    /// The last tick's movement, in px.
    #[inline]
    pub fn step(self) -> Vec2 {
        self.pos - self.prev
    }

    #[inline]
    pub(crate) fn advance(&mut self, step: Vec2) {
        self.prev = self.pos;
        self.pos += step;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Shape {
    #[default]
    Bead,
    Orb,
    Globe,
    /// Points along its way.
    Spine,
    /// Points along its way.
    Petal,
    Star,
}

impl Shape {
    /// The sprite's width, in px.
    pub const fn width(self) -> f32 {
        match self {
            Self::Bead => 12.0,
            Self::Orb | Self::Star => 20.0,
            Self::Globe => 36.0,
            Self::Spine => 10.0,
            Self::Petal => 14.0,
        }
    }

    /// The hitbox is half as wide as the sprite.
    pub const fn hit_radius(self) -> f32 {
        self.width() / 4.0
    }
}

/// Hostile bullets alone are warm-coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Hue {
    #[default]
    Red,
    Orange,
    Gold,
    Pink,
}

/// An enemy's bullet. It has a [`Motion`] too.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bullet {
    pub serial: Serial,
    pub born: u32,
    pub shape: Shape,
    pub hue: Hue,
    pub grazed: bool,
}

/// Each tick, `velocity = velocity × retention + push`. As a complex number, `retention` both drags and turns,
/// so one line of arithmetic gives straight, braking, falling and curving bullets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    /// In px a tick.
    pub velocity: Vec2,
    pub retention: Vec2,
    pub push: Vec2,
}

impl Motion {
    pub fn straight(velocity: Vec2) -> Self {
        Self { velocity, retention: Vec2::X, push: Vec2::ZERO }
    }

    pub fn stop_curving(&mut self) {
        self.retention = Vec2::X;
    }

    /// Flies a body for one tick.
    #[inline]
    pub(crate) fn advance(&mut self, body: &mut Body, current: Current) {
        self.velocity = self.retention.rotate(self.velocity) + self.push;
        body.advance(self.velocity + Vec2::new(current.at(body.pos.y), 0.0));
    }
}

/// The player's bullet.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shot {
    pub serial: Serial,
    pub velocity: Vec2,
    pub damage: u32,
    /// The shot level that fired it, from 1 to 4.
    pub level: u8,
}

/// Where a bubble came from, which decides what catching it gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Vent,
    Kill,
    /// Turned by the cascade with this id.
    Cascade(u32),
    /// A bullet cancelled by beating its attack. It homes in on the player.
    Cancel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bubble {
    pub serial: Serial,
    pub born: u32,
    pub source: Source,
    /// As drawn, in px.
    pub radius: f32,
    /// Its steady rise, in px a tick.
    pub rise: Vec2,
    /// The velocity that it was made with, which fades.
    pub impulse: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pearl {
    pub serial: Serial,
    pub born: u32,
    pub velocity: Vec2,
    /// On its way to the player.
    pub homing: bool,
}

/// A creature or a vent. It has a [`Movement`](super::Movement) too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub serial: Serial,
    pub born: u32,
    pub species: Species,
    pub health: u32,
    pub full_health: u32,
    /// When it first came into the field.
    pub entered: Option<u32>,
    pub last_hit: Option<u32>,
    pub last_fired: Option<u32>,
    /// When a cascade last reached it.
    pub staggered: Option<u32>,
    /// That cascade.
    pub(crate) link: Option<Link>,
    /// Until then it keeps its last point of health.
    pub(crate) lasts_until: u32,
    /// Nothing hurts it: a vent, or a boss between attacks.
    pub shielded: bool,
}

/// An enemy's tie to a cascade that has reached it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Link {
    pub cascade: u32,
    /// The damage that the cascade has done to it so far.
    pub dealt: u32,
}

impl Enemy {
    pub(crate) fn new(species: Species, serial: Serial, born: u32) -> Self {
        let health = species.stats().health;
        Self {
            serial,
            born,
            species,
            health,
            full_health: health,
            entered: None,
            last_hit: None,
            last_fired: None,
            staggered: None,
            link: None,
            lasts_until: 0,
            shielded: species == Species::Vent || species.is_boss(),
        }
    }
}

/// An enemy in the field, as this tick's collisions see it.
pub(crate) struct Target {
    pub serial: Serial,
    pub handle: Handle,
    pub body: Body,
    pub radius: f32,
    /// Shots can hurt it.
    pub vulnerable: bool,
    /// The circle that a blast has to touch to hurt it, if one can.
    pub weak_spot: Option<(Vec2, f32)>,
    pub hurts: bool,
    pub boss: bool,
    /// Taken this tick.
    pub damage: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum EffectKind {
    /// At the claw, with each volley.
    #[default]
    Muzzle,
    /// A shot lands.
    Spark,
    /// An enemy dies; `size` is its radius.
    Burst,
    /// One piece of a dead enemy, flying `size` px along `angle`.
    Debris(Species),
    /// A bubble reaches the surface; `size` is its radius.
    Pop,
    /// A bubble or a pearl is caught.
    Catch,
    /// A bullet passes close; `angle` points from the player to it.
    Graze,
    /// A bullet is cleared without becoming a bubble; `size` is its radius.
    Fizzle,
    /// A step kicks up sand.
    Sand,
}

/// Decoration. It stays where it was made, and the view animates it by its age.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effect {
    pub kind: EffectKind,
    pub born: u32,
    /// In ticks.
    pub life: u32,
    pub angle: f32,
    pub size: f32,
}

/// Decoration that passes with the floor.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Footprint {
    pub born: u32,
    /// The way that the shrimp was walking.
    pub angle: f32,
    pub left: bool,
}

impl Footprint {
    /// In ticks.
    pub const LIFE: u32 = 90;
}
