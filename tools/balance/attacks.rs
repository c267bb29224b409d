//! Each attack by itself: it can be dodged, it can't be ignored, and a well-timed snap beats every other way.

use crate::search::{self, MOST_WITH_A_HIT};
use crate::sweep::Sweep;
use crate::trials::{self, DODGING_ONLY, HASTY, RELUCTANT, STALLING};
use tidepool::game::bot::{BotKind, PlayStyle};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{AttackOutcome, AttackResult, Difficulty, Place};

pub fn each_attack(sweep: &mut Sweep) {
    println!(
        "| Attack | Seconds: bold, reluctant | Score in thousands: bold, reluctant, stalling, hasty | Staller beats it | \
         Unhit with no snaps: normal, hard | Chain: median, best moment |\n|---|--:|--:|--:|--:|--:|"
    );
    let range = sweep.seeds(10);
    let seeds = range.clone().count() as u64;
    for attack in sweep.attacks() {
        let results = |difficulty, style| -> Vec<AttackResult> {
            let play = |seed| trials::play_with(&trials::options(attack, difficulty, seed), style).attacks()[0];
            range.clone().map(play).collect()
        };
        let [bold, reluctant, stalling, hasty] =
            [PlayStyle::BOLD, RELUCTANT, STALLING, HASTY].map(|style| results(Difficulty::Normal, style));
        let mean = |results: &[AttackResult], of: fn(&AttackResult) -> u64| results.iter().map(of).sum::<u64>() / seeds;
        let [bold_seconds, reluctant_seconds] = [&bold, &reluctant].map(|runs| mean(runs, |it| it.ticks.into()) / 60);
        let scores = [&bold, &reluctant, &stalling, &hasty].map(|runs| mean(runs, |it| it.score) / 1_000);
        let beaten = stalling.iter().filter(|result| result.outcome == AttackOutcome::Beaten).count();
        let unhit = [Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
            results(difficulty, DODGING_ONLY).iter().filter(|result| result.hits == 0).count() as u64
        });
        let (median, best) = trials::chains_by_moment(&trials::options(attack, Difficulty::Normal, 1), 15);
        println!(
            "| `{attack}` | {bold_seconds}, {reluctant_seconds} | {}, {}, {}, {} | {beaten} | {}, {} | {median}, {best} |",
            scores[0], scores[1], scores[2], scores[3], unhit[0], unhit[1],
        );

        sweep.expect(scores[2] < scores[0], format!("{attack}: stalling scores less than bold play"));
        sweep.expect(2 * unhit[0] >= seeds, format!("{attack}: the expert dodges it on half of the seeds"));
        sweep.expect(unhit[1] > 0, format!("{attack}: the expert can dodge it on hard"));
        sweep.expect(best >= (2 * median).max(50), format!("{attack}: the best moment gives 50, and twice the median"));
        if attack.place() == Place::Shallows {
            let easy = |seed| RunOptions { invincible: true, ..trials::options(attack, Difficulty::Easy, seed) };
            let coped = range.clone().filter(|&seed| trials::play(&easy(seed), BotKind::Novice).tally().hits <= 1);
            sweep.expect(10 * coped.count() as u64 >= 8 * seeds, format!("{attack}: the novice copes on easy"));
        }
    }
}

/// Searches each attack's inputs, on one seed of each difficulty.
pub fn best_routes(sweep: &mut Sweep) {
    println!(
        "| Attack | Best on normal in thousands: no hit, a hit | Share with a hit: easy, normal, hard |\n|---|--:|--:|"
    );
    let (seed, tries) = (sweep.seeds_after + 1, if sweep.quick { 20 } else { 120 });
    for attack in sweep.attacks() {
        let found = Difficulty::ALL.map(|it| search::best_routes(&trials::options(attack, it, seed), tries));
        let [easy, normal, hard] = found.each_ref().map(search::Found::share_with_a_hit);
        let [unhit, hit] = [&found[1].unhit, &found[1].hit].map(|best| best.score / 1_000);
        println!("| `{attack}` | {unhit}, {hit} | {easy:.2}, {normal:.2}, {hard:.2} |");
        for found in &found {
            sweep.expect(found.share_with_a_hit() <= MOST_WITH_A_HIT, format!("{attack}: a hit never pays: {found:?}"));
            sweep.expect(found.stray_hits == 0, format!("{attack}: every hit is counted"));
        }
    }
}

pub fn safe_spots(sweep: &mut Sweep) {
    let (mut all_spots, mut all_gaps) = (0, 0);
    for attack in sweep.attacks() {
        for difficulty in [Difficulty::Normal, Difficulty::Hard] {
            let (options, level) = (trials::options(attack, difficulty, sweep.seeds_after + 1), difficulty.name());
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
