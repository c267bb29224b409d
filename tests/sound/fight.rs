//! Real runs by the expert bot, and the WAV files to listen to.

use crate::harness::{Harness, Recording, score};
use std::path::Path;
use tidepool::game::audio::synth::{CEILING, SAMPLE_RATE};
use tidepool::game::audio::{Command, Cue, Effect, Theme};
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{Input, Outcome, Place, TICKS_PER_SECOND};
use tidepool::game::store;

fn record_run(harness: &mut Harness, start: Start, max_seconds: u32) -> Recording {
    let options = RunOptions { start, bot: Some(BotKind::Expert), ..RunOptions::new(store::pools::shipped()) };
    let mut run = Run::unrecorded(options);
    let ticks = (0..max_seconds * TICKS_PER_SECOND).map_while(|_| {
        (run.sim().outcome() == Outcome::Running).then(|| {
            run.tick(Input::default());
            let boss = run.sim().boss().is_some_and(|boss| !boss.midboss);
            harness.audio.set_theme(if boss { Theme::Boss } else { run.sim().water().place.into() });
            harness.tick(run.sim().events())
        })
    });
    ticks.collect()
}

#[test]
fn a_real_fight_is_loud_enough_and_never_clips() {
    let mut harness = Harness::new();
    let recording = record_run(&mut harness, Start::Stage(Place::Shallows), 45);
    assert!((-25.0..-16.0).contains(&recording.rms_db()), "{} dB", recording.rms_db());
    assert!(recording.peak() <= CEILING);
    for effect in [Effect::Shot, Effect::Snap, Effect::Chime, Effect::Catch, Effect::KillSmall] {
        assert!(harness.cues.iter().any(|cue| cue.effect == effect), "no {effect:?}");
    }
}

#[test]
#[ignore = "writes target/tmp/sound/*.wav"]
fn write_wav_files() {
    let score = score();
    for theme in Theme::ALL {
        let tune = score.tune(theme);
        let mut harness = Harness::playing(theme, 0.0);
        let recording = harness.record(tune.end + 8.0);
        let remark = format!("loops at {:.2} s, back to {:.2} s", tune.end, tune.loop_start);
        write(&format!("{theme:?}").to_lowercase(), &recording, &harness, &remark);
    }

    let mut harness = Harness::new();
    let effects = Effect::ALL.iter().map(|&effect| {
        harness.mixer.apply(Command::Play(Cue::of(effect)));
        harness.record(3.0)
    });
    write("effects", &effects.collect(), &harness, "one every 3 s, in the order of effect.rs");

    for place in [Place::Shallows, Place::Kelp, Place::Trench] {
        let mut harness = Harness::new();
        let recording = record_run(&mut harness, Start::Stage(place), 400);
        let remark = format!("{} cues", harness.cues.len());
        write(&format!("fight-{}", place.name()), &recording, &harness, &remark);
    }
}

fn write(name: &str, recording: &Recording, harness: &Harness, remark: &str) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sound");
    std::fs::create_dir_all(&folder).unwrap();
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format };
    let mut file = hound::WavWriter::create(folder.join(format!("{name}.wav")), spec).unwrap();
    recording.0.iter().for_each(|sample| file.write_sample((sample * f32::from(i16::MAX)).round() as i16).unwrap());
    file.finalize().unwrap();

    let (seconds, rms, peak, voices) =
        (recording.seconds(), recording.rms_db(), recording.peak_db(), harness.peak_voices);
    println!("{name:15}{seconds:4.0} s, RMS {rms:.1} dB, peak {peak:.1} dB, {voices} voices; {remark}");
    assert!(recording.peak() <= CEILING);
}
