//! `tidepool settings` and `tidepool scores`. Neither changes a file.

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::output::{Failure, json_line, print};
use crate::game::platform;
use crate::game::sim::RULES_VERSION;
use crate::game::store::{self, AttackRecord, Inspection, Milestone, Score, Scores, TopTenKey, TrainerRecord};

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

fn scores_as_json(scores: &Scores) -> Value {
    let mut places = Vec::new();
    for (TopTenKey { rules, mode, difficulty, .. }, top_ten) in scores.top_tens.all() {
        for (place, Score { score, best_chain, stage, tide, won, claw, speed, seed, date }) in (1..).zip(top_ten) {
            places.push(json!({
                "mode": mode.name(), "difficulty": difficulty.name(), "place": place, "score": score,
                "best_chain": best_chain, "stage": stage, "tide": tide, "won": won, "claw": claw, "speed": speed,
                "seed": seed, "date": date.to_string(), "rules": rules,
            }));
        }
    }
    let medals =
        scores.medals.all().map(|(rules, start, difficulty, AttackRecord { best_score, best_chain, medal })| {
            json!({
                "start": start, "difficulty": difficulty.name(), "best_score": best_score, "best_chain": best_chain,
                "medal": medal.name(), "rules": rules,
            })
        });
    let records = scores.trainer.all().map(|(start, difficulty, TrainerRecord { attempts, clears })| {
        json!({ "start": start, "difficulty": difficulty.name(), "attempts": attempts, "clears": clears })
    });
    let mut object = json!({
        "version": store::VERSION, "rules": RULES_VERSION, "scores": places, "medals": medals.collect::<Value>(),
        "trainer": records.collect::<Value>(),
    });
    for milestone in Milestone::ALL {
        object[milestone.name()] = scores.has_reached(milestone).into();
    }
    object
}

fn scores_as_text(scores: &Scores) -> String {
    let mut text = String::new();
    for (TopTenKey { rules, mode, difficulty, tide }, top_ten) in scores.top_tens.all() {
        let seed = tide.map(|seed| format!(", seed {seed}")).unwrap_or_default();
        let _ = writeln!(text, "\n{}, {}{seed}{}", mode.name(), difficulty.name(), rules_note(rules));
        for (place, Score { score, best_chain, stage, tide, won, claw, speed, seed, date }) in (1..).zip(top_ten) {
            let end = match (tide, won) {
                (Some(tide), true) => format!("won, tide {tide}"),
                (Some(tide), false) => format!("tide {tide}"),
                (None, true) => "won".to_owned(),
                (None, false) => stage.clone(),
            };
            let mark = if *speed < 100 { format!("  at {speed}% speed") } else { String::new() };
            let _ = writeln!(
                text,
                "{place:>4}. {score:>12}  chain {best_chain:<5} {end:<12} {claw:<7} {date}  seed {seed}{mark}"
            );
        }
    }
    if scores.medals.all().next().is_some() {
        text += "\nmedals\n";
    }
    for (rules, start, difficulty, AttackRecord { best_score, best_chain, medal }) in scores.medals.all() {
        let (difficulty, medal, note) = (difficulty.name(), medal.name(), rules_note(rules));
        let _ = writeln!(text, "  {start:<32} {difficulty:<7} {medal:<7} {best_score:>9}  chain {best_chain}{note}");
    }
    if scores.trainer.all().next().is_some() {
        text += "\ntrainer\n";
    }
    for (start, difficulty, TrainerRecord { attempts, clears }) in scores.trainer.all() {
        let _ = writeln!(text, "  {start:<32} {:<7} cleared {clears} of {attempts}", difficulty.name());
    }
    text.strip_prefix('\n').unwrap_or("No scores yet.\n").to_owned()
}

fn rules_note(rules: u32) -> String {
    match rules {
        RULES_VERSION => String::new(),
        ..RULES_VERSION => format!(", under earlier rules (version {rules})"),
        _ => format!(", under later rules (version {rules})"),
    }
}
