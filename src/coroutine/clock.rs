//! The scheduler's three clocks. Time is kept in integers, so that adding up frame times never drifts.

use std::cell::Cell;

/// A unit of 2⁻³² s represents any likely `f32` frame time exactly, and a `u64` of them lasts 136 years.
const UNITS_PER_SECOND: f64 = (1_u64 << 32) as f64;

/// Waits are shortened by this fraction, to allow for waits and frame times being rounded to `f32`. Without it, 18
/// ticks of 1/60 s could fall just short of 0.3 s.
const ROUNDING_ALLOWANCE: f64 = 1.0 / (1 << 22) as f64;

/// Keeps an absurd frame time or time scale from overflowing the clock.
const LONGEST_TICK_SECONDS: f64 = 86_400.0;

/// Keeps an absurd time scale from using up a scope's clock at once.
const FASTEST_SCOPE: f32 = 1000.0;

/// A deadline that no clock reaches.
pub(super) const NEVER: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// Four bytes wide, which makes `Parked` so too: storing one byte and then loading it as part of a word stalls the CPU.
#[repr(u32)]
pub(super) enum Clock {
    /// Counts ticks.
    Frames,
    /// Frame times multiplied by the time scale.
    Scaled,
    /// Frame times as they were given.
    Unscaled,
}

impl Clock {
    pub const ALL: [Self; 3] = [Self::Frames, Self::Scaled, Self::Unscaled];
}

pub(crate) struct Clocks {
    now: [Cell<u64>; 3],
    scale: Cell<f32>,
    /// The latest tick's length in seconds, scaled and unscaled.
    dt: Cell<[f32; 2]>,
}

impl Clocks {
    pub(super) fn new() -> Self {
        Self { now: Default::default(), scale: Cell::new(1.0), dt: Cell::default() }
    }

    #[inline]
    pub(super) fn now(&self, clock: Clock) -> u64 {
        self.now[clock as usize].get()
    }

    pub fn frame(&self) -> u64 {
        self.now(Clock::Frames)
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
        self.dt.get()[0]
    }

    #[inline]
    pub fn dt_unscaled(&self) -> f32 {
        self.dt.get()[1]
    }

    pub(super) fn advance(&self, dt: f32) {
        let dt = if dt > 0.0 { f64::from(dt.min(f32::MAX)) } else { 0.0 };
        let [scaled, unscaled] = [dt * f64::from(self.scale.get()), dt].map(|dt| dt.min(LONGEST_TICK_SECONDS));
        self.dt.set([scaled as f32, unscaled as f32]);
        let units = |seconds: f64| (seconds * UNITS_PER_SECOND + 0.5) as u64;
        for (now, step) in self.now.iter().zip([1, units(scaled), units(unscaled)]) {
            now.set(now.get().saturating_add(step).min(NEVER - 1));
        }
    }
}

/// A scope's three clocks. Each is worked out from the scheduler's when it is read, so a tick needn't advance it.
#[derive(Clone, Copy)]
// Aligned, so that none spans two cache lines.
#[repr(align(64))]
pub(super) struct ScopeClocks {
    /// The product of its time scale and those of the scopes around it.
    pub scale: f32,
    /// Whether it or a scope around it is paused, which stops all three clocks.
    pub paused: bool,
    /// The frame in which that pause began.
    pub paused_in: u64,
    /// For each clock, what the scheduler's and the scope's showed at the latest change.
    changed_at: [(u64, u64); 3],
}

impl ScopeClocks {
    /// Shows the same as the scheduler's clocks.
    pub const IN_STEP: Self = Self { scale: 1.0, paused: false, paused_in: 0, changed_at: [(0, 0); 3] };

    /// How fast a clock runs, against the scheduler's.
    #[inline]
    pub fn rate(&self, clock: Clock) -> f32 {
        let running = if clock == Clock::Scaled { self.scale } else { 1.0 };
        if self.paused { 0.0 } else { running }
    }

    /// What a clock shows when the scheduler's shows `now`.
    #[inline]
    pub fn read(&self, clock: Clock, now: u64) -> u64 {
        let ((then, shown), rate) = (self.changed_at[clock as usize], self.rate(clock));
        let passed = if rate == 1.0 { now - then } else { ((now - then) as f64 * f64::from(rate)) as u64 };
        shown.saturating_add(passed).min(NEVER - 1)
    }

    /// What the scheduler's clock will show when the scope's reaches `deadline`.
    #[inline]
    pub fn when(&self, clock: Clock, deadline: u64) -> u64 {
        let ((then, shown), rate) = (self.changed_at[clock as usize], self.rate(clock));
        let left = deadline.saturating_sub(shown);
        if deadline == NEVER || rate == 0.0 {
            NEVER
        } else if rate == 1.0 {
            then.saturating_add(left)
        } else {
            // The extra unit rounds up.
            then.saturating_add((left as f64 / f64::from(rate) + 1.0) as u64)
        }
    }

    /// Sets how the clocks run from here on. Returns whether that is a change.
    pub fn change(&mut self, scale: f32, paused: bool, clocks: &Clocks) -> bool {
        let scale = scale.min(FASTEST_SCOPE);
        if (scale, paused) == (self.scale, self.paused) {
            return false;
        }
        let changed_at = Clock::ALL.map(|clock| (clocks.now(clock), self.read(clock, clocks.now(clock))));
        let paused_in = if self.paused { self.paused_in } else { clocks.frame() };
        *self = Self { scale, paused, paused_in, changed_at };
        true
    }
}

/// Makes a time scale finite and not negative.
pub(super) fn clamp_scale(scale: f32) -> f32 {
    if scale > 0.0 { scale.min(f32::MAX) } else { 0.0 }
}

/// How long a wait of `seconds` lasts, in clock units.
#[inline]
pub(super) fn wait_length(seconds: f32) -> f64 {
    f64::from(seconds) * (UNITS_PER_SECOND * (1.0 - ROUNDING_ALLOWANCE))
}

#[inline]
pub(super) fn seconds(units: u64) -> f64 {
    units as f64 / UNITS_PER_SECOND
}
