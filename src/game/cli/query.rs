//! Reads the page's query as the command line that means the same.

use clap::{CommandFactory, Parser};
use serde::Serialize;

use super::arguments::{Arguments, WHOLE_NUMBER};
use crate::game::content::Start;

/// The run options that take a value, and have the same name in a query as on the command line.
const RUN_OPTIONS: [&str; 5] = ["seed", "difficulty", "claw", "start", "bot"];

/// Why the page can't start the game. It is sent as JSON to `showError` in `assets/web/plugin.js`.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PageError {
    /// `expected` completes the sentence "It must be ...".
    WrongValue {
        name: String,
        value: String,
        expected: String,
    },
    Other {
        message: String,
    },
}

pub fn parse(pairs: &[(String, String)]) -> Result<Arguments, PageError> {
    let query = Query::new(pairs);
    Arguments::try_parse_from(query.command_line())
        .map_err(|error| query.wrong_value().unwrap_or_else(|| PageError::Other { message: error.kind().to_string() }))
}

/// The parts of a query that the game uses. The rest is ignored, since hosts and link trackers add their own names.
struct Query<'a> {
    simulate: bool,
    invincible: bool,
    /// Names in lower case, and their values.
    options: Vec<(String, &'a str)>,
}

impl<'a> Query<'a> {
    fn new(pairs: &'a [(String, String)]) -> Self {
        let is_on = |switch: &str| {
            let last = pairs.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(switch));
            last.is_some_and(|(_, value)| !["0", "false", "no", "off"].contains(&value.to_lowercase().as_str()))
        };
        let simulate = is_on("simulate");
        let command_option = if simulate { "ticks" } else { "overlay" };
        let options = pairs.iter().map(|(name, value)| (name.to_lowercase(), value.as_str()));
        let options = options.filter(|(name, _)| RUN_OPTIONS.contains(&name.as_str()) || name == command_option);
        Self { simulate, invincible: is_on("invincible"), options: options.collect() }
    }

    fn command(&self) -> &'static str {
        if self.simulate { "simulate" } else { "play" }
    }

    fn command_line(&self) -> Vec<String> {
        let mut flags = Vec::from_iter(self.simulate.then(|| "--json".to_owned()));
        flags.extend(self.options.iter().map(|(name, value)| flag(name, value)));
        flags.extend(self.invincible.then(|| "--invincible".to_owned()));
        // With no command, the game opens the title screen.
        let command = (!flags.is_empty()).then(|| self.command().to_owned());
        ["tidepool".to_owned()].into_iter().chain(command).chain(flags).collect()
    }

    /// The first option that the command rejects when given it alone.
    fn wrong_value(&self) -> Option<PageError> {
        let is_wrong =
            |name, value| Arguments::try_parse_from(["tidepool", self.command(), &flag(name, value)]).is_err();
        let (name, value) = self.options.iter().find(|(name, value)| is_wrong(name, value))?;
        Some(PageError::WrongValue { name: name.clone(), value: (*value).to_owned(), expected: self.expected(name)? })
    }

    fn expected(&self, name: &str) -> Option<String> {
        let choices: Vec<String> = match name {
            "seed" | "ticks" => return Some(WHOLE_NUMBER.to_owned()),
            "start" => Start::all().iter().map(Start::to_string).collect(),
            _ => {
                let program = Arguments::command();
                let option =
                    program.find_subcommand(self.command())?.get_arguments().find(|arg| arg.get_id() == name)?;
                option.get_possible_values().iter().map(|choice| choice.get_name().to_owned()).collect()
            }
        };
        Some(format!("one of: {}", choices.join(", ")))
    }
}

/// Name and value are one word, so that no value can be taken for a flag.
fn flag(name: &str, value: &str) -> String {
    format!("--{name}={value}")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn pairs(query: &str) -> Vec<(String, String)> {
        let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
    }

    #[test]
    fn queries_mean_these_command_lines() {
        for (query, line) in [
            ("", "tidepool"),
            ("utm_source=mail&v=17", "tidepool"),
            ("pools=mine.toml&data-dir=x&help&ticks=5", "tidepool"),
            ("seed=7&start=kelp", "tidepool play --seed=7 --start=kelp"),
            ("claw=needle&inputs=x", "tidepool play --claw=needle"),
            ("invincible&Overlay=full", "tidepool play --overlay=full --invincible"),
            ("invincible=false&bot=idle", "tidepool play --bot=idle"),
            ("start=--help", "tidepool play --start=--help"),
            ("simulate", "tidepool simulate --json"),
            ("simulate&ticks=60&overlay=full", "tidepool simulate --json --ticks=60"),
        ] {
            assert_eq!(Query::new(&pairs(query)).command_line().join(" "), line);
        }
    }

    #[test]
    fn names_may_be_in_any_case() {
        assert!(parse(&pairs("start=Kelp/LUNGE&difficulty=EASY&claw=Needle&bot=Idle&overlay=Full")).is_ok());
    }

    #[test]
    fn a_wrong_value_is_reported_with_its_name_and_what_is_allowed() {
        let number = format!("a whole number from 0 to {}", u64::MAX);
        let starts = format!("one of: {}", Start::all().iter().map(Start::to_string).collect::<Vec<_>>().join(", "));
        for (query, name, value, expected) in [
            ("seed=7&Difficulty=lunatic", "difficulty", "lunatic", "one of: easy, normal, hard"),
            ("bot=me&seed=x", "bot", "me", "one of: idle, newcomer, novice, expert"),
            ("claw=hook", "claw", "hook", "one of: pistol, needle"),
            ("overlay", "overlay", "", "one of: off, compact, full"),
            ("seed=-1", "seed", "-1", &number),
            ("simulate&ticks=1.5", "ticks", "1.5", &number),
            ("start=--help", "start", "--help", &starts),
        ] {
            let error = json!({ "kind": "wrong_value", "name": name, "value": value, "expected": expected });
            assert_eq!(json!(parse(&pairs(query)).err()), error, "{query}");
        }
    }
}
