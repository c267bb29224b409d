//! The commands and their flags. The doc comments here are what `--help` prints.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use super::output::Failure;
use crate::game::app::SCREEN_NAMES;
use crate::game::bot::BotKind;
use crate::game::content::{CLAWS, Start};
use crate::game::locale::Language;
use crate::game::platform;
use crate::game::run::RunOptions;
use crate::game::sim::{Claw, Difficulty};
use crate::game::store::{InputScript, pools};
use crate::game::ui::OverlayMode;
use crate::game::view::Quality;

pub const OVERLAY_MODES: [OverlayMode; 3] = [OverlayMode::Off, OverlayMode::Compact, OverlayMode::Full];
pub const TICKS_PER_HOUR: u64 = 60 * 60 * 60;
const MAX_PICTURE_SIDE: u32 = 4096;
/// What `--seed` and `--ticks` accept.
const WHOLE_NUMBER: &str = "a whole number from 0 to 18446744073709551615";

/// An underwater bullet-hell game. With no command, it opens the title screen.
#[derive(Parser)]
#[command(name = "tidepool", bin_name = "tidepool", version, propagate_version = true, args_override_self = true)]
pub struct Arguments {
    /// Keep settings and scores in this folder
    #[arg(long, global = true, value_name = "DIR", display_order = 100)]
    pub data_dir: Option<PathBuf>,
    #[arg(long, value_name = "CODE", help = language_help("the setting"))]
    pub language: Option<String>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a run
    Play {
        #[command(flatten)]
        run: RunArguments,
        /// Show the pools and coroutines [default: off, but on in the aquarium]
        #[arg(long, value_name = "MODE", value_parser = overlay(), ignore_case = true)]
        overlay: Option<OverlayMode>,
        #[arg(long, value_name = "CODE", help = language_help("the setting"))]
        language: Option<String>,
        /// Start without sound
        #[arg(long)]
        mute: bool,
        /// Play this file in place of the controls. A line is a number of ticks, then any of: up down left right focus fire snap
        #[arg(long, value_name = "FILE", conflicts_with = "bot")]
        inputs: Option<PathBuf>,
        /// Save the run's replay as this file, such as run.tidepool
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Open a replay, to watch, race or share it
    Replay {
        #[arg(value_name = "FILE|CODE|LINK")]
        source: OsString,
        /// Go straight into a race against it
        #[arg(long)]
        race: bool,
        #[arg(long, value_name = "CODE", help = language_help("the setting"))]
        language: Option<String>,
        /// Start without sound
        #[arg(long)]
        mute: bool,
    },
    /// Play a replay with no window, check that it makes the result that it claims, and print how it went
    Verify {
        #[arg(value_name = "FILE|CODE|LINK")]
        source: OsString,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Let a bot or an inputs file play, with no window, sound or saving, and print how it went
    Simulate(Simulate),
    /// Let a bot or an inputs file play up to a tick, and save a picture of the game
    Screenshot(Screenshot),
    /// Print every name that --start takes
    List,
    /// Print the settings in force
    Settings {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print the saved scores, medals and trainer records
    Scores {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args, Debug, PartialEq)]
pub struct Simulate {
    #[command(flatten)]
    pub run: UnattendedRun,
    /// Stop after this many ticks, 60 to a second, if the run lasts that long
    #[arg(long, value_name = "N", default_value_t = TICKS_PER_HOUR, value_parser = whole_number, allow_negative_numbers = true)]
    pub ticks: u64,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Print only a pools file, with prewarm sizes from this run's peaks
    #[arg(long, conflicts_with = "json")]
    pub suggest_pools: bool,
    /// Save the run's replay as this file, such as run.tidepool
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

/// The hidden flags serve the docs' pictures and the tests, and may change.
#[derive(Args)]
pub struct Screenshot {
    /// The file to write
    #[arg(value_name = "OUT.png")]
    pub out: PathBuf,
    #[command(flatten)]
    pub run: UnattendedRun,
    /// The tick to show, 60 to a second
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = whole_number, allow_negative_numbers = true)]
    pub ticks: u64,
    /// Show the pools and coroutines
    #[arg(long, value_name = "MODE", default_value = "off", value_parser = overlay(), ignore_case = true)]
    pub overlay: OverlayMode,
    #[arg(long, value_name = "CODE", help = language_help("en"))]
    pub language: Option<String>,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub size: (u32, u32),
    #[arg(long, hide = true, value_parser = PossibleValuesParser::new(SCREEN_NAMES.iter().copied()))]
    pub screen: Option<String>,
    #[arg(long, hide = true, default_value_t = 1)]
    pub frames: u32,
    #[arg(long, hide = true, default_value_t = 1)]
    pub every: u32,
    #[arg(long, hide = true)]
    pub touch: bool,
    #[arg(long, hide = true, default_value = "high", value_parser = quality())]
    pub quality: Quality,
}

/// A run that no person plays, whose result must be the same every time.
#[derive(Args, Debug, PartialEq)]
pub struct UnattendedRun {
    #[command(flatten)]
    pub run: RunArguments,
    /// Play this file in place of a bot. A line is a number of ticks, then any of: up down left right focus fire snap
    #[arg(long, value_name = "FILE", conflicts_with = "bot")]
    pub inputs: Option<PathBuf>,
}

impl UnattendedRun {
    /// The run's options, and what is pressed if no bot plays.
    pub fn load(&self) -> Result<(RunOptions, Option<InputScript>), Failure> {
        let inputs = self.inputs.as_deref().map(InputScript::load).transpose().map_err(Failure::Usage)?;
        let bot = inputs.is_none().then(|| self.run.bot.unwrap_or(BotKind::Expert));
        Ok((self.run.options(self.run.seed.unwrap_or(1), bot)?, inputs))
    }
}

#[derive(Args, Debug, Default, PartialEq)]
pub struct RunArguments {
    /// The same seed and inputs give the same run [default: fresh for play, else 1]
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// How hard the run is
    #[arg(long, value_name = "LEVEL", default_value = "normal", value_parser = difficulty(), ignore_case = true)]
    pub difficulty: Difficulty,
    /// The claw to play with, earned or not [default: pistol]
    #[arg(long, value_parser = claw(), ignore_case = true)]
    pub claw: Option<&'static Claw>,
    /// A stage, riptide, aquarium or STAGE/ATTACK: see `tidepool list`
    #[arg(long, value_name = "NAME", default_value_t, ignore_case = true)]
    pub start: Start,
    /// Who plays [default: you for play, else expert]
    #[arg(long, value_parser = bot(), ignore_case = true)]
    pub bot: Option<BotKind>,
    /// Count hits, but let them cost nothing
    #[arg(long)]
    pub invincible: bool,
    /// Override pool settings with the values in this TOML file
    #[arg(long, value_name = "FILE")]
    pub pools: Option<PathBuf>,
}

impl RunArguments {
    /// The options for `play`, where the player plays and the seed is fresh unless the flags say otherwise.
    pub fn for_play(&self) -> Result<RunOptions, Failure> {
        let default_seed =
            || if self.start == Start::Riptide { platform::today().seed() } else { platform::fresh_seed() };
        self.options(self.seed.unwrap_or_else(default_seed), self.bot)
    }

    fn options(&self, seed: u64, bot: Option<BotKind>) -> Result<RunOptions, Failure> {
        let pools = self.pools.as_deref().map_or_else(|| Ok(pools::shipped()), pools::load).map_err(Failure::Usage)?;
        let Self { difficulty, start, invincible, .. } = *self;
        let claw = self.claw.unwrap_or(CLAWS[0]);
        Ok(RunOptions { seed, difficulty, claw, start, bot, invincible, ..RunOptions::new(pools) })
    }
}

fn language_help(default: &str) -> String {
    format!("The game's language: {} [default: {default}]", Language::choice_names())
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    one_of(Difficulty::ALL, Difficulty::name)
}

fn claw() -> impl TypedValueParser<Value = &'static Claw> {
    one_of(CLAWS, |claw| claw.name)
}

fn bot() -> impl TypedValueParser<Value = BotKind> {
    one_of(BotKind::ALL, BotKind::name)
}

fn overlay() -> impl TypedValueParser<Value = OverlayMode> {
    one_of(OVERLAY_MODES, OverlayMode::name)
}

fn quality() -> impl TypedValueParser<Value = Quality> {
    one_of([Quality::High, Quality::Medium, Quality::Low], |quality| Quality::name(Some(quality)))
}

fn one_of<T, const N: usize>(all: [T; N], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.map(name))
        .try_map(move |typed| all.into_iter().find(|&one| name(one).eq_ignore_ascii_case(&typed)).ok_or("unknown"))
}

pub fn whole_number(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("it must be {WHOLE_NUMBER}"))
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_PICTURE_SIDE).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| format!("it must be like 1280x720, with sides from 1 to {MAX_PICTURE_SIDE}"))
}
