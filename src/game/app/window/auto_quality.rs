//! Automatic quality: the highest level at which frames come 60 times a second.
//!
//! All that can be measured everywhere is the time from one frame to the next. Under vsync that shows when a level is
//! too costly, but never how much is to spare. So going up is a trial, and each one that fails makes the next rarer.

use crate::game::view::Quality;

/// The mean frame time above which play is too slow. A 60 Hz display reaches it by dropping two frames a second.
const SLOW_FRAME_SECONDS: f32 = 1.0 / 58.0;
/// Frames are judged in samples of at least this long, and this many.
const SAMPLE_SECONDS: f32 = 0.4;
const SAMPLE_FRAMES: u32 = 4;
/// This many slow samples in a row lower the level, so that one explosion doesn't.
const SLOW_SAMPLES: u32 = 3;
/// How long frames must be fast before the first trial, and how many times longer after each that fails.
const FIRST_TRIAL_SECONDS: f32 = 30.0;
const TRIAL_BACKOFF: f32 = 4.0;
/// If the lowest level saves less than this share of the highest's frame time, drawing isn't what holds frames back.
const MIN_SAVING: f32 = 0.05;
/// Browsers that save power, and some televisions, show as few as 30 frames a second.
const SLOWEST_DISPLAY_SECONDS: f32 = 1.0 / 29.0;

pub struct AutoQuality {
    level: Quality,
    sample: Sample,
    slow_samples: u32,
    fast_seconds: f32,
    trial_after_seconds: f32,
    has_risen: bool,
    /// The frame time that made it leave the highest level, until some level proves faster.
    unimproved: Option<f32>,
    /// The frame time that counts as slow: longer than usual on a display that is slow itself.
    slow_seconds: f32,
}

#[derive(Default)]
struct Sample {
    frames: u32,
    seconds: f32,
    longest: f32,
}

impl Default for AutoQuality {
    fn default() -> Self {
        Self {
            level: Quality::High,
            sample: Sample::default(),
            slow_samples: 0,
            fast_seconds: 0.0,
            trial_after_seconds: FIRST_TRIAL_SECONDS,
            has_risen: false,
            unimproved: None,
            slow_seconds: SLOW_FRAME_SECONDS,
        }
    }
}

impl AutoQuality {
    pub fn level(&self) -> Quality {
        self.level
    }

    /// Takes the last frame's time, or `None` if it says nothing about this level, as when the game is idle.
    pub fn observe(&mut self, frame_seconds: Option<f32>) {
        let Some(frame) = frame_seconds else {
            (self.sample, self.slow_samples) = (Sample::default(), 0);
            return;
        };
        let Sample { frames, seconds, longest } = &mut self.sample;
        (*frames, *seconds, *longest) = (*frames + 1, *seconds + frame, longest.max(frame));
        // The longest frame is left out: it may have compiled a shader, or followed a sleep.
        let (frames, seconds) = (*frames - 1, *seconds - *longest);
        if frames >= SAMPLE_FRAMES && seconds >= SAMPLE_SECONDS {
            self.sample = Sample::default();
            self.judge(seconds / frames as f32, seconds);
        }
    }

    fn judge(&mut self, mean: f32, seconds: f32) {
        self.unimproved.take_if(|before| mean < *before * (1.0 - MIN_SAVING));
        if mean <= SLOW_FRAME_SECONDS {
            self.slow_seconds = SLOW_FRAME_SECONDS;
        }
        if mean > self.slow_seconds {
            (self.slow_samples, self.fast_seconds) = (self.slow_samples + 1, 0.0);
            if self.slow_samples == SLOW_SAMPLES {
                self.slow_samples = 0;
                self.give_way(mean);
            }
        } else {
            (self.slow_samples, self.fast_seconds) = (0, self.fast_seconds + seconds);
            if self.level < Quality::High && self.fast_seconds >= self.trial_after_seconds {
                (self.level, self.fast_seconds, self.has_risen) = (self.level.higher(), 0.0, true);
            }
        }
    }

    fn give_way(&mut self, mean: f32) {
        if self.level == Quality::High {
            self.unimproved = Some(mean).filter(|&mean| mean < SLOWEST_DISPLAY_SECONDS);
        }
        if self.level > Quality::Low {
            self.level = self.level.lower();
            if std::mem::take(&mut self.has_risen) {
                self.trial_after_seconds *= TRIAL_BACKOFF;
            }
        } else if let Some(before) = self.unimproved.take().filter(|before| mean < before * (1.0 + MIN_SAVING)) {
            // The display sets the pace. The usual trials will bring the level back up.
            self.slow_seconds = before * (1.0 + MIN_SAVING);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Quality::*;
    use super::*;

    /// Plays for `length` seconds, with frames that take `cost(level, now)` ms. Returns each change, and its time.
    fn changes(length: f32, cost: impl Fn(Quality, f32) -> f32) -> Vec<(Quality, f32)> {
        let (mut auto, mut now, mut changes) = (AutoQuality::default(), 0.0_f64, Vec::new());
        while now < f64::from(length) {
            let (before, seconds) = (auto.level(), cost(auto.level(), now as f32) / 1e3);
            now += f64::from(seconds);
            auto.observe(Some(seconds));
            changes.extend((auto.level() != before).then_some((auto.level(), now as f32)));
        }
        changes
    }

    fn levels(changes: &[(Quality, f32)]) -> Vec<Quality> {
        changes.iter().map(|change| change.0).collect()
    }

    fn synced(ms: f32) -> f32 {
        (ms / 16.68).ceil() * 16.68
    }

    #[test]
    fn a_fast_machine_stays_high_through_stalls_and_explosions() {
        assert_eq!(changes(600.0, |_, now| if now % 3.0 < 0.017 { 900.0 } else { 16.68 }), []);
        assert_eq!(changes(600.0, |_, now| if now % 5.0 < 0.5 { 33.4 } else { 16.68 }), []);
    }

    #[test]
    fn a_slow_machine_is_at_its_level_within_seconds() {
        for high_ms in [40.0, 70.0, 200.0] {
            let changes = changes(25.0, |level, _| high_ms * [0.4, 0.6, 1.0][level as usize]);
            assert!(levels(&changes) == [Medium, Low] && changes[1].1 < 5.0, "{changes:?}");
        }
    }

    #[test]
    fn a_machine_between_two_levels_does_not_flicker() {
        let steady = changes(3_600.0, |level, _| synced(if level == High { 18.0 } else { 12.0 }));
        let by_turns =
            changes(3_600.0, |level, now| synced(if level == High && now % 40.0 < 9.0 { 18.0 } else { 12.0 }));
        for changes in [steady, by_turns] {
            assert!(changes.len() <= 9 && !levels(&changes).contains(&Low), "{changes:?}");
        }
    }

    #[test]
    fn quality_comes_back_when_the_machine_is_free_again() {
        let changes = changes(90.0, |level, now| if now < 10.0 { 30.0 + 10.0 * f32::from(level as u8) } else { 16.68 });
        assert_eq!(levels(&changes), [Medium, Low, Medium, High]);
    }

    #[test]
    fn a_slow_display_is_not_taken_for_a_slow_machine() {
        for frame_ms in [20.0, 33.4] {
            assert_eq!(levels(&changes(600.0, |_, _| frame_ms)), [Medium, Low, Medium, High]);
        }
        // Here 30 frames a second is all that the lowest level reaches, and the others are slower still.
        let changes = changes(600.0, |level, _| synced(if level == Low { 30.0 } else { 45.0 }));
        assert_eq!(levels(&changes), [Medium, Low]);
    }

    #[test]
    fn frames_that_are_not_samples_change_nothing() {
        let mut auto = AutoQuality::default();
        (0..1_000).for_each(|frame| auto.observe((frame % 10 > 0).then_some(0.1)));
        assert_eq!(auto.level(), High);
    }
}
