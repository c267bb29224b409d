//! Whole runs from the start: who wins, and which way of playing pays.

use crate::targets::Targets;
use crate::trials;
use tidepool::game::bot::{Bot, BotKind, PlayStyle};
use tidepool::game::content::Start;
use tidepool::game::sim::{Difficulty, Event, Outcome, Place, Sim, TICKS_PER_SECOND};

pub fn outcomes(targets: &mut Targets) {
    println!(
        "| Bot | Difficulty | Past `shallows` | Past `kelp` | Won | Minutes to win | Mean hits | Mean snaps | Mean score | Best chain |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    let mut longest_cascade = 0;
    for kind in BotKind::ALL {
        for difficulty in Difficulty::ALL {
            let play = |seed| {
                let mut snapped_at = Vec::new();
                trials::watch(&trials::options(Start::default(), difficulty, seed), Bot::new(kind, seed), |sim| {
                    for event in sim.events() {
                        match *event {
                            Event::Snapped { .. } => snapped_at.push(sim.ticks()),
                            Event::CascadeEnded { cascade, .. } => {
                                longest_cascade = longest_cascade.max(sim.ticks() - snapped_at[cascade as usize]);
                            }
                            _ => {}
                        }
                    }
                })
            };
            let runs: Vec<Sim> = (1..=20).map(play).collect();
            report(targets, kind, difficulty, &runs);
        }
    }
    let seconds = longest_cascade as f32 / TICKS_PER_SECOND as f32;
    println!("\nThe longest cascade took {seconds:.2} s.");
    targets.expect(seconds <= 4.0, "every cascade ends within 4 s");
}

fn report(targets: &mut Targets, kind: BotKind, difficulty: Difficulty, runs: &[Sim]) {
    let count = |counts: fn(&Sim) -> bool| runs.iter().filter(|run| counts(run)).count();
    let mean = |of: fn(&Sim) -> f64| runs.iter().map(of).sum::<f64>() / runs.len() as f64;
    let past_shallows = count(|run| run.water().place != Place::Shallows);
    let past_kelp = count(|run| run.water().place == Place::Trench);
    let wins = runs.iter().filter(|run| run.outcome() == Outcome::Won);
    let minutes: Vec<f32> = wins.map(|run| run.ticks() as f32 / (60 * TICKS_PER_SECOND) as f32).collect();
    let (shortest, longest) =
        minutes.iter().fold((f32::MAX, 0.0_f32), |(low, high), &run| (low.min(run), high.max(run)));
    let won = minutes.len();
    let length = if won > 0 { format!("{shortest:.1} to {longest:.1}") } else { "–".into() };
    let best_chain = runs.iter().map(|run| run.tally().best_chain).max().unwrap_or(0);
    println!(
        "| {} | {} | {past_shallows} | {past_kelp} | {won} | {length} | {:.1} | {:.0} | {:.1} M | {best_chain} |",
        kind.name(),
        difficulty.name(),
        mean(|run| run.tally().hits.into()),
        mean(|run| run.tally().snaps.into()),
        mean(|run| run.tally().score as f64 / 1e6),
    );
    match (kind, difficulty) {
        (BotKind::Idle, _) => targets.expect(past_shallows == 0, "the idle bot always loses in shallows"),
        (BotKind::Novice, Difficulty::Easy) => {
            targets.expect(past_shallows >= 16, "the novice passes shallows on easy")
        }
        (BotKind::Novice, Difficulty::Hard) => targets.expect(won <= 2, "the novice wins on hard at most twice"),
        (BotKind::Expert, Difficulty::Hard) => targets.expect(won >= 5, "the expert wins on hard 5 times"),
        (BotKind::Expert, Difficulty::Normal) => {
            targets.expect(won >= 16, "the expert wins on normal 16 times");
            targets.expect(best_chain > 200, "chains over 200 occur on normal");
        }
        _ => {}
    }
    if difficulty == Difficulty::Normal {
        targets.expect(shortest >= 8.0 && longest <= 14.0, format!("the {}'s wins take 8 to 14 minutes", kind.name()));
    }
}

pub fn styles(targets: &mut Targets) {
    const SEEDS: u64 = 5;
    println!("| The expert, invincible, on normal | Mean score | Of that, from bubbles |\n|---|--:|--:|");
    let measure = |name: &str, style: PlayStyle| {
        let play = |seed| trials::play_with(&trials::options(Start::default(), Difficulty::Normal, seed), style);
        let tallies: Vec<_> = (1..=SEEDS).map(|seed| play(seed).tally().clone()).collect();
        let score = tallies.iter().map(|tally| tally.score).sum::<u64>() / SEEDS;
        let bubbles = tallies.iter().map(|tally| tally.bubble_score).sum::<u64>() / SEEDS;
        println!("| {name} | {:.1} M | {:.1} M |", score as f64 / 1e6, bubbles as f64 / 1e6);
        (score, bubbles)
    };
    let bold = measure("chases bubbles", PlayStyle::BOLD);
    let low = measure("stays low", PlayStyle { chases: false, ..PlayStyle::BOLD });
    let camper = measure("camps beside each boss", PlayStyle { camps: true, ..PlayStyle::BOLD });
    let staller = measure("lets every attack time out", PlayStyle { stalls: true, ..PlayStyle::BOLD });
    targets.expect(bold.1 >= 2 * low.1, "chasing earns twice as much from bubbles");
    targets.expect(camper.0 < bold.0, "camping scores less");
    targets.expect(staller.0 < bold.0, "stalling scores less");
}
