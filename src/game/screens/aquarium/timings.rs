//! Measures the time that ticks, drawing and prewarming take.

use super::dials::TankSettings;
use crate::game::sim::KeyConfig;

/// Averaging over this many ticks also makes up for a browser's coarse clock.
const TICKS_PER_AVERAGE: u32 = 60;
/// After this many ticks, every live bubble was spawned under the current settings.
const SETTLING_TICKS: u32 = 150 + TICKS_PER_AVERAGE;

/// Means, in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Average {
    pub tick: f64,
    pub drawing: f64,
}

#[derive(Default)]
pub struct Timings {
    pub average: Option<Average>,
    pub prewarming: f64,
    /// The last steady cost of a tick with reuse off and with it on, and the settings at the time.
    settled: [Option<(TankSettings, f64)>; 2],
    ticks_since_change: u32,
    /// Seconds spent on ticks and on drawing, and how many ticks and frames that was.
    sums: ([f64; 2], [u32; 2]),
}

impl Timings {
    pub fn add_frame(&mut self, settings: TankSettings, ticks: u32, ticking: f64, drawing: f64) {
        let (seconds, counts) = &mut self.sums;
        *seconds = [seconds[0] + ticking, seconds[1] + drawing];
        *counts = [counts[0] + ticks, counts[1].saturating_add(1)];
        self.ticks_since_change = self.ticks_since_change.saturating_add(ticks);
        if counts[0] >= TICKS_PER_AVERAGE {
            let [tick, drawing] = [0, 1].map(|part| seconds[part] / f64::from(counts[part]));
            (self.average, self.sums) = (Some(Average { tick, drawing }), Default::default());
            if self.ticks_since_change >= SETTLING_TICKS {
                self.settled[usize::from(settings.reuses())] = Some((settings, tick));
            }
        }
    }

    pub fn note_change(&mut self) {
        (self.ticks_since_change, self.sums) = Default::default();
    }

    /// What a tick cost with reuse flipped and all else the same, if that has been measured.
    pub fn tick_with_reuse_flipped(&self, settings: TankSettings) -> Option<f64> {
        let ignoring_reuse = |settings: TankSettings| TankSettings {
            config: KeyConfig { max_idle: None, ..settings.config },
            ..settings
        };
        let (then, tick) = self.settled[usize::from(!settings.reuses())]?;
        (ignoring_reuse(then) == ignoring_reuse(settings)).then_some(tick)
    }
}

/// A time in the unit that suits it.
pub fn duration(seconds: f64) -> String {
    match seconds {
        // A browser's clock moves in steps.
        ..=0.0 => "≈ 0".into(),
        ..1e-6 => format!("{:.0} ns", seconds * 1e9),
        ..1e-3 => format!("{:.0} µs", seconds * 1e6),
        _ => format!("{:.1} ms", seconds * 1e3),
    }
}
