//! Every gold medal can be had, and what it takes.

use crate::sweep::Sweep;
use crate::trials;
use tidepool::game::bot::BotKind;
use tidepool::game::sim::{AttackResult, Difficulty, Medal};

/// Gold is set at about this percentile of the expert's scores in the trainer.
const GOLD_PERCENTILE: usize = 40;

pub fn gold_targets(sweep: &mut Sweep) {
    println!("| Attack | The expert's golds: easy, normal, hard | Shortest chain in a gold | Suggested gold scores |");
    println!("|---|--:|--:|--:|");
    for attack in sweep.attacks() {
        let results = Difficulty::ALL.map(|difficulty| -> Vec<AttackResult> {
            let play = |seed| trials::play(&trials::options(attack, difficulty, seed), BotKind::Expert).attacks()[0];
            sweep.seeds(20).map(play).collect()
        });
        let is_gold = |result: &&AttackResult| result.medal() == Medal::Gold;
        let golds = results.each_ref().map(|results| results.iter().filter(is_gold).count());
        let chain = results.iter().flatten().filter(is_gold).map(|result| result.best_chain).min().unwrap_or(0);
        let suggested = results.each_ref().map(|results| {
            let scores: Vec<u64> = results.iter().map(|result| result.score).collect();
            trials::percentile(&scores, GOLD_PERCENTILE) / 10_000 * 10
        });
        println!("| `{attack}` | {golds:?} | {chain} | {suggested:?} |");
        sweep.expect(!golds.contains(&0), format!("{attack}: the expert reaches gold on every difficulty"));
    }
}
