//! The fixed timestep: turns frames of any length into ticks at 60 Hz.

use crate::game::sim::TICKS_PER_SECOND;

/// The most game time that one frame can cover. So the game doesn't jump ahead after a stall, such as a dragged window,
/// and slows down below 10 frames a second.
const MAX_FRAME_SECONDS: f32 = 0.1;
/// In ticks. Keeps rounding from putting an extra tick into a frame of exactly 1/60 s.
const ROUNDING: f64 = 1e-3;

/// A frame's length, limited to `0..=MAX_FRAME_SECONDS`. NaN counts as 0.
pub fn clamp_dt(seconds: f32) -> f32 {
    if seconds > 0.0 { seconds.min(MAX_FRAME_SECONDS) } else { 0.0 }
}

/// Keeps a simulation less than one tick ahead of the picture, which is drawn between its last two ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// In ticks.
    ahead: f64,
}

impl Clock {
    /// Lets `seconds` of game time pass, and returns the number of ticks to run.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        self.ahead -= f64::from(seconds) * f64::from(TICKS_PER_SECOND);
        let ticks = (-self.ahead - ROUNDING).ceil().max(0.0);
        self.ahead += ticks;
        if self.ahead.abs() < ROUNDING {
            self.ahead = 0.0;
        }
        ticks as u32
    }

    /// The interpolation factor: 0 at the tick before the last, 1 at the last.
    pub fn blend(self) -> f32 {
        (1.0 - self.ahead as f32).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_is_3600_ticks_at_any_frame_rate() {
        for rate in [10, 30, 60, 75, 144, 240] {
            let mut clock = Clock::default();
            let ticks: u32 = (0..60 * rate).map(|_| clock.advance(clamp_dt(1.0 / rate as f32))).sum();
            assert_eq!(ticks, 3600, "at {rate} Hz");
        }
    }

    #[test]
    fn the_picture_moves_evenly_at_144_hz() {
        let (mut clock, mut ticks) = (Clock::default(), 0);
        for frame in 1..500 {
            ticks += clock.advance(1.0 / 144.0);
            let shown = (ticks - 1) as f32 + clock.blend();
            assert!((shown - frame as f32 * 60.0 / 144.0).abs() < 0.01);
        }
    }

    #[test]
    fn a_stall_or_a_broken_timer_runs_a_tenth_of_a_second_at_most() {
        for (seconds, ticks) in [(30.0, 6), (f32::INFINITY, 6), (-5.0, 0), (f32::NAN, 0)] {
            assert_eq!(Clock::default().advance(clamp_dt(seconds)), ticks);
        }
    }
}
