//! Each attack by itself: it can be dodged, it can't be ignored, and a well-timed snap beats every other way.

use crate::sweep::Sweep;
use crate::trials::{self, DODGING_ONLY, RELUCTANT, STALLING};
use tidepool::game::bot::{BotKind, PlayStyle};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{AttackOutcome, AttackResult, Difficulty, Place};

pub fn each_attack(sweep: &mut Sweep) {
    println!(
        "| Attack | Seconds: bold, reluctant | Score in thousands: bold, reluctant, stalling | Staller beats it | \
         Unhit with no snaps: normal, hard | Chain: median, best moment |\n|---|--:|--:|--:|--:|--:|"
    );
    let seeds = sweep.seeds(10);
    for attack in sweep.attacks() {
        let results = |difficulty, style| -> Vec<AttackResult> {
            let play = |seed| trials::play_with(&trials::options(attack, difficulty, seed), style).attacks()[0];
            (1..=seeds).map(play).collect()
        };
        let [bold, reluctant, stalling] =
            [PlayStyle::BOLD, RELUCTANT, STALLING].map(|style| results(Difficulty::Normal, style));
        let mean = |results: &[AttackResult], of: fn(&AttackResult) -> u64| results.iter().map(of).sum::<u64>() / seeds;
        let [bold_seconds, reluctant_seconds] = [&bold, &reluctant].map(|runs| mean(runs, |it| it.ticks.into()) / 60);
        let scores = [&bold, &reluctant, &stalling].map(|runs| mean(runs, |it| it.score) / 1_000);
        let beaten = stalling.iter().filter(|result| result.outcome == AttackOutcome::Beaten).count();
        let unhit = [Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
            results(difficulty, DODGING_ONLY).iter().filter(|result| result.hits == 0).count() as u64
        });
        let (median, best) = trials::chains_by_moment(&trials::options(attack, Difficulty::Normal, 1), 15);
        println!(
            "| `{attack}` | {bold_seconds}, {reluctant_seconds} | {}, {}, {} | {beaten} | {}, {} | {median}, {best} |",
            scores[0], scores[1], scores[2], unhit[0], unhit[1],
        );

        sweep.expect(scores[2] < scores[0], format!("{attack}: stalling scores less than bold play"));
        sweep.expect(2 * unhit[0] >= seeds, format!("{attack}: the expert dodges it on half of the seeds"));
        sweep.expect(unhit[1] > 0, format!("{attack}: the expert can dodge it on hard"));
        sweep.expect(best >= (2 * median).max(50), format!("{attack}: the best moment gives 50, and twice the median"));
        if attack.place() == Place::Shallows {
            let easy = |seed| RunOptions { invincible: true, ..trials::options(attack, Difficulty::Easy, seed) };
            let coped = (1..=seeds).filter(|&seed| trials::play(&easy(seed), BotKind::Novice).tally().hits <= 1);
            sweep.expect(10 * coped.count() as u64 >= 8 * seeds, format!("{attack}: the novice copes on easy"));
        }
    }
}

pub fn safe_spots(sweep: &mut Sweep) {
    let (mut all_spots, mut all_gaps) = (0, 0);
    for attack in sweep.attacks() {
        for difficulty in [Difficulty::Normal, Difficulty::Hard] {
            let (options, level) = (trials::options(attack, difficulty, 1), difficulty.name());
            let spots = trials::safe_spots(&options, if sweep.quick { 13 } else { 1 });
            let spots: Vec<_> = spots.iter().map(|spot| (spot.x as u32, spot.y as u32)).collect();
            let gaps = trials::safe_gaps(&options);
            sweep.expect(spots.is_empty(), format!("{attack}, {level}: standing still is safe at {spots:?}"));
            sweep.expect(gaps.is_empty(), format!("{attack}, {level}: following the boss is safe at {gaps:?} px"));
            (all_spots, all_gaps) = (all_spots + spots.len(), all_gaps + gaps.len());
        }
    }
    println!("Safe places to stand: {all_spots}. Safe distances at which to follow a boss: {all_gaps}.");
}
