//! Rests between frames, where vsync doesn't or nothing is moving.

use crate::game::screens::app::Activity;

/// No frame is shorter than this, whatever the display does.
const SHORTEST_FRAME_SECONDS: f64 = 1.0 / 250.0;
/// The frame time once it is clear that nothing waits for the display.
const UNSYNCED_FRAME_SECONDS: f64 = 1.0 / 120.0;
/// How many frames in a row at the shortest time show that.
const UNSYNCED_FRAMES: u32 = 60;
/// How long a still picture is shown; also the delay before a first key press is noticed.
const STILL_FRAME_SECONDS: f64 = 1.0 / 12.0;
/// A still picture rests this many times as long as it took, for machines that draw in software.
const STILL_REST_PER_WORK: f64 = 8.0;
const LONGEST_REST_SECONDS: f64 = 0.25;

#[derive(Default)]
pub struct Pacer {
    hurried_frames: u32,
}

impl Pacer {
    /// How long to rest after a frame that took `busy` seconds since the end of the last rest.
    pub fn rest(&mut self, busy: f64, activity: Activity) -> f64 {
        match activity {
            Activity::Away => LONGEST_REST_SECONDS,
            Activity::Still => (STILL_FRAME_SECONDS - busy).max(busy * STILL_REST_PER_WORK).min(LONGEST_REST_SECONDS),
            Activity::Moving if self.hurried_frames >= UNSYNCED_FRAMES => (UNSYNCED_FRAME_SECONDS - busy).max(0.0),
            Activity::Moving => {
                self.hurried_frames = if busy < SHORTEST_FRAME_SECONDS { self.hurried_frames + 1 } else { 0 };
                (SHORTEST_FRAME_SECONDS - busy).max(0.0)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled_rest(busy: f64, activity: Activity) -> f64 {
        let mut pacer = Pacer::default();
        (0..200).fold(0.0, |_, _| pacer.rest(busy, activity))
    }

    #[test]
    fn vsync_is_left_to_do_its_job() {
        for rate in [30.0, 60.0, 144.0, 240.0] {
            assert_eq!(settled_rest(1.0 / rate, Activity::Moving), 0.0);
        }
    }

    #[test]
    fn without_vsync_frames_come_120_times_a_second() {
        assert!((settled_rest(0.001, Activity::Moving) + 0.001 - 1.0 / 120.0).abs() < 1e-9);
    }

    #[test]
    fn a_paused_game_mostly_sleeps() {
        for busy in [0.001, 0.016, 0.06] {
            assert!(settled_rest(busy, Activity::Still) >= 4.0 * busy);
            assert!(settled_rest(busy, Activity::Away) >= 4.0 * busy);
        }
    }
}
