//! Whole runs from the start: who wins, and which way of playing pays.

use crate::sweep::Sweep;
use crate::trials::{self, HASTY, RELUCTANT, STALLING};
use tidepool::game::bot::{Bot, BotKind, PlayStyle};
use tidepool::game::content::Start;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::*;

/// A cascade has no time limit, but nearly all should end within this many ticks.
const LONG_CASCADE: u32 = 5 * TICKS_PER_SECOND;

pub fn outcomes(sweep: &mut Sweep) {
    println!(
        "| Claw | Bot | Difficulty | Past `shallows` | Won | Minutes to win | Mean hits | Mean score | Best chain | \
         Gold | Timed out |\n|---|---|---|--:|--:|--:|--:|--:|--:|--:|--:|"
    );
    let mut cascade_ticks = Vec::new();
    for &claw in sweep.claws() {
        for kind in BotKind::ALL {
            for difficulty in Difficulty::ALL {
                let play = |seed| {
                    let options = RunOptions { claw, ..trials::options(Start::default(), difficulty, seed) };
                    trials::watch(&options, Bot::new(kind, seed, claw), |sim| {
                        let ended = sim.cascades().iter().filter(|it| !sim.frozen() && it.ended == Some(sim.now()));
                        cascade_ticks.extend(ended.map(|cascade| sim.now() - cascade.began));
                    })
                };
                let runs: Vec<Sim> = sweep.seeds(20).map(play).collect();
                report(sweep, kind, &runs);
            }
        }
    }
    let [typical, long, longest] = [50, 99, 100].map(|percent| trials::percentile(&cascade_ticks, percent));
    let [typical_s, long_s, longest_s] = [typical, long, longest].map(|ticks| ticks as f32 / TICKS_PER_SECOND as f32);
    println!(
        "\nCascades last {typical_s:.1} s as a median, {long_s:.1} s at the 99th percentile and {longest_s:.1} s at most."
    );
    sweep.expect(long <= LONG_CASCADE, "99% of cascades end within 5 s");
}

fn report(sweep: &mut Sweep, kind: BotKind, runs: &[Sim]) {
    let (claw, difficulty) = (runs[0].claw().name, runs[0].difficulty());
    let percent = |counts: fn(&Sim) -> bool| 100 * runs.iter().filter(|run| counts(run)).count() / runs.len();
    let mean = |of: fn(&Sim) -> f64| runs.iter().map(of).sum::<f64>() / runs.len() as f64;
    let percent_of_attacks = |counts: fn(&AttackResult) -> bool| {
        let attacks = || runs.iter().flat_map(Sim::attacks);
        100.0 * attacks().filter(|attack| counts(attack)).count() as f32 / attacks().count().max(1) as f32
    };
    let past_shallows = percent(|run| run.water().place != Place::Shallows);
    let won = percent(|run| run.outcome() == Outcome::Won);
    let wins = runs.iter().filter(|run| run.outcome() == Outcome::Won);
    let minutes = wins.map(|run| run.ticks() as f32 / (60 * TICKS_PER_SECOND) as f32);
    let (shortest, longest) = minutes.fold((f32::MAX, 0.0_f32), |(low, high), run| (low.min(run), high.max(run)));
    let length = if won > 0 { format!("{shortest:.1} to {longest:.1}") } else { "–".into() };
    let best_chain = runs.iter().map(|run| run.tally().best_chain).max().unwrap_or(0);
    let gold = percent_of_attacks(|attack| attack.medal() == Medal::Gold);
    let timed_out = percent_of_attacks(|attack| attack.outcome == AttackOutcome::TimedOut);
    let who = format!("{claw} | {} | {}", kind.name(), difficulty.name());
    println!(
        "| {who} | {past_shallows}% | {won}% | {length} | {:.1} | {:.1} M | {best_chain} | {gold:.0}% | {timed_out:.1}% |",
        mean(|run| run.tally().hits.into()),
        mean(|run| run.tally().score as f64 / 1e6),
    );

    let mut expect = |met, target| sweep.expect(met, format!("{who}: {target}"));
    match (kind, difficulty) {
        (BotKind::Idle, _) => expect(past_shallows == 0, "always loses in shallows"),
        (BotKind::Newcomer, Difficulty::Easy) => {
            expect(percent(|run| run.tally().best_chain >= FIRST_CHAIN) == 100, "always makes its first chain");
            expect(past_shallows >= 80, "passes shallows 80% of the time");
            expect(won >= 40, "wins 40% of the time");
        }
        (BotKind::Novice, Difficulty::Easy) => expect(past_shallows >= 80, "passes shallows 80% of the time"),
        (BotKind::Novice, Difficulty::Normal) => {
            expect(gold < 5.0, "takes gold in under 5% of attacks");
            expect((10..=50).contains(&won), "wins 10 to 50% of the time");
        }
        (BotKind::Novice, Difficulty::Hard) => expect(won <= 10, "wins at most 10% of the time"),
        (BotKind::Expert, Difficulty::Hard) => expect(won >= 25, "wins 25% of the time"),
        (BotKind::Expert, Difficulty::Normal) => {
            expect(won >= 80, "wins 80% of the time");
            expect(best_chain > 200, "makes chains over 200");
            expect((15.0..=60.0).contains(&gold), "takes gold in 15 to 60% of attacks");
            expect(timed_out < 3.0, "times out in under 3% of attacks");
        }
        _ => {}
    }
    expect(difficulty != Difficulty::Normal || (shortest >= 8.0 && longest <= 14.0), "wins in 8 to 14 minutes");
}

/// Means over some runs.
struct Earnings {
    score: u64,
    from_bubbles: u64,
    from_attacks: u64,
    attack_ticks: u64,
    snaps: u64,
}

pub fn styles(sweep: &mut Sweep) {
    println!(
        "| Claw | The expert | Mean score | From bubbles, before bonuses | Outside attacks | Minutes in attacks | Snaps |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|");
    let range = sweep.seeds(6);
    let seeds = range.clone().count() as u64;
    for &claw in sweep.claws() {
        let measure = |name: &str, style: PlayStyle| {
            let options = |seed| RunOptions { claw, ..trials::options(Start::default(), Difficulty::Normal, seed) };
            let runs: Vec<Sim> = range.clone().map(|seed| trials::play_with(&options(seed), style)).collect();
            let mean = |of: fn(&Sim) -> u64| runs.iter().map(of).sum::<u64>() / seeds;
            let earnings = Earnings {
                score: mean(|run| run.tally().score),
                snaps: mean(|run| run.tally().snaps.into()),
                from_bubbles: mean(|run| run.tally().bubble_score),
                from_attacks: mean(|run| run.attacks().iter().map(|attack| attack.score).sum()),
                attack_ticks: mean(|run| run.attacks().iter().map(|attack| u64::from(attack.ticks)).sum()),
            };
            println!(
                "| {} | {name} | {:.1} M | {:.1} M | {}% | {:.1} | {} |",
                claw.name,
                earnings.score as f64 / 1e6,
                earnings.from_bubbles as f64 / 1e6,
                100 - 100 * earnings.from_attacks / earnings.score,
                earnings.attack_ticks as f64 / 3_600.0,
                earnings.snaps,
            );
            earnings
        };
        let bold = measure("plays boldly", PlayStyle::BOLD);
        let unchasing = measure("never chases bubbles", PlayStyle { chases: false, ..PlayStyle::BOLD });
        let reluctant = measure("snaps only when it must", RELUCTANT);
        let hasty = measure("snaps at once", HASTY);
        let staller = measure("stalls", STALLING);
        let mut expect = |met, target| sweep.expect(met, format!("{}: {target}", claw.name));
        expect(bold.from_bubbles >= 2 * unchasing.from_bubbles, "chasing earns twice as much from bubbles");
        expect(3 * bold.attack_ticks <= 2 * reluctant.attack_ticks, "snapping beats bosses in two thirds of the time");
        expect(bold.score >= 2 * reluctant.score, "snapping scores twice as much");
        expect(hasty.score < bold.score, "snapping at once scores less");
        expect(unchasing.snaps < bold.snaps, "chasing earns more snaps");
        expect(staller.score < bold.score, "stalling scores less");
        expect(5 * bold.from_attacks <= 4 * bold.score, "a fifth of the score comes from outside attacks");
    }
}
