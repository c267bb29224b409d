//! Reads the page's query as the command that means the same. It does without clap, which would add a tenth to the
//! wasm's code; a test holds the two together.

use serde::Serialize;

use super::arguments::{OVERLAY_MODES, RunArguments, Simulate, TICKS_PER_HOUR, UnattendedRun, whole_number};
use crate::game::bot::BotKind;
use crate::game::content::{CLAWS, Start};
use crate::game::locale::tr;
use crate::game::sim::Difficulty;
use crate::game::ui::OverlayMode;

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

/// What a query asks for.
#[derive(Debug, PartialEq)]
pub enum Query {
    Title,
    Play(RunArguments, Option<OverlayMode>),
    Simulate(Simulate),
}

/// Names that the game doesn't use stop nothing, since hosts and link trackers add their own.
pub fn parse(pairs: &[(String, String)]) -> Result<Query, PageError> {
    let is_on = |switch: &str| {
        let last = pairs.iter().rfind(|(name, _)| name.trim().eq_ignore_ascii_case(switch));
        last.is_some_and(|(_, value)| {
            !["0", "false", "no", "off"].contains(&value.trim().to_ascii_lowercase().as_str())
        })
    };
    let simulate = is_on("simulate");
    let mut run = RunArguments { invincible: is_on("invincible"), ..RunArguments::default() };
    let (mut ticks, mut overlay, mut has_options) = (TICKS_PER_HOUR, None, run.invincible);
    for (name, value) in pairs {
        let option = Pair { name: &name.trim().to_ascii_lowercase(), value: value.trim() };
        match option.name {
            "seed" => run.seed = Some(option.number()?),
            "difficulty" => run.difficulty = option.one_of(&Difficulty::ALL, |it| it.name().into())?,
            "claw" => run.claw = Some(option.one_of(&CLAWS, |it| it.name.into())?),
            "start" => run.start = option.one_of(&Start::all(), |it| it.to_string())?,
            "bot" => run.bot = Some(option.one_of(&BotKind::ALL, |it| it.name().into())?),
            "ticks" if simulate => ticks = option.number()?,
            "overlay" if !simulate => overlay = Some(option.one_of(&OVERLAY_MODES, |it| it.name().into())?),
            _ => continue,
        }
        has_options = true;
    }
    Ok(if simulate {
        Query::Simulate(Simulate {
            run: UnattendedRun { run, inputs: None },
            ticks,
            json: true,
            suggest_pools: false,
            record: None,
        })
    } else if has_options {
        Query::Play(run, overlay)
    } else {
        Query::Title
    })
}

/// It is read apart from the rest, since it starts no run, and a wrong one stops nothing.
pub fn language(pairs: &[(String, String)]) -> Option<String> {
    pairs.iter().rfind(|(name, _)| name.trim().eq_ignore_ascii_case("language")).map(|(_, value)| value.clone())
}

/// The first name that is neither the game's nor one that hosts and link trackers are known to add.
pub fn unknown_name(pairs: &[(String, String)]) -> Option<String> {
    const OURS: [&str; 10] =
        ["seed", "difficulty", "claw", "start", "bot", "invincible", "overlay", "language", "simulate", "ticks"];
    let is_added = |name: &str| {
        name.len() <= 3 || name.contains('_') || name.ends_with("id") || ["source", "igsh"].contains(&name)
    };
    let mut names = pairs.iter().map(|(name, _)| name.trim().to_ascii_lowercase());
    names.find(|name| !OURS.contains(&name.as_str()) && !is_added(name)).map(|name| name.chars().take(24).collect())
}

struct Pair<'a> {
    name: &'a str,
    value: &'a str,
}

impl Pair<'_> {
    fn number(&self) -> Result<u64, PageError> {
        whole_number(self.value).map_err(|_| self.wrong(tr!("expected-number", least = 0, most = u64::MAX.to_string())))
    }

    fn one_of<T: Copy>(&self, choices: &[T], name: fn(T) -> String) -> Result<T, PageError> {
        let names: Vec<String> = choices.iter().copied().map(name).collect();
        let index = names.iter().position(|name| name.eq_ignore_ascii_case(self.value));
        index.map(|index| choices[index]).ok_or_else(|| self.wrong(tr!("expected-one-of", choices = names.join(", "))))
    }

    fn wrong(&self, expected: String) -> PageError {
        PageError::WrongValue { name: self.name.to_owned(), value: self.value.to_owned(), expected }
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use serde_json::json;

    use super::*;
    use crate::game::cli::arguments::{Arguments, Command};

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
            ("start=Kelp&difficulty=EASY&seed=1&seed=2", "tidepool play --start=kelp --difficulty=easy --seed=2"),
            ("start=kelp & seed= 7 ", "tidepool play --start=kelp --seed=7"),
            ("start=aquarium", "tidepool play --start=aquarium"),
            ("simulate", "tidepool simulate --json"),
            ("simulate&ticks=60&overlay=full", "tidepool simulate --json --ticks=60"),
        ] {
            let expected = match Arguments::parse_from(line.split(' ')).command {
                None => Query::Title,
                Some(Command::Play { run, overlay, .. }) => Query::Play(run, overlay),
                Some(Command::Simulate(simulate)) => Query::Simulate(simulate),
                Some(_) => unreachable!("no query means {line}"),
            };
            assert_eq!(parse(&pairs(query)).unwrap(), expected, "{query}");
        }
    }

    #[test]
    fn an_unknown_name_is_noticed_unless_a_host_or_a_tracker_added_it() {
        assert_eq!(unknown_name(&pairs("seed=7&Stage=kelp")).as_deref(), Some("stage"));
        assert_eq!(unknown_name(&pairs("Seed=7&language=en&utm_source=mail&v=17&fbclid=x&ref=y")), None);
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
