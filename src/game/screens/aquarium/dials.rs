//! The six things that the player can change, and the values that each goes through.

use crate::game::locale::tr;
use crate::game::sim::KeyConfig;
use crate::game::view::grouped;

/// Bubbles a second. Each rises for 2.5 s, so the last keeps 100,000 live.
const RATES: [f32; 11] = [1.0, 1.0 / 0.3, 10.0, 30.0, 100.0, 300.0, 1e3, 3e3, 1e4, 2e4, 4e4];
/// The time scale of the vent's scope. 0 stands for a pause.
const SPEEDS: [f32; 5] = [0.0, 0.1, 0.25, 0.5, 1.0];
const PREWARMS: [u32; 12] = [0, 4, 8, 12, 32, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000];
/// "None" comes first, so that the caps which matter at the starting rate are one step away.
const CAPS: [Option<u32>; 9] =
    [None, Some(4), Some(8), Some(20), Some(60), Some(200), Some(2_000), Some(20_000), Some(100_000)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Rate,
    Prewarm,
    Cap,
    Policy,
    Reuse,
    Speed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Less,
    More,
}

/// The vent's rate and speed, and the bubbles' pool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TankSettings {
    pub rate: f32,
    pub speed: f32,
    pub config: KeyConfig,
}

impl TankSettings {
    pub fn reuses(self) -> bool {
        self.config.max_idle != Some(0)
    }
}

impl Dial {
    pub const ALL: [Self; 6] = [Self::Rate, Self::Prewarm, Self::Cap, Self::Policy, Self::Reuse, Self::Speed];

    /// The id of its message.
    pub fn name(self) -> &'static str {
        ["rate", "prewarm", "cap", "at-the-cap", "reuse", "vent-time"][self as usize]
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Rate => tr("rate.help"),
            Self::Prewarm => tr("prewarm.help"),
            Self::Cap => tr("cap.help"),
            Self::Policy => tr("at-the-cap.help"),
            Self::Reuse => tr("reuse.help"),
            Self::Speed => tr("vent-time.help"),
        }
    }

    pub fn value(self, settings: TankSettings) -> String {
        let TankSettings { rate, speed, config } = settings;
        match self {
            Self::Rate if rate.fract() != 0.0 => tr!("rate.every", seconds = format!("{:.1}", 1.0 / rate)),
            Self::Rate => tr!("rate.per-second", count = rate),
            Self::Prewarm => grouped(config.prewarm.into()),
            Self::Cap => config.max_live.map_or(tr("cap.none").into(), |cap| grouped(cap.into())),
            Self::Policy => {
                if config.recycle_oldest { tr("at-the-cap.recycle") } else { tr("at-the-cap.refuse") }.into()
            }
            Self::Reuse => if settings.reuses() { tr("reuse.on") } else { tr("reuse.off") }.into(),
            Self::Speed if speed == 0.0 => tr("overlay-paused").into(),
            Self::Speed => format!("{:.0}%", speed * 100.0),
        }
    }

    /// Whether the other dials make this one irrelevant.
    pub fn has_no_effect(self, settings: TankSettings) -> bool {
        (self == Self::Policy && settings.config.max_live.is_none()) || (self == Self::Prewarm && !settings.reuses())
    }

    /// The settings after one step of this dial, or `None` at its end. A dial with two values toggles.
    pub fn turned(self, settings: TankSettings, direction: Direction) -> Option<TankSettings> {
        let TankSettings { mut rate, mut speed, mut config } = settings;
        match self {
            Self::Rate => rate = next(&RATES, rate, direction)?,
            Self::Prewarm => config.prewarm = next(&PREWARMS, config.prewarm, direction)?,
            Self::Cap => config.max_live = next(&CAPS, config.max_live, direction)?,
            Self::Policy => config.recycle_oldest ^= true,
            Self::Reuse => config.max_idle = settings.reuses().then_some(0),
            Self::Speed => speed = next(&SPEEDS, speed, direction)?,
        }
        Some(TankSettings { rate, speed, config })
    }
}

/// The nearest step beyond `value`, which may have come from a pools file and so lie between two.
fn next<T: Copy + PartialOrd>(steps: &[T], value: T, direction: Direction) -> Option<T> {
    match direction {
        Direction::Less => steps.iter().copied().rfind(|&step| step < value),
        Direction::More => steps.iter().copied().find(|&step| step > value),
    }
}
