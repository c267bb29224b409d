//! Going back by playing the log again.

use crate::trials;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::Difficulty;

/// The novice's inputs, as if a person had given them.
fn recorded(ticks: u64) -> Run {
    let options = RunOptions { invincible: true, ..trials::options(Start::default(), Difficulty::Hard, 4) };
    let mut by_bot = Run::new(RunOptions { bot: Some(BotKind::Novice), ..options.clone() });
    by_bot.play_until(ticks);
    let mut run = Run::new(options);
    by_bot.log().iter().for_each(|&input| run.tick(input));
    assert_eq!(run.sim().checksum(), by_bot.sim().checksum());
    run
}

#[test]
fn rewinding_and_giving_the_same_inputs_reaches_the_same_checksum() {
    let mut run = recorded(5_000);
    let (checksum, log) = (run.sim().checksum(), run.log().to_vec());
    run.rewind_to(4_820);
    run.rewind_to(4_640);
    assert!(run.rewound() && run.sim().ticks() == 4_640 && run.sim().checksum() != checksum);
    log[4_640..].iter().for_each(|&input| run.tick(input));
    assert_eq!((run.sim().checksum(), run.log()), (checksum, &log[..]));
}

#[test]
fn a_seek_goes_in_steps_either_way_and_stops_at_the_end() {
    let run = recorded(1_000);
    let mut replay = run.replay();
    assert!(!replay.seek(900, 500) && replay.seek(900, 500));
    assert!(!replay.seek(300, 200) && replay.sim().ticks() == 200);
    assert!(replay.seek(u64::MAX, u32::MAX) && !replay.step());
    assert_eq!(replay.sim().checksum(), run.sim().checksum());
}
