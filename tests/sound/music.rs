use crate::harness::{Harness, score};
use tidepool::game::audio::Theme;

#[test]
fn every_tune_lasts_forty_seconds_before_it_repeats() {
    let score = score();
    for theme in Theme::ALL {
        let tune = score.tune(theme);
        assert!(tune.end - tune.loop_start >= 40.0, "{theme:?}");
        assert!(tune.notes.iter().all(|note| note.start < tune.end), "{theme:?}");
    }
}

#[test]
fn the_scale_of_the_effects_is_in_the_key_of_its_tune() {
    let score = score();
    for theme in Theme::ALL {
        let tune = score.tune(theme);
        let mut seconds = [0.0; 12];
        // Drums are written as A4.
        for note in tune.notes.iter().filter(|note| note.pitch != 69) {
            seconds[note.pitch as usize % 12] += note.length;
        }
        for letter in (0..5).map(|degree| tune.scale.pitch(degree) as usize % 12) {
            let commoner = seconds.iter().filter(|&&other| other > seconds[letter]).count();
            assert!(commoner < 7, "{theme:?}: note {letter} is not among its seven commonest: {seconds:?}");
        }
    }
}

#[test]
fn every_loop_closes_with_no_gap_click_or_jump_in_level() {
    let score = score();
    for theme in Theme::ALL {
        let tune = score.tune(theme);
        let recording = Harness::playing(theme, tune.end - 3.0).record(5.0);
        let (before, after) = (recording.between(0.5, 2.98), recording.between(3.02, 5.0));
        assert!((before.rms_db() - after.rms_db()).abs() < 5.0, "{theme:?}: {} to {}", before.rms_db(), after.rms_db());
        for start in (0..20).map(|window| 2.9 + f64::from(window) * 0.01) {
            assert!(
                recording.between(start, start + 0.01).rms_db() > before.rms_db() - 15.0,
                "{theme:?}: a gap at {start}"
            );
        }
        // The first beat's drums have steep edges of their own, so compare with those.
        let first_time = Harness::playing(theme, tune.loop_start - 1.0).record(3.0);
        let largest_step = first_time.largest_step().max(before.largest_step()).max(after.largest_step());
        assert!(recording.between(2.98, 3.02).largest_step() < 1.5 * largest_step, "{theme:?} clicks");
    }
}

#[test]
fn the_loop_comes_round_to_the_same_music_in_time() {
    let score = score();
    let tune = score.tune(Theme::Title);
    let first = Harness::playing(Theme::Title, tune.loop_start - 2.0).record(10.0).between(7.0, 10.0);
    let second = Harness::playing(Theme::Title, tune.end - 2.0).record(10.0).between(7.0, 10.0);
    let difference = crate::harness::Recording(first.0.iter().zip(&second.0).map(|(a, b)| a - b).collect());
    // Only the noise of the drums differs.
    assert!(difference.rms_db() < first.rms_db() - 15.0, "{} against {}", difference.rms_db(), first.rms_db());
}

#[test]
fn the_tunes_are_about_equally_loud_and_leave_room_for_effects() {
    for theme in Theme::ALL {
        let recording = Harness::playing(theme, 24.0).record(5.0).between(1.0, 5.0);
        assert!((-27.0..-19.0).contains(&recording.rms_db()), "{theme:?}: {} dB", recording.rms_db());
        assert!(recording.peak_db() < -4.0, "{theme:?}: a peak of {} dB", recording.peak_db());
    }
}

#[test]
fn a_change_of_theme_cross_fades() {
    let mut harness = Harness::playing(Theme::Title, 8.0);
    let old = harness.record(2.0).between(1.0, 2.0);
    harness.audio.set_theme(Theme::Aquarium);
    let change = harness.record(5.0);
    for start in (0..20).map(|window| f64::from(window) * 0.05) {
        assert!((change.between(start, start + 0.05).rms_db() - old.rms_db()).abs() < 9.0, "at {start} s");
    }
    let alone = Harness::playing(Theme::Aquarium, 0.0).record(5.0);
    assert!((change.between(3.0, 5.0).rms_db() - alone.between(3.0, 5.0).rms_db()).abs() < 0.1);
}
