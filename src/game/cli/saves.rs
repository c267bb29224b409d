//! `tidepool settings` and `tidepool scores`. They only look: neither changes a file.

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::{Failure, json_line, print};
use crate::game::platform;
use crate::game::sim::Difficulty;
use crate::game::store::{self, Inspection, Mode, Record, Score, Scores};

pub fn print_settings(data_dir: Option<&Path>, json: bool) -> Result<(), Failure> {
    let found = store::inspect_settings(data_dir);
    let as_toml = || format!("# {}\n{}", found.location.replace(char::is_control, "?"), found.contents.to_toml());
    let text = if json { json_line(&found.contents.to_json())? } else { as_toml() };
    finish(&text, found)
}

pub fn print_scores(data_dir: Option<&Path>, json: bool) -> Result<(), Failure> {
    let found = store::inspect_scores(data_dir);
    let text = if json { json_line(&scores_as_json(&found.contents))? } else { scores_as_text(&found.contents) };
    finish(&text, found)
}

fn finish<T>(text: &str, found: Inspection<T>) -> Result<(), Failure> {
    print(text)?;
    found.warnings.iter().for_each(|warning| platform::report(&format!("tidepool: {warning}")));
    found.unusable.map_or(Ok(()), |why| Err(Failure::Request(why)))
}

fn boards(scores: &Scores) -> impl Iterator<Item = (Mode, Difficulty, &[Score])> {
    let of_mode = move |mode| Difficulty::ALL.map(|difficulty| (mode, difficulty, scores.top_ten(mode, difficulty)));
    Mode::ALL.into_iter().flat_map(of_mode).filter(|board| !board.2.is_empty())
}

fn scores_as_json(scores: &Scores) -> Value {
    let mut places = Vec::new();
    for (mode, difficulty, board) in boards(scores) {
        for (place, Score { score, best_chain, stage, won, speed, seed, date }) in (1..).zip(board) {
            places.push(json!({
                "mode": mode.name(), "difficulty": difficulty.name(), "place": place, "score": score,
                "best_chain": best_chain, "stage": stage, "won": won, "speed": speed, "seed": seed,
                "date": date.to_string(),
            }));
        }
    }
    let records = scores.records().map(|(start, difficulty, Record { attempts, clears })| {
        json!({ "start": start, "difficulty": difficulty.name(), "attempts": attempts, "clears": clears })
    });
    json!({ "version": store::VERSION, "scores": places, "trainer": records.collect::<Value>() })
}

fn scores_as_text(scores: &Scores) -> String {
    let mut text = String::new();
    for (mode, difficulty, board) in boards(scores) {
        let _ = writeln!(text, "\n{}, {}", mode.name(), difficulty.name());
        for (place, Score { score, best_chain, stage, won, speed, seed, date }) in (1..).zip(board) {
            let end = if *won { "won" } else { stage };
            let mark = if *speed < 100 { format!("  at {speed}% speed") } else { String::new() };
            let _ = writeln!(text, "{place:>4}. {score:>12}  chain {best_chain:<5} {end:<9} {date}  seed {seed}{mark}");
        }
    }
    if scores.records().next().is_some() {
        text += "\ntrainer\n";
    }
    for (start, difficulty, Record { attempts, clears }) in scores.records() {
        let _ = writeln!(text, "  {start:<32} {:<7} cleared {clears} of {attempts}", difficulty.name());
    }
    text.strip_prefix('\n').unwrap_or("No scores yet.\n").to_owned()
}
