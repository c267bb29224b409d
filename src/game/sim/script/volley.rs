//! A pattern of bullets fired at one moment, as data.

use crate::game::sim::state::angle::{DOWN, TAU, heading, sin};
use crate::game::sim::state::{Hue, Motion, Shape, TICKS_PER_SECOND};
use glam::Vec2;

const PER_TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// Too small a push to see. It keeps a braking velocity out of the subnormal range, where arithmetic is slow.
const NUDGE: f32 = 1e-12;
/// The turn between a sunflower's seeds, which fills a disc evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// A bullet that stops goes about two thirds of the way in this many seconds.
const STOPPING_LAG: f32 = 0.4;

#[derive(Clone, Copy)]
enum Form {
    Ring,
    Fan { spread: f32 },
    Row { spacing: f32 },
    Strand,
    Cloud,
}

#[derive(Clone, Copy)]
enum Flight {
    Straight,
    Easing { speed: f32, lag: f32 },
    Sinking { speed: f32, lag: f32 },
    Curving { rate: f32, seconds: f32 },
}

/// Begin with a form, and add to it: `Volley::ring(24).of(Orb, Red).speed(90.0).turned(0.1)`.
///
/// Unless told otherwise, it is red beads that leave the actor downwards at 100 px a second.
#[derive(Clone, Copy)]
#[must_use]
pub struct Volley {
    form: Form,
    count: u32,
    pub(super) shape: Shape,
    pub(super) hue: Hue,
    pub(super) origin: Option<Vec2>,
    pub(super) warned: bool,
    angle: f32,
    speed: f32,
    layers: (u32, f32),
    lobes: (u32, f32),
    bow: f32,
    gap: (u32, u32),
    dashed: u32,
    flight: Flight,
}

impl Volley {
    fn new(form: Form, count: u32) -> Self {
        Self {
            form,
            count,
            shape: Shape::Bead,
            hue: Hue::Red,
            origin: None,
            warned: false,
            angle: DOWN,
            speed: 100.0,
            layers: (1, 0.0),
            lobes: (0, 0.0),
            bow: 0.0,
            gap: (0, 0),
            dashed: 0,
            flight: Flight::Straight,
        }
    }

    pub fn single() -> Self {
        Self::ring(1)
    }

    /// All round, with one bullet along the volley's angle.
    pub fn ring(count: u32) -> Self {
        Self::new(Form::Ring, count)
    }

    /// Evenly over the angle `spread`.
    pub fn fan(count: u32, spread: f32) -> Self {
        Self::new(Form::Fan { spread }, count)
    }

    /// Side by side, `spacing` px apart, all flying the same way.
    pub fn row(count: u32, spacing: f32) -> Self {
        Self::new(Form::Row { spacing }, count)
    }

    /// One behind another, evenly spaced, with the first at the volley's speed.
    pub fn strand(count: u32) -> Self {
        Self::new(Form::Strand, count)
    }

    /// A filled disc, whose rim has the volley's speed.
    pub fn cloud(count: u32) -> Self {
        Self::new(Form::Cloud, count)
    }

    pub fn of(self, shape: Shape, hue: Hue) -> Self {
        Self { shape, hue, ..self }
    }

    /// From a point of the field, instead of from the actor.
    pub fn from(self, origin: Vec2) -> Self {
        Self { origin: Some(origin), ..self }
    }

    pub fn toward(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn turned(self, by: f32) -> Self {
        self.toward(self.angle + by)
    }

    pub fn speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// `count` copies, each faster than the last by `step`.
    pub fn layers(self, count: u32, step: f32) -> Self {
        Self { layers: (count, step), ..self }
    }

    /// Makes a ring a flower: its speed swells and dips by the share `depth`, `count` times round.
    pub fn lobed(self, count: u32, depth: f32) -> Self {
        Self { lobes: (count, depth), ..self }
    }

    /// Slows the ends of a fan or row by the share `bow`, so that its middle leads.
    pub fn bowed(self, bow: f32) -> Self {
        Self { bow, ..self }
    }

    /// Leaves out `count` bullets, from the one at index `first`.
    pub fn gap(self, first: u32, count: u32) -> Self {
        Self { gap: (first, count), ..self }
    }

    /// Leaves out every other run of `width` bullets.
    pub fn dashed(self, width: u32) -> Self {
        Self { dashed: width, ..self }
    }

    /// Brakes or speeds up to `speed`, going about two thirds of the way there in each `lag` seconds.
    pub fn easing_to(self, speed: f32, lag: f32) -> Self {
        Self { flight: Flight::Easing { speed, lag }, ..self }
    }

    /// Sets its speed, and brakes it to a stop after `distance` px. It stays until its own script moves it on.
    pub fn stopping_at(self, distance: f32) -> Self {
        self.speed(distance / STOPPING_LAG).easing_to(0.0, STOPPING_LAG)
    }

    /// Like [`Self::easing_to`], but ends up going straight down.
    pub fn sinking(self, speed: f32, lag: f32) -> Self {
        Self { flight: Flight::Sinking { speed, lag }, ..self }
    }

    /// Turns clockwise by `rate` each second, and after `seconds` flies straight, so that it always leaves.
    pub fn curving(self, rate: f32, seconds: f32) -> Self {
        Self { flight: Flight::Curving { rate, seconds }, ..self }
    }

    /// It follows a warning, so it may reach the player sooner than would otherwise be fair.
    pub fn warned(self) -> Self {
        Self { warned: true, ..self }
    }

    pub(super) fn curves_for(&self) -> Option<f32> {
        if let Flight::Curving { seconds, .. } = self.flight { Some(seconds) } else { None }
    }

    /// Each bullet's offset from the origin, and its motion. `pace` runs the same pattern faster, and bullets
    /// start `clearance` px along their way.
    pub(super) fn bullets(self, pace: f32, clearance: f32) -> impl Iterator<Item = (Vec2, Motion)> {
        let left_out = move |index: u32| {
            (self.gap.0..self.gap.0 + self.gap.1).contains(&index)
                || index.checked_div(self.dashed).is_some_and(|run| run % 2 == 1)
        };
        (0..self.count).filter(move |&index| !left_out(index)).flat_map(move |index| {
            let (offset, way, swell) = self.place(index);
            let offset = offset + way * clearance;
            (0..self.layers.0).map(move |layer| {
                (offset, self.motion(way, (self.speed + layer as f32 * self.layers.1) * swell, pace * PER_TICK))
            })
        })
    }

    /// A bullet's offset, its direction, and what its speed is multiplied by.
    fn place(&self, index: u32) -> (Vec2, Vec2, f32) {
        let last = (self.count - 1) as f32;
        let from_middle = index as f32 - last / 2.0;
        let across = from_middle / last.max(1.0);
        let round = index as f32 / self.count as f32 * TAU;
        let depth = (index + 1) as f32 / self.count as f32;
        let (offset, turn, share) = match self.form {
            Form::Ring => (Vec2::ZERO, round, 1.0),
            Form::Fan { spread } => (Vec2::ZERO, across * spread, 1.0),
            Form::Row { spacing } => (heading(self.angle).perp() * -from_middle * spacing, 0.0, 1.0),
            Form::Strand => (Vec2::ZERO, 0.0, depth),
            Form::Cloud => (Vec2::ZERO, index as f32 * GOLDEN_ANGLE, depth.sqrt()),
        };
        let swell = 1.0 + self.lobes.1 * sin(round * self.lobes.0 as f32) - self.bow * 4.0 * across * across;
        (offset, heading(self.angle + turn), swell * share)
    }

    fn motion(&self, way: Vec2, speed: f32, per_tick: f32) -> Motion {
        let straight = Motion::straight(way * speed * per_tick);
        let settling = |velocity: Vec2, lag: f32| {
            let share = (per_tick / lag).min(1.0);
            Motion { retention: Vec2::X * (1.0 - share), push: velocity * per_tick * share + NUDGE, ..straight }
        };
        match self.flight {
            Flight::Straight => straight,
            Flight::Easing { speed, lag } => settling(way * speed, lag),
            Flight::Sinking { speed, lag } => settling(Vec2::Y * speed, lag),
            Flight::Curving { rate, .. } => Motion { retention: heading(rate * per_tick), ..straight },
        }
    }
}
