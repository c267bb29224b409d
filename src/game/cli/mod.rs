//! The command line and the page query. `docs/command-line.md` is their contract.

mod arguments;
mod output;
mod query;
mod replays;
mod saves;
mod simulate;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command, RunArguments, Screenshot};
use clap::Parser;
use output::{Failure, check_recordable, check_writable, print};
use query::{PageError, Query};

use crate::game::app::{self, Capture, Launch, Opening};
use crate::game::content::Start;
use crate::game::locale::Language;
use crate::game::platform::{self, Invocation};
use crate::game::store::{self, InputScript, Store};
use crate::game::ui::OverlayMode;

/// Does what the command line or the page's query asks.
pub fn main() -> ExitCode {
    match platform::invocation() {
        Invocation::Arguments(words) => run_command_line(words),
        Invocation::Query(pairs) => run_query(&pairs),
    }
}

fn run_command_line(words: Vec<OsString>) -> ExitCode {
    let result = match Arguments::try_parse_from(words) {
        Ok(arguments) => execute(arguments),
        Err(error) if error.use_stderr() => {
            Err(Failure::Usage(error.to_string().trim_start_matches("error: ").trim_end().to_owned()))
        }
        Err(help) => print(&help.to_string()),
    };
    let (status, message) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Usage(message)) => (2, message),
        Err(Failure::System(message)) => (1, message),
    };
    platform::report_failure(&format!("tidepool: {message}"));
    ExitCode::from(status)
}

fn run_query(pairs: &[(String, String)]) -> ExitCode {
    let language = query::language(pairs);
    speak(language.as_deref(), None);
    let error = match query::parse(pairs).map(|query| answer(query, language, query::unknown_name(pairs))) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(Failure::Usage(message) | Failure::System(message))) => PageError::Other { message },
        Err(error) => error,
    };
    platform::report_failure(&serde_json::json!(error).to_string());
    ExitCode::FAILURE
}

/// Chooses the language ahead of the game itself, for what is said while the saves are opened.
fn speak(typed: Option<&str>, data_dir: Option<&Path>) {
    let choice = typed.map_or_else(|| store::saved_language(data_dir), Language::choice_or_english);
    choice.unwrap_or_else(platform::system_language).make_current();
}

fn answer(query: Query, language: Option<String>, unknown_name: Option<String>) -> Result<(), Failure> {
    let open = |launch| play(Launch { unknown_name, ..launch }, None);
    match query {
        Query::Title => open(launch(&RunArguments::default(), Opening::Title, None, language)?),
        Query::Play(run, overlay) => {
            let needs_a_player = run.bot.is_none() && run.start != Start::Aquarium;
            open(launch(&run, if needs_a_player { Opening::Greeting } else { Opening::Run }, overlay, language)?)
        }
        Query::Simulate(arguments) => print(&simulate::report(&arguments)?),
    }
}

fn execute(Arguments { data_dir, language, command }: Arguments) -> Result<(), Failure> {
    let data_dir = data_dir.as_deref();
    if let Some(file) = data_dir.filter(|path| path.exists() && !path.is_dir()) {
        return Err(Failure::Usage(format!("--data-dir {} is not a folder", file.display())));
    }
    if matches!(command, None | Some(Command::Play { .. } | Command::Replay { .. } | Command::Settings { .. })) {
        platform::read_keyboard_layout();
    }
    match command {
        None => play(launch(&RunArguments::default(), Opening::Title, None, language)?, data_dir),
        Some(Command::Play { run, overlay, mute, language: own, inputs, record }) => {
            let inputs = inputs.as_deref().map(InputScript::load).transpose().map_err(Failure::Usage)?;
            record.as_deref().map(|path| check_recordable(path, run.start)).transpose()?;
            // An inputs file is written for one seed, which is `simulate`'s unless it is named.
            let run = RunArguments { seed: run.seed.or(inputs.is_some().then_some(1)), ..run };
            let launch = launch(&run, Opening::Run, overlay, own.or(language))?;
            play(Launch { muted: mute, inputs, record, ..launch }, data_dir)
        }
        Some(Command::Replay { source, race, mute, language: own }) => {
            let launch = launch(&RunArguments::default(), replays::opening(&source, race)?, None, own.or(language))?;
            play(Launch { muted: mute, ..launch }, data_dir)
        }
        Some(Command::Verify { source, json }) => print(&replays::verify(&source, json)?),
        Some(Command::Simulate(arguments)) => print(&simulate::report(&arguments)?),
        Some(Command::Screenshot(arguments)) => {
            screenshot(Screenshot { language: arguments.language.or(language), ..arguments }, data_dir)
        }
        Some(Command::List) => print(&Start::all().iter().map(|start| format!("{start}\n")).collect::<String>()),
        Some(Command::Settings { json }) => saves::print_settings(data_dir, json),
        Some(Command::Scores { json }) => saves::print_scores(data_dir, json),
    }
}

fn launch(
    run: &RunArguments,
    opening: Opening,
    overlay: Option<OverlayMode>,
    language: Option<String>,
) -> Result<Launch, Failure> {
    let (seed_given, probe) = (run.seed.is_some(), platform::probe_requested());
    Ok(Launch { overlay, language, seed_given, probe, ..Launch::new(opening, run.for_play()?) })
}

fn play(launch: Launch, data_dir: Option<&Path>) -> Result<(), Failure> {
    launch.language_problem().inspect(|problem| platform::report(problem));
    speak(launch.language.as_deref(), data_dir);
    app::open(launch, Store::open(data_dir)).map_err(Failure::System)
}

fn screenshot(arguments: Screenshot, data_dir: Option<&Path>) -> Result<(), Failure> {
    let Screenshot { out, run, ticks, overlay, size, screen, frames, every, touch, quality, language } = arguments;
    // A named screen can be shown with a player's saves in it, but a picture of a run never depends on them.
    let store = data_dir.filter(|_| screen.is_some()).map_or_else(Store::in_memory, Store::copy_of);
    let (run, inputs) = run.load()?;
    let opening = screen.map_or(Opening::Run, Opening::Screen);
    let (overlay, language) = (Some(overlay), language.or_else(|| Some(Language::ENGLISH.code().into())));
    let launch = Launch { inputs, overlay, language, muted: true, ..Launch::new(opening, run) };
    launch.language_problem().inspect(|problem| platform::report(problem));
    check_writable(&out)?;
    app::capture(launch, store, Capture { path: out, ticks, size, frames, every, touch, quality })
        .map_err(Failure::System)
}
