use crate::harness::Harness;
use tidepool::game::audio::{Audio, Command, Effect, MenuSound, Theme};
use tidepool::game::sim::{Event, Place, Species};

#[test]
fn muting_or_suspending_is_silent_at_once_and_lets_the_device_stop() {
    for set in [Audio::set_muted, Audio::set_suspended] {
        let mut harness = Harness::playing(Theme::Boss, 5.0);
        harness.tick(&[Event::ExtraLife]);
        harness.record(0.5);
        assert!(!harness.mixer.is_idle());

        set(&mut harness.audio, true);
        harness.record(0.1);
        harness.audio.menu(MenuSound::Confirm);
        assert_eq!(harness.tick(&[Event::SnapReady]).peak(), 0.0);
        assert_eq!(harness.record(2.0).peak(), 0.0);
        assert!(harness.mixer.is_idle());

        set(&mut harness.audio, false);
        assert!(harness.record(0.3).rms_db() > -35.0);
    }
}

#[test]
fn suspending_needs_no_further_frame() {
    let (mut audio, commands) = Audio::with_channel();
    audio.update(0.0);
    assert_eq!(commands.try_iter().count(), 1);
    audio.update(0.0);
    assert_eq!(commands.try_iter().count(), 0, "an unchanged mix would wake the device");
    audio.set_suspended(true);
    assert_eq!(commands.try_iter().count(), 1);
}

#[test]
fn a_pause_lets_only_menus_sound_and_holds_the_music_in_place() {
    let mut harness = Harness::playing(Theme::Title, 8.0);
    harness.record(1.0);
    harness.audio.set_paused(true);
    harness.audio.menu(MenuSound::Move);
    harness.tick(&[Event::ExtraLife]);
    assert_eq!(harness.cues.iter().map(|cue| cue.effect).collect::<Vec<_>>(), [Effect::MenuMove]);
    assert!(harness.record(5.0).between(1.5, 5.0).peak_db() < -50.0);
    assert!(harness.mixer.is_idle());

    harness.audio.set_paused(false);
    let resumed = harness.record(4.0);
    // The music ran on for the 32 ms of its fade.
    let unbroken = Harness::playing(Theme::Title, 8.0).record(5.1).between(1.032, 5.032);
    // After two seconds the pause has left the reverb's tail.
    for start in (20..39).map(|window| f64::from(window) * 0.1) {
        let [ours, theirs] = [&resumed, &unbroken].map(|recording| recording.between(start, start + 0.1).rms_db());
        assert!((ours - theirs).abs() < 0.3, "at {start} s: {ours} against {theirs}");
    }
}

#[test]
fn each_volume_moves_only_its_own_sounds() {
    let levels = |music, effects| {
        let mut tune = Harness::playing(Theme::Kelp, 8.0);
        let mut effect = Harness::new();
        [&mut tune, &mut effect].into_iter().for_each(|harness| harness.audio.set_volumes(music, effects));
        effect.record(0.1);
        (tune.record(1.0).between(0.5, 1.0).rms_db(), effect.tick(&[Event::SnapDenied]).rms_db())
    };
    let (full, halved_music, halved_effects) = (levels(0.8, 0.8), levels(0.4, 0.8), levels(0.8, 0.4));
    assert_eq!([full.0 - halved_music.0, full.1 - halved_music.1].map(f64::round), [12.0, 0.0]);
    assert_eq!([full.0 - halved_effects.0, full.1 - halved_effects.1].map(f64::round), [0.0, 12.0]);
    assert_eq!(levels(f32::NAN, -1.0), (f64::NEG_INFINITY, f64::NEG_INFINITY));
}

#[test]
fn a_boss_theme_leads_straight_into_the_next_stage() {
    let (mut audio, commands) = Audio::with_channel();
    let defeat = Event::BossDefeated { at: glam::Vec2::ZERO, species: Species::HermitCrab, midboss: false };
    for (events, theme) in [
        (&[][..], Theme::Boss),
        (&[defeat], Theme::Shallows),
        (&[], Theme::Shallows),
        (&[Event::StageBegan { place: Place::Kelp }], Theme::Kelp),
    ] {
        audio.handle_events(events);
        audio.set_theme(theme);
        audio.update(2.0);
    }
    let themes =
        commands.try_iter().filter_map(|command| if let Command::Mix(mix) = command { mix.theme } else { None });
    assert_eq!(themes.collect::<Vec<_>>(), [Theme::Boss, Theme::Kelp]);
}
