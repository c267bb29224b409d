//! Frame pacing: sleeps between frames when there is no vsync or nothing is animating.

use crate::game::app::Activity;

/// No frame is shorter than this, which is a little less than the fastest displays take.
const MIN_FRAME_SECONDS: f64 = 1.0 / 1100.0;
/// The frame time used when there is no vsync.
const UNSYNCED_FRAME_SECONDS: f64 = 1.0 / 120.0;
/// This many frames in a row under `MIN_FRAME_SECONDS` mean that there is no vsync.
const UNSYNCED_FRAMES: u32 = 60;
/// After this many frames it looks for vsync again, since its own sleeps would hide that from it for good.
const RECHECK_FRAMES: u32 = 600;
/// The frame time while idle, and so the longest delay before a key press is noticed.
const IDLE_FRAME_SECONDS: f64 = 1.0 / 12.0;
/// An idle frame sleeps at least this many times as long as it took, which matters with software rendering.
const IDLE_SLEEP_RATIO: f64 = 8.0;
const MAX_SLEEP_SECONDS: f64 = 0.25;

#[derive(Default)]
pub struct Pacer {
    fast_frames: u32,
}

impl Pacer {
    /// How long to sleep after a frame that took `busy` seconds since the last sleep ended.
    pub fn sleep_seconds(&mut self, busy: f64, activity: Activity) -> f64 {
        match activity {
            Activity::Unfocused => MAX_SLEEP_SECONDS,
            Activity::Idle => (IDLE_FRAME_SECONDS - busy).max(busy * IDLE_SLEEP_RATIO).min(MAX_SLEEP_SECONDS),
            Activity::Animating if self.fast_frames >= UNSYNCED_FRAMES => {
                self.fast_frames = (self.fast_frames + 1) % (UNSYNCED_FRAMES + RECHECK_FRAMES);
                (UNSYNCED_FRAME_SECONDS - busy).max(0.0)
            }
            Activity::Animating => {
                self.fast_frames = if busy < MIN_FRAME_SECONDS { self.fast_frames + 1 } else { 0 };
                (MIN_FRAME_SECONDS - busy).max(0.0)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steady_sleep(busy: f64, activity: Activity) -> f64 {
        let mut pacer = Pacer::default();
        (0..200).fold(0.0, |_, _| pacer.sleep_seconds(busy, activity))
    }

    #[test]
    fn vsync_is_left_to_do_its_job() {
        for rate in [30.0, 60.0, 144.0, 240.0, 360.0, 540.0, 1000.0] {
            assert_eq!(steady_sleep(1.0 / rate, Activity::Animating), 0.0);
        }
    }

    #[test]
    fn without_vsync_frames_come_120_times_a_second() {
        assert!((steady_sleep(0.0005, Activity::Animating) + 0.0005 - 1.0 / 120.0).abs() < 1e-9);
    }

    #[test]
    fn a_fast_display_gets_its_rate_back_after_a_spell_without_vsync() {
        let (mut pacer, mut sleep) = (Pacer::default(), 0.0);
        (0..100).for_each(|_| sleep = pacer.sleep_seconds(0.0005, Activity::Animating));
        assert!(sleep > 1.0 / 144.0);
        // A frame now waits for whatever the sleep has left of the display's 1/144 s.
        (0..720).for_each(|_| sleep = pacer.sleep_seconds((1.0 / 144.0 - sleep).max(0.0005), Activity::Animating));
        assert_eq!(sleep, 0.0);
    }

    #[test]
    fn a_paused_game_mostly_sleeps() {
        for busy in [0.0005, 0.016, 0.06] {
            assert!(steady_sleep(busy, Activity::Idle) >= 4.0 * busy);
            assert!(steady_sleep(busy, Activity::Unfocused) >= 4.0 * busy);
        }
    }
}
