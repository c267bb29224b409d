//! The story's pace: how often the snap comes, what its attacks pay, and how it ends.

use crate::sweep::Sweep;
use crate::trials::{self, Pace};
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::*;

/// Fewer bullets than this leave nothing to play against.
const EMPTY_FIELD: usize = 10;

fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

pub fn story(sweep: &mut Sweep) {
    println!("| Claw | Seconds a snap | Attacks pay: story, trainer | Least share of an attack | Shortest rage, s |");
    println!("|---|--:|--:|--:|--:|");
    for &claw in sweep.claws() {
        let options = |start, seed| RunOptions { claw, ..trials::options(start, Difficulty::Normal, seed) };
        let paces = Vec::from_iter(sweep.seeds(10).map(|seed| Pace::of(&options(Start::default(), seed))));
        let pay = Vec::from_iter(Start::attacks().enumerate().map(|(index, attack)| {
            let in_story = paces.iter().filter_map(|pace| pace.sim.attacks().get(index)).map(|it| it.score);
            let alone = |seed| trials::play(&options(attack, seed), BotKind::Expert).attacks()[0].score;
            (attack, in_story.sum::<u64>() as f64, sweep.seeds(10).map(alone).sum::<u64>() as f64)
        }));
        let (story, trainer) = pay.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.1, sum.1 + it.2));
        let shares = pay.iter().map(|(attack, story, trainer)| (story / trainer, attack));
        let (least, poorest) = shares.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are attacks");
        let snap = paces.iter().map(Pace::seconds_a_snap).sum::<f32>() / paces.len() as f32;
        let rage = seconds(paces.iter().flat_map(|pace| pace.rages.iter().copied()).min().unwrap_or(0));
        let [story_m, trainer_m] = [story, trainer].map(|sum| sum / paces.len() as f64 / 1e6);
        println!(
            "| {} | {snap:.1} | {story_m:.1} M, {trainer_m:.1} M | {least:.2}, `{poorest}` | {rage:.1} |",
            claw.name
        );
        let mut expect = |met, target| sweep.expect(met, format!("{}: {target}", claw.name));
        expect(snap <= 9.0, "the expert snaps at least once in 9 s");
        expect(story >= 0.8 * trainer, "attacks pay 0.8 in the story of what they pay in the trainer");
        expect(rage >= 6.0, "an enraged boss lasts 6 s");
        let is_last =
            |pace: &Pace| pace.sim.attacks().last().map(|it| it.best_chain) == Some(pace.sim.tally().best_chain);
        expect(paces.iter().all(is_last), "the finale has the run's longest chain");
    }
}

pub fn finale(sweep: &mut Sweep) {
    println!("| Claw | Bot | Difficulty | Beaten | Seconds: least, median, most | Chain: least, median |");
    println!("|---|---|---|--:|--:|--:|");
    let finale = Start::attacks().last().expect("there are attacks");
    for &claw in sweep.claws() {
        for (kind, difficulty, wanted) in
            [(BotKind::Expert, Difficulty::Normal, 1_000), (BotKind::Novice, Difficulty::Easy, 400)]
        {
            let options = |seed| RunOptions { claw, ..trials::options(finale, difficulty, seed) };
            let results = Vec::from_iter(sweep.seeds(20).map(|seed| trials::play(&options(seed), kind).attacks()[0]));
            let (ticks, chains): (Vec<_>, Vec<_>) = results.iter().map(|it| (it.ticks, it.best_chain)).unzip();
            let [least, median, most] = [0, 50, 100].map(|it| seconds(trials::percentile(&ticks, it)));
            let [shortest, typical] = [0, 50].map(|it| trials::percentile(&chains, it));
            let beaten = results.iter().filter(|it| it.outcome == AttackOutcome::Beaten).count();
            let who = format!("{} | {} | {}", claw.name, kind.name(), difficulty.name());
            println!("| {who} | {beaten} | {least:.0}, {median:.0}, {most:.0} | {shortest}, {typical} |");
            sweep.expect(least >= 20.0, format!("{who}: the finale lasts 20 s"));
            sweep.expect(shortest >= wanted, format!("{who}: the finale has a chain of {wanted}"));
        }
    }
}

/// What a slow player meets on easy, up to the end of the first attack.
pub fn opening(sweep: &mut Sweep) {
    println!("| Bot | Bubbles caught in the lessons | First attack, s: median, most | Share of it nearly empty |");
    println!("|---|--:|--:|--:|");
    for kind in [BotKind::Newcomer, BotKind::Novice] {
        let (mut caught, mut bubbles, mut empty, mut lengths) = (0, 0, 0, Vec::new());
        for seed in sweep.seeds(20) {
            let options = RunOptions { bot: Some(kind), ..trials::options(Start::default(), Difficulty::Easy, seed) };
            let (mut run, mut after_lessons) = (tidepool::game::run::Run::unrecorded(options), None);
            let goes_on = |sim: &Sim| sim.attacks().first().is_none_or(|it| it.outcome == AttackOutcome::Unfinished);
            while run.sim().outcome() == Outcome::Running && goes_on(run.sim()) {
                run.tick(Input::default());
                let sim = run.sim();
                if sim.prompt() == Some(Prompt::Focus) {
                    after_lessons.get_or_insert_with(|| sim.tally().clone());
                }
                empty += u32::from(!sim.attacks().is_empty() && sim.pool_stats(PoolKey::Bullet).live < EMPTY_FIELD);
            }
            let tally = after_lessons.unwrap_or_default();
            (caught, bubbles) = (caught + tally.cascade_bubbles_caught, bubbles + tally.cascade_bubbles);
            lengths.extend(run.sim().attacks().first().map(|attack| attack.ticks));
        }
        let [median, most] = [50, 100].map(|it| seconds(trials::percentile(&lengths, it)));
        let empty = 100 * empty / lengths.iter().sum::<u32>();
        println!("| {} | {}% | {median:.0}, {most:.0} | {empty}% |", kind.name(), 100 * caught / bubbles);
        sweep.expect(most <= 30.0 && empty <= 10, format!("{}: the first attack doesn't drag", kind.name()));
    }
}
