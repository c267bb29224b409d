//! The replay format: round trips, sizes, damage, limits, and what a chat program does to a link.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tidepool::game::bot::BotKind;
use tidepool::game::content::{CLAWS, Start};
use tidepool::game::earnings::Aid;
use tidepool::game::platform::Date;
use tidepool::game::replay::{Handling, MAX_LINK_CHARS, MAX_TICKS, Proof, Recording, Refusal, Trace, code_of};
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{Difficulty, Input, Outcome, PoolKey, RULES_VERSION};
use tidepool::game::store::pools;

const FIXTURE: &[u8] = include_bytes!("../fixtures/replay-v1/lunge.tidepool");
const LINK: &str = "https://example.com/games/tidepool/index.html#replay=";

fn options(start: Start) -> RunOptions {
    RunOptions { start, ..RunOptions::new(pools::shipped()) }
}

fn recorded(run: &Run, handling: Handling) -> Recording {
    Recording::of(run, handling, Date::from_unix_seconds(1_800_000_000))
}

fn played(options: RunOptions, bot: BotKind) -> Recording {
    let mut run = Run::new(RunOptions { bot: Some(bot), ..options });
    run.play_until(u64::MAX);
    recorded(&run, Handling::default())
}

fn gzip(contents: &[u8]) -> Vec<u8> {
    let mut file = GzEncoder::new(Vec::new(), Compression::fast());
    file.write_all(contents).unwrap();
    file.finish().unwrap()
}

fn gunzip(file: &[u8]) -> Vec<u8> {
    let mut contents = Vec::new();
    GzDecoder::new(file).read_to_end(&mut contents).unwrap();
    contents
}

/// A few seconds of an attack.
fn sample() -> Recording {
    let mut run = Run::new(RunOptions { bot: Some(BotKind::Novice), ..options("kelp/lunge".parse().unwrap()) });
    run.play_until(400);
    recorded(&run, Handling::default())
}

/// The sample, with one of its texts changed and its gzip made whole again.
fn edited(from: &str, to: &str) -> Result<Recording, Refusal> {
    let contents = gunzip(&sample().to_file());
    let at = contents.windows(from.len()).position(|window| window == from.as_bytes()).expect(from);
    Recording::read(&gzip(&[&contents[..at], to.as_bytes(), &contents[at + from.len()..]].concat()))
}

prop_compose! {
    fn any_recording()(
        start in select([Start::all(), Start::practice()].concat()).prop_filter("a run", |&it| it != Start::Aquarium),
        (seed, invincible, snap_learnt, rewound, time_altered, continued, scripted) in any::<(u64, bool, bool, bool, bool, bool, bool)>(),
        (difficulty, claw) in (select(&Difficulty::ALL[..]), select(&CLAWS[..])),
        (shot_level, speed) in (prop::option::of(1..=4_u8), 25..=100_u8),
        cap in prop::option::weighted(0.3, (select(&PoolKey::ALL[..]), 0..20_u32, any::<bool>())),
        stretches in prop::collection::vec((prop_oneof![8 => 1..9_usize, 1 => 250..600_usize], any::<(i8, i8, bool, bool, bool)>()), 0..30),
    ) -> Recording {
        let mut options = RunOptions { seed, difficulty, claw, invincible, shot_level, snap_learnt, ..options(start) };
        if let Some((key, cap, recycles)) = cap {
            (options.pools[key].max_live, options.pools[key].recycle_oldest) = (Some(cap), recycles);
        }
        let mut run = Run::new(options);
        for (ticks, (x, y, focus, fire, snap)) in stretches {
            (0..ticks).for_each(|_| run.tick(Input { x, y, focus, fire, snap }));
        }
        recorded(&run, Handling { speed, rewound, time_altered, continued, scripted })
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_run_comes_back_from_its_file_and_its_link_and_is_proved(recording in any_recording()) {
        let file = recording.to_file();
        prop_assert_eq!(Recording::read(&file), Ok(recording.clone()));
        prop_assert_eq!(Recording::read(format!("{LINK}{}", code_of(&file)).as_bytes()), Ok(recording.clone()));
        prop_assert!(Proof::of(recording).holds());
    }

    #[test]
    fn a_damaged_file_is_refused_or_reads_as_it_was(recording in any_recording(), harms in any::<[(Index, u8); 20]>()) {
        let file = recording.to_file();
        for (at, byte) in harms.map(|(at, byte)| (at.index(file.len()), byte)) {
            prop_assert_eq!(Recording::read(&file[..at]), Err(if at < 3 { Refusal::NotAReplay } else { Refusal::CutShort }));
            let (before, after) = (&file[..at], &file[at + 1..]);
            for damaged in [[before, &[byte], after].concat(), [before, after].concat(), [before, &[byte], &file[at..]].concat()] {
                prop_assert!(Recording::read(&damaged).ok().is_none_or(|read| read == recording));
            }
        }
    }

    #[test]
    fn altered_contents_never_prove_a_score_that_was_not_made(recording in any_recording(), harms in any::<[(Index, u8); 6]>()) {
        for (at, bit) in harms {
            let mut contents = gunzip(&recording.to_file());
            *at.get_mut(&mut contents) ^= 1 << (bit % 8);
            if let Ok(proof) = Recording::read(&gzip(&contents)).map(Proof::of) {
                prop_assert!(!proof.holds() || proof.recording().label.score == recording.label.score);
            }
        }
    }
}

#[test]
fn the_first_format_still_opens() {
    let (label, rules_are_the_same) = match Recording::read(FIXTURE) {
        Ok(recording) => (recording.label.clone(), Proof::of(recording).holds()),
        Err(refusal) => (refusal.label().expect("it says what it is").clone(), false),
    };
    assert_eq!(
        (label.start.as_str(), label.date.as_str(), label.seed, label.score),
        ("kelp/lunge", "2026-12-31", 7, 550_040)
    );
    assert_eq!(rules_are_the_same, label.rules == RULES_VERSION);
}

#[test]
fn every_attack_played_with_keys_fits_in_a_link_and_a_story_in_40_kb() {
    // The expert uses the eight directions of a keyboard, and changes them far more often than a hand does.
    for attack in Start::attacks() {
        let link = format!("{LINK}{}", code_of(&played(options(attack), BotKind::Expert).to_file()));
        assert!(link.len() <= MAX_LINK_CHARS, "{attack}: {}", link.len());
    }
    let story = played(options(Start::default()), BotKind::Expert);
    assert!(story.label.outcome == "won" && story.to_file().len() <= 40_000, "{}", story.to_file().len());
}

#[test]
fn a_quarter_of_an_hour_of_steering_that_never_repeats_takes_under_150_kb() {
    let rng = tidepool::game::sim::Rng::new(1);
    let any = |_| Input {
        x: rng.below(256) as i8,
        y: rng.below(256) as i8,
        fire: true,
        snap: rng.below(400) == 0,
        focus: false,
    };
    assert!(Recording { inputs: (0..15 * 3600).map(any).collect(), ..sample() }.to_file().len() <= 150_000);
}

#[test]
fn the_slowest_story_is_well_within_the_limit_on_ticks() {
    let story = played(RunOptions { invincible: true, ..options(Start::default()) }, BotKind::Idle);
    assert!(story.label.outcome == "won" && story.label.ticks < MAX_TICKS / 2, "{:?}", story.label);
}

#[test]
fn a_link_opens_however_it_was_wrapped_and_says_so_if_it_was_cut() {
    let (recording, link) = (sample(), format!("{LINK}{}", code_of(&sample().to_file())));
    let wrapped = |with: &str| Vec::from_iter(link.as_bytes().chunks(55).map(String::from_utf8_lossy)).join(with);
    let whole = [" ", "\n", "\r\n> ", "%20", "%0D%0A", "\u{200b}"].map(wrapped).into_iter();
    let framed =
        [format!("{link}."), format!("<{link}>"), format!("Beat this! ({link}) See you"), format!("`{link}`。")];
    let utf16 = Vec::from_iter(format!("\u{feff}{link}\r\n").encode_utf16().flat_map(u16::to_le_bytes));
    for text in whole.chain(framed).map(String::into_bytes).chain([utf16]) {
        assert_eq!(Recording::read(&text).as_ref(), Ok(&recording), "{}", String::from_utf8_lossy(&text));
    }
    for length in LINK.len() - 1..link.len() - 6 {
        let refusal = Recording::read(format!("{}…", &link[..length]).as_bytes()).unwrap_err();
        assert!(matches!(refusal, Refusal::CutShort | Refusal::Damaged), "{length}: {refusal:?}");
    }
    assert_eq!(Recording::read(b"https://example.com/?seed=7"), Err(Refusal::NotAReplay));
}

#[test]
fn other_rules_and_newer_formats_say_what_they_are_and_never_play() {
    let label = sample().label;
    let other = edited(&format!("\"rules\":{RULES_VERSION}"), "\"rules\":1,\"later\":[1]").unwrap_err();
    assert!(matches!(&other, Refusal::OtherRules(theirs) if (theirs.rules, theirs.score) == (1, label.score)));
    let newer = tidepool::game::replay::Label { format: 2, start: "reef/new".into(), ..label };
    let file = gzip(format!("{}\nanything at all", serde_json::to_string(&newer).unwrap()).as_bytes());
    assert_eq!(Recording::read(&file), Err(Refusal::NewerFormat(newer.into())));
}

#[test]
fn what_is_past_a_limit_or_no_plain_name_is_refused() {
    assert_eq!(Recording::read(&vec![b'A'; 1_000_001]), Err(Refusal::TooBig));
    assert_eq!(Recording::read(&gzip(&vec![0; 20_000_000])), Err(Refusal::TooBig));
    assert_eq!(edited("\"ticks\":400", "\"ticks\":216001"), Err(Refusal::TooLong));
    for (from, to) in [
        ("\"ticks\":400", "\"ticks\":401"),
        ("kelp/lunge", "aquarium"),
        ("kelp/lunge", "../../lunge"),
        ("\"running\"", "\"\\u001b[2J\""),
        ("2027-01-15", "2027-02-31"),
        ("\"speed\":100", "\"speed\":0"),
        ("\"shot_level\":null", "\"shot_level\":9"),
        ("\"caps\":[]", "\"caps\":[[\"effect\",1,true]]"),
    ] {
        assert_eq!(edited(from, to), Err(Refusal::Damaged), "{to}");
    }
}

#[test]
fn a_replay_keeps_the_cap_that_changed_its_run_and_no_prewarm() {
    let mut options = options("trench/maelstrom".parse().unwrap());
    (options.pools[PoolKey::Bullet].max_live, options.pools[PoolKey::Bubble].prewarm) = (Some(30), 5_000);
    let proof = Proof::of(Recording::read(&played(options, BotKind::Novice).to_file()).unwrap());
    assert_eq!((proof.holds(), proof.aids()), (true, vec![Aid::Bot, Aid::Pools]));
    assert_eq!(proof.recording().options.pools[PoolKey::Bubble], pools::shipped()[PoolKey::Bubble]);
}

#[test]
fn a_replay_names_the_claw_that_a_twist_lent() {
    let seed = (0..).find(|&seed| tidepool::game::content::Day::of(seed).twist.claw.is_some()).unwrap();
    let recording = played(RunOptions { seed, ..options(Start::Riptide) }, BotKind::Newcomer);
    assert_eq!(recording.label.claw, "needle");
    assert!(Proof::of(Recording::read(&recording.to_file()).unwrap()).holds());
}

#[test]
fn inputs_that_outlast_their_run_prove_nothing_and_play_only_to_its_end() {
    let whole = played(options("kelp/lunge".parse().unwrap()), BotKind::Expert);
    let mut padded =
        Recording { inputs: [&whole.inputs[..], &[Input::default(); 99]].concat().into(), ..whole.clone() };
    padded.label.ticks += 99;
    let proof = Proof::of(Recording::read(&padded.to_file()).unwrap());
    assert_eq!((proof.holds(), proof.replay().length()), (false, whole.label.ticks));
}

#[test]
fn in_a_story_a_ghost_begins_each_attack_as_the_racer_does() {
    use tidepool::game::sim::Event;
    let stage =
        |bot| RunOptions { bot: Some(bot), invincible: true, ..options(Start::Stage(Start::default().place())) };
    let starts_of = |bot, ghost: Option<&Trace>| {
        let (mut run, mut trace, mut starts) = (Run::new(stage(bot)), Trace::default(), Vec::new());
        while run.sim().outcome() == Outcome::Running {
            run.tick(Input::default());
            trace.record(run.options().start, run.sim());
            if run.sim().events().iter().any(|event| matches!(event, Event::AttackBegan { .. })) {
                let ghost = ghost.unwrap_or(&trace).ghost_in(&trace).unwrap();
                starts.push((ghost.at, ghost.score));
            }
        }
        (starts, trace, run.sim().ticks())
    };
    let [quick, slow] = [BotKind::Expert, BotKind::Newcomer].map(|bot| starts_of(bot, None));
    assert!(quick.0.len() == 6 && quick.2 + 600 < slow.2);
    assert_eq!(starts_of(BotKind::Newcomer, Some(&quick.1)).0, quick.0);
    assert_eq!(starts_of(BotKind::Expert, Some(&slow.1)).0, slow.0);
}
