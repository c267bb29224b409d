//! The scheduler's three clocks. Time is kept in integers, so that adding up frame times never drifts.

use std::cell::Cell;

/// A unit of 2⁻³² s represents any likely `f32` frame time exactly, and a `u64` of them lasts 136 years.
const UNITS_PER_SECOND: f64 = (1_u64 << 32) as f64;

/// Waits are shortened by this fraction, to allow for waits and frame times being rounded to `f32`. Without it, 18
/// ticks of 1/60 s could fall just short of 0.3 s.
const ROUNDING_ALLOWANCE: f64 = 1.0 / (1 << 22) as f64;

/// Keeps an absurd frame time or time scale from overflowing the clock.
const LONGEST_TICK_SECONDS: f64 = 86_400.0;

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
}

impl Clocks {
    pub(super) fn new() -> Self {
        Self { now: Default::default(), scale: Cell::new(1.0) }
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

    pub fn scale(&self) -> f32 {
        self.scale.get()
    }

    pub fn set_scale(&self, scale: f32) {
        self.scale.set(if scale > 0.0 { scale.min(f32::MAX) } else { 0.0 });
    }

    pub(super) fn advance(&self, dt: f32) {
        let dt = if dt > 0.0 { f64::from(dt.min(f32::MAX)) } else { 0.0 };
        let units = |seconds: f64| (seconds.min(LONGEST_TICK_SECONDS) * UNITS_PER_SECOND + 0.5) as u64;
        for (now, step) in self.now.iter().zip([1, units(dt * f64::from(self.scale.get())), units(dt)]) {
            now.set(now.get().saturating_add(step).min(NEVER - 1));
        }
    }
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
