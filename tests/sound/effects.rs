use crate::harness::{Harness, Recording, score};
use glam::{Vec2, vec2};
use tidepool::game::audio::synth::{CEILING, Mixer};
use tidepool::game::audio::{Command, Cue, Effect, Theme};
use tidepool::game::sim::{Event, Medal, Species, WIDTH};

const MIDDLE: Vec2 = vec2(WIDTH / 2.0, 300.0);

/// A cascade that turns `per_tick` bullets on each of 90 ticks.
fn cascade(id: u32, per_tick: u32) -> impl Iterator<Item = Event> {
    (1..=90).map(move |tick| Event::Turned { cascade: id, at: MIDDLE, count: per_tick, chain: tick * per_tick })
}

/// The scale degrees of the cascade's accented notes.
fn accented_degrees(harness: &Harness) -> Vec<i8> {
    harness.cues.iter().filter(|cue| cue.effect == Effect::Chime && cue.gain == 1.0).map(|cue| cue.degree).collect()
}

#[test]
fn every_effect_starts_within_five_milliseconds_is_audible_and_ends() {
    for &effect in Effect::ALL {
        let mut harness = Harness::new();
        harness.mixer.apply(Command::Play(Cue::of(effect)));
        let recording = harness.record(0.5);
        assert!(recording.between(0.0, 0.005).peak_db() > -60.0, "{effect:?} is late");
        assert!(recording.peak_db() > -27.0, "{effect:?} peaks at {} dB", recording.peak_db());
        let ended = (0..60).any(|_| {
            harness.record(0.1);
            harness.mixer.voices() == 0
        });
        assert!(ended, "{effect:?} goes on");
    }
}

#[test]
fn a_cascade_climbs_the_scale_of_the_tune() {
    let score = score();
    for theme in [Theme::Shallows, Theme::Trench] {
        let mut harness = Harness::playing(theme, 0.0);
        harness.audio.set_volumes(0.0, 0.8);
        let recording: Recording = cascade(1, 4).map(|event| harness.tick(&[event])).collect();
        let pitches: Vec<_> =
            (0..5).map(|part| f64::from(part) * 0.3).map(|at| recording.between(at, at + 0.29).pitch()).collect();
        assert!(pitches.is_sorted() && pitches[4] - pitches[0] >= 24, "{theme:?}: {pitches:?}");
        let scale: Vec<_> = (0..25).map(|degree| score.tune(theme).scale.pitch(degree)).collect();
        assert!(pitches.iter().all(|pitch| scale.contains(pitch)), "{theme:?}: {pitches:?} strays from {scale:?}");
    }
}

#[test]
fn a_longer_chain_climbs_higher_and_a_new_one_starts_low() {
    let mut harness = Harness::new();
    // The id repeats, as it does after a restart.
    let lines = [(1, 4), (2, 1), (2, 1)].map(|(id, per_tick)| {
        harness.cues.clear();
        cascade(id, per_tick).for_each(|event| drop(harness.tick(&[event])));
        harness.record(0.1);
        accented_degrees(&harness)
    });
    assert!(lines.iter().all(|line| line.is_sorted() && line[0] <= 1), "{lines:?}");
    assert_eq!(lines.map(|line| *line.last().unwrap()), [15, 8, 8]);
}

#[test]
fn constant_fire_varies_and_sinks_well_below_the_music() {
    let mut harness = Harness::new();
    let shots: Vec<Recording> = (0..60)
        .map(|_| [harness.tick(&[Event::Fired { at: MIDDLE }]), harness.record(4.0 / 60.0)].into_iter().collect())
        .collect();
    let mut pitches: Vec<_> = shots.iter().take(20).map(Recording::pitch).collect();
    pitches.sort_unstable();
    pitches.dedup();
    assert!(pitches.len() >= 3, "{pitches:?}");

    let first = shots[0].rms_db();
    let later = shots.into_iter().skip(40).collect::<Recording>().rms_db();
    assert!(later < first - 3.0, "{first} dB, then {later} dB");
    assert!(later < Harness::playing(Theme::Shallows, 8.0).record(2.0).rms_db() - 10.0, "{later} dB");
}

#[test]
fn a_sound_comes_from_its_side_of_the_field() {
    let recording = Harness::new().tick(&[Event::Fired { at: vec2(0.0, 300.0) }]);
    assert!((6.0..15.0).contains(&(recording.side(0).rms_db() - recording.side(1).rms_db())));
}

#[test]
fn everything_at_once_at_full_volume_never_clips() {
    let mut harness = Harness::playing(Theme::LastBoss, 8.0);
    harness.audio.set_volumes(1.0, 1.0);
    let mut peak: f32 = 0.0;
    for tick in 0..180 {
        harness.audio.set_theme(Theme::ALL[tick / 7 % Theme::ALL.len()]);
        for &effect in Effect::ALL {
            harness.mixer.apply(Command::Play(Cue { gain: 2.0, degree: (tick % 18) as i8, ..Cue::of(effect) }));
        }
        peak = peak.max(harness.tick(&[]).peak());
    }
    assert!(peak > 0.8 && peak <= CEILING, "{peak}");
    assert!(harness.peak_voices <= Mixer::MAX_VOICES);
}

#[test]
fn each_turn_of_a_fight_has_a_sound_of_its_own() {
    let scored = |medal| Event::AttackScored { score: 0, speed_bonus: 0, unhit_bonus: 0, medal };
    for (event, effect) in [
        (Event::Burst { cascade: 0, at: MIDDLE, radius: 70.0, links: 2 }, Some(Effect::Burst)),
        (Event::BossStaggered { at: MIDDLE, cascade: 0 }, Some(Effect::BossStaggered)),
        (Event::BossEnraged { at: MIDDLE }, Some(Effect::BossEnraged)),
        (Event::BossEscaped { species: Species::Moray, midboss: false }, Some(Effect::BossEscapes)),
        (scored(Medal::None), None),
        (scored(Medal::Bronze), Some(Effect::MedalBronze)),
        (scored(Medal::Silver), Some(Effect::MedalSilver)),
        (scored(Medal::Gold), Some(Effect::MedalGold)),
    ] {
        let mut harness = Harness::new();
        harness.tick(&[event]);
        assert_eq!(harness.cues.first().map(|cue| cue.effect), effect, "{event:?}");
    }
}

#[test]
fn a_stagger_is_heard_over_the_cascade_that_caused_it() {
    let chimes: Recording = {
        let mut harness = Harness::new();
        cascade(1, 4).take(18).map(|event| harness.tick(&[event])).collect()
    };
    let mut harness = Harness::new();
    let blow: Recording =
        [harness.tick(&[Event::BossStaggered { at: MIDDLE, cascade: 1 }]), harness.record(0.28)].into_iter().collect();
    assert!(blow.rms_db() > chimes.rms_db() + 3.0, "{} dB over {} dB", blow.rms_db(), chimes.rms_db());
}

#[test]
fn a_flood_of_events_is_one_cue() {
    let mut harness = Harness::new();
    harness.tick(&[Event::Grazed { at: MIDDLE }; 5_000]);
    assert_eq!(harness.cues.len(), 1);
}
