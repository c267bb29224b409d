//! The clocks of the scheduler and of each scope. Time is kept in integers, so that adding up frame times never drifts.

use std::cell::Cell;

/// In ticks, or in units of 2⁻³² s, which represent any likely `f32` frame time exactly. No game can use it up.
pub(super) type Time = u128;

/// A deadline that no clock reaches.
pub(super) const NEVER: Time = Time::MAX;

/// Nothing waits this long, which is 34 years. So a timer needs only the low 64 bits of a time, and fits a cache line.
pub(super) const ENDLESS: u64 = 1 << 62;

const UNITS_PER_SECOND: f64 = (1_u64 << 32) as f64;

/// Keeps an absurd frame time or time scale within 64 bits.
const LONGEST_TICK_SECONDS: f64 = 86_400.0;
const FASTEST_SCOPE: f32 = 1000.0;

/// A tick is a hitch if it is longer than this many seconds, and this many times as long as the tick before.
const HITCH_SECONDS: f64 = 0.1;
const HITCH_RATIO: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clock {
    /// Counts ticks.
    Frames,
    /// Frame times multiplied by the time scale.
    Scaled,
    /// Frame times as they were given.
    Unscaled,
    /// Scaled time as it runs around a scope. A stun or a slow counts by it, or it would hold itself.
    Outer,
}

impl Clock {
    /// The scheduler's own clocks.
    pub const BASES: [Self; 3] = [Self::Frames, Self::Scaled, Self::Unscaled];

    /// The index of the scheduler's clock that this one follows.
    #[inline]
    pub fn base(self) -> usize {
        (if self == Self::Outer { Self::Scaled } else { self }) as usize
    }
}

/// How long a wait lasts.
#[derive(Clone, Copy)]
pub(super) struct Length {
    pub units: u64,
    /// It ends this much early, to allow for waits and frame times being rounded to `f32`. Without that, 18 ticks of
    /// 1/60 s could fall just short of 0.3 s.
    pub tolerance: u32,
}

impl Length {
    pub const fn exactly(units: u64) -> Self {
        Self { units, tolerance: 0 }
    }

    /// The cast saturates, so NaN and negative times become 0, and huge ones are endless.
    #[inline]
    pub fn seconds(seconds: f32) -> Self {
        Self::rounded((f64::from(seconds) * UNITS_PER_SECOND) as u64)
    }

    /// A length that was given in seconds.
    #[inline]
    pub fn rounded(units: u64) -> Self {
        // Four roundings of its own, and up to a microsecond for those of the waits that led up to it.
        Self { units, tolerance: ((units >> 22) + (units >> 10).min(1 << 12)).min(u32::MAX.into()) as u32 }
    }

    #[inline]
    pub fn after(self, time: Time) -> Time {
        if self.units >= ENDLESS { NEVER } else { time + Time::from(self.units) }
    }
}

/// An interval's period in units, shortened by four roundings of an `f32`, for the reason in [`Length::tolerance`].
pub(super) fn period(seconds: f32) -> f64 {
    f64::from(seconds) * UNITS_PER_SECOND * (1.0 - 2.0 * f64::from(f32::EPSILON))
}

/// The time near `now` that has these low bits.
#[inline]
pub(super) fn widen(low: u64, now: Time) -> Time {
    now.saturating_add_signed(low.wrapping_sub(now as u64).cast_signed().into())
}

pub(super) fn seconds(units: Time) -> f64 {
    if units == NEVER { f64::INFINITY } else { to_float(units) / UNITS_PER_SECOND }
}

/// A conversion of 128 bits is a slow call, and nearly every value has fewer.
#[inline]
pub(super) fn to_float(units: Time) -> f64 {
    i64::try_from(units).map_or_else(|_| huge_to_float(units), |units| units as f64)
}

#[cold]
#[inline(never)]
fn huge_to_float(units: Time) -> f64 {
    units as f64
}

#[inline]
fn from_float(units: f64) -> Time {
    if units < i64::MAX as f64 { units as i64 as Time } else { units as Time }
}

/// Makes a time scale finite and not negative.
pub(super) fn clamp_scale(scale: f32) -> f32 {
    if scale > 0.0 { scale.min(f32::MAX) } else { 0.0 }
}

pub(crate) struct Clocks {
    now: [Cell<Time>; 3],
    /// How far the latest tick moved each.
    steps: [Cell<f64>; 3],
    scale: Cell<f32>,
    /// The length in seconds of the latest tick that had any.
    last_seconds: Cell<f64>,
    carry_limit: Cell<f64>,
}

impl Clocks {
    pub(super) fn new() -> Self {
        Self {
            now: Default::default(),
            steps: Default::default(),
            scale: Cell::new(1.0),
            last_seconds: Cell::new(1.0 / 60.0),
            carry_limit: Cell::new(1.0),
        }
    }

    #[inline]
    pub(super) fn now(&self, clock: Clock) -> Time {
        self.now[clock.base()].get()
    }

    /// The length of the latest tick, in the clock's units.
    #[inline]
    pub(super) fn step(&self, clock: Clock) -> f64 {
        self.steps[clock.base()].get()
    }

    /// The most that one wait may carry over to the next, as a share of this tick: all of it, unless it is a hitch.
    #[inline]
    pub(super) fn carry_limit(&self) -> f64 {
        self.carry_limit.get()
    }

    #[inline]
    pub fn frame(&self) -> u64 {
        self.now(Clock::Frames) as u64
    }

    pub fn time(&self) -> f64 {
        seconds(self.now(Clock::Scaled))
    }

    #[inline]
    pub fn scale(&self) -> f32 {
        self.scale.get()
    }

    pub fn set_scale(&self, scale: f32) {
        self.scale.set(clamp_scale(scale));
    }

    #[inline]
    pub fn dt(&self) -> f32 {
        (self.step(Clock::Scaled) / UNITS_PER_SECOND) as f32
    }

    #[inline]
    pub fn dt_unscaled(&self) -> f32 {
        (self.step(Clock::Unscaled) / UNITS_PER_SECOND) as f32
    }

    pub(super) fn advance(&self, dt: f32) {
        let dt = if dt > 0.0 { f64::from(dt.min(f32::MAX)) } else { 0.0 };
        let [scaled, unscaled] = [dt * f64::from(self.scale.get()), dt].map(|dt| dt.min(LONGEST_TICK_SECONDS));
        for (at, step) in [1.0, scaled * UNITS_PER_SECOND, unscaled * UNITS_PER_SECOND].into_iter().enumerate() {
            self.steps[at].set(step);
            self.now[at].update(|now| now + from_float(step + 0.5));
        }
        let before = if dt > 0.0 { self.last_seconds.replace(unscaled) } else { 0.0 };
        let is_hitch = unscaled > HITCH_SECONDS && unscaled > HITCH_RATIO * before;
        self.carry_limit.set(if is_hitch { before / unscaled } else { 1.0 });
    }
}

/// A scope's clocks. Each is worked out from the scheduler's when it is read, so a tick needn't advance it.
#[derive(Clone, Copy)]
pub(super) struct ScopeClocks {
    /// The product of its time scale and those of the scopes around it.
    pub scale: f32,
    /// Whether it or a scope around it is paused.
    pub paused: bool,
    outer_rate: f32,
    /// What the scheduler's clocks and the scope's showed at the latest change.
    then: [Time; 3],
    shown: [Time; 4],
}

impl ScopeClocks {
    /// Shows the same as the scheduler's clocks.
    pub const IN_STEP: Self = Self { scale: 1.0, paused: false, outer_rate: 1.0, then: [0; 3], shown: [0; 4] };

    /// How fast a clock runs, against the scheduler's.
    #[inline]
    pub fn rate(&self, clock: Clock) -> f32 {
        match clock {
            Clock::Outer => self.outer_rate,
            _ if self.paused => 0.0,
            Clock::Scaled => self.scale,
            Clock::Frames | Clock::Unscaled => 1.0,
        }
    }

    #[inline]
    pub fn now(&self, clock: Clock, clocks: &Clocks) -> Time {
        let (passed, rate) = (clocks.now(clock) - self.then[clock.base()], self.rate(clock));
        self.shown[clock as usize] + if rate == 1.0 { passed } else { from_float(to_float(passed) * f64::from(rate)) }
    }

    /// What the scheduler's clock will show when the scope's reaches `deadline`.
    #[inline(never)]
    pub fn when(&self, clock: Clock, deadline: Time) -> Time {
        let (then, rate) = (self.then[clock.base()], self.rate(clock));
        let left = deadline.saturating_sub(self.shown[clock as usize]);
        if rate == 1.0 || left == 0 && !self.paused {
            then.saturating_add(left)
        } else if rate == 0.0 {
            NEVER
        } else {
            // The extra unit rounds up.
            then.saturating_add(from_float(to_float(left) / f64::from(rate) + 1.0))
        }
    }

    /// Sets how the clocks run from here on, inside `outer`. Returns whether that is a change.
    pub fn change(&mut self, outer: &Self, own_scale: f32, own_pause: bool, clocks: &Clocks) -> bool {
        let scale = (outer.scale * own_scale).min(FASTEST_SCOPE);
        let (paused, outer_rate) = (outer.paused || own_pause, outer.rate(Clock::Scaled));
        if (scale, paused, outer_rate) == (self.scale, self.paused, self.outer_rate) {
            return false;
        }
        let shown = [Clock::Frames, Clock::Scaled, Clock::Unscaled, Clock::Outer].map(|clock| self.now(clock, clocks));
        *self = Self { scale, paused, outer_rate, then: Clock::BASES.map(|clock| clocks.now(clock)), shown };
        true
    }
}
