//! `tidepool settings` and `tidepool scores`. Neither changes a file.

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::output::{Failure, json_line, print};
use crate::game::platform;
use crate::game::sim::Difficulty;
use crate::game::store::{self, Inspection, Mode, Score, Scores, TrainerRecord};

pub fn print_settings(data_dir: Option<&Path>, json: bool) -> Result<(), Failure> {
    let inspection = store::inspect_settings(data_dir);
    let as_toml =
        || format!("# {}\n{}", inspection.location.replace(char::is_control, "?"), inspection.contents.to_toml());
    let text = if json { json_line(&inspection.contents.to_json())? } else { as_toml() };
    print_with_warnings(&text, inspection)
}

pub fn print_scores(data_dir: Option<&Path>, json: bool) -> Result<(), Failure> {
    let inspection = store::inspect_scores(data_dir);
    let text =
        if json { json_line(&scores_as_json(&inspection.contents))? } else { scores_as_text(&inspection.contents) };
    print_with_warnings(&text, inspection)
}

fn print_with_warnings<T>(text: &str, inspection: Inspection<T>) -> Result<(), Failure> {
    print(text)?;
    inspection.warnings.iter().for_each(|warning| platform::report(&format!("tidepool: {warning}")));
    inspection.error.map_or(Ok(()), |error| Err(Failure::Usage(error)))
}

fn top_tens(scores: &Scores) -> impl Iterator<Item = (Mode, Difficulty, &[Score])> {
    let of_mode = move |mode| Difficulty::ALL.map(|difficulty| (mode, difficulty, scores.top_ten(mode, difficulty)));
    Mode::ALL.into_iter().flat_map(of_mode).filter(|(_, _, top_ten)| !top_ten.is_empty())
}

fn scores_as_json(scores: &Scores) -> Value {
    let mut places = Vec::new();
    for (mode, difficulty, top_ten) in top_tens(scores) {
        for (place, Score { score, best_chain, stage, won, speed, seed, date }) in (1..).zip(top_ten) {
            places.push(json!({
                "mode": mode.name(), "difficulty": difficulty.name(), "place": place, "score": score,
                "best_chain": best_chain, "stage": stage, "won": won, "speed": speed, "seed": seed,
                "date": date.to_string(),
            }));
        }
    }
    let records = scores.records().map(|(start, difficulty, TrainerRecord { attempts, clears })| {
        json!({ "start": start, "difficulty": difficulty.name(), "attempts": attempts, "clears": clears })
    });
    json!({ "version": store::VERSION, "scores": places, "trainer": records.collect::<Value>() })
}

fn scores_as_text(scores: &Scores) -> String {
    let mut text = String::new();
    for (mode, difficulty, top_ten) in top_tens(scores) {
        let _ = writeln!(text, "\n{}, {}", mode.name(), difficulty.name());
        for (place, Score { score, best_chain, stage, won, speed, seed, date }) in (1..).zip(top_ten) {
            let end = if *won { "won" } else { stage };
            let mark = if *speed < 100 { format!("  at {speed}% speed") } else { String::new() };
            let _ = writeln!(text, "{place:>4}. {score:>12}  chain {best_chain:<5} {end:<9} {date}  seed {seed}{mark}");
        }
    }
    if scores.records().next().is_some() {
        text += "\ntrainer\n";
    }
    for (start, difficulty, TrainerRecord { attempts, clears }) in scores.records() {
        let _ = writeln!(text, "  {start:<32} {:<7} cleared {clears} of {attempts}", difficulty.name());
    }
    text.strip_prefix('\n').unwrap_or("No scores yet.\n").to_owned()
}
