//! What the command line or the page asks the game to open with, and the screens that `--screen` names.

use std::path::PathBuf;

use super::stack::ScreenStack;
use crate::game::content::Start;
use crate::game::locale::{Language, tr};
use crate::game::platform;
use crate::game::replay::{Handling, Proof, Recording};
use crate::game::run::{Run, RunOptions};
use crate::game::screens::{
    Controls, Credits, DifficultyMenu, Help, Options, Play, ReplayMenu, Replays, RunScreen, Scores, Title, TrainerList,
    TrainerSetup, start_run,
};
use crate::game::store::{GameMode, InputScript};
use crate::game::ui::{Context, OverlayMode, Screen, menu};
use crate::game::view::Quality;

/// How the game starts.
#[derive(Clone)]
pub struct Launch {
    /// The run to open with. Runs started from the title use its pools too.
    pub run: RunOptions,
    /// Plays in place of the player's controls.
    pub inputs: Option<InputScript>,
    /// Where to save the replay of [`Opening::Run`].
    pub record: Option<PathBuf>,
    pub opening: Opening,
    /// `None` leaves it off, unless the first screen turns it on.
    pub overlay: Option<OverlayMode>,
    /// A language or `auto`, as it was typed. It overrides the setting.
    pub language: Option<String>,
    /// A name in the page's query that the game doesn't know.
    pub unknown_name: Option<String>,
    /// Start muted, whatever the settings say.
    pub muted: bool,
    /// Keep to `run.seed`, instead of picking a fresh seed for each run. After [`Opening::Run`], this lasts only
    /// until that run is left.
    pub seed_given: bool,
    /// Report each frame's status, for tests that watch from outside.
    pub probe: bool,
}

impl Launch {
    /// It keeps to `run`'s seed, and asks for nothing else.
    pub fn new(opening: Opening, run: RunOptions) -> Self {
        Self {
            run,
            inputs: None,
            record: None,
            opening,
            overlay: None,
            language: None,
            unknown_name: None,
            muted: false,
            seed_given: true,
            probe: false,
        }
    }

    /// The choice that overrides the setting, in which `None` follows the system.
    pub fn language_choice(&self) -> Option<Option<Language>> {
        self.language.as_deref().map(Language::choice_or_english)
    }

    /// What to say if the language is unknown.
    pub fn language_problem(&self) -> Option<String> {
        let unknown = self.language.as_deref().filter(|typed| Language::choice(typed).is_none())?;
        Some(tr!("unknown-language", name = format!("{unknown:?}"), known = Language::choice_names()))
    }
}

/// The first thing on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Title,
    Run,
    /// A run that waits behind a greeting, for someone who has come by a link.
    Greeting,
    /// A replay file or code, and perhaps a race against it.
    Replay {
        file: Vec<u8>,
        race: bool,
    },
    /// One of `SCREEN_NAMES`. Those that belong to a run open over one.
    Screen(String),
}

/// The screenshots to take.
#[derive(Clone, Debug)]
pub struct Capture {
    /// With several frames, `OUT.png` becomes `OUT-0001.png` and so on.
    pub path: PathBuf,
    /// The tick of the first frame.
    pub ticks: u64,
    /// In pixels.
    pub size: (u32, u32),
    pub frames: u32,
    /// Ticks from one frame to the next.
    pub every: u32,
    /// Draw as for a touch screen.
    pub touch: bool,
    pub quality: Quality,
}

/// Makes the screens that go over the title.
type Open = fn(RunOptions, &mut Context) -> Vec<Box<dyn Screen>>;

const NAMED_SCREENS: &[(&str, Open)] = &[
    ("title", |_, _| Vec::new()),
    ("difficulty", |_, cx| vec![menu::open(DifficultyMenu(GameMode::Story), cx)]),
    ("riptide", |_, cx| vec![menu::open(DifficultyMenu(GameMode::Riptide), cx)]),
    ("help", |_, cx| vec![menu::open(Help::default(), cx)]),
    ("options", |_, cx| vec![menu::open(Options, cx)]),
    ("controls", |_, cx| vec![menu::open(Controls::new(cx), cx)]),
    ("scores", |_, cx| vec![menu::open(Scores::new(cx), cx)]),
    ("replays", |_, cx| vec![menu::open(Replays, cx)]),
    ("opened-replay", |run, cx| ReplayMenu::proved(sample_proof(run), false, cx)),
    ("greeting", |run, cx| Play::new(run, cx).greeted(cx)),
    ("credits", |_, cx| vec![menu::open(Credits, cx)]),
    ("trainer", |_, cx| vec![menu::open(TrainerList, cx)]),
    ("practice", |_, cx| {
        // An attack has more to show than a stage.
        cx.trainer.start = Start::attacks().next().unwrap_or(cx.trainer.start);
        vec![menu::open(TrainerSetup, cx)]
    }),
    ("pause", |run, cx| Play::preview(RunScreen::Pause, run, cx)),
    ("continue", |run, cx| Play::preview(RunScreen::GameOver, run, cx)),
    ("results", |run, cx| Play::preview(RunScreen::Results, run, cx)),
    ("attacks", |run, cx| Play::preview(RunScreen::Attacks, run, cx)),
    ("share", |run, cx| Play::preview(RunScreen::Share, run, cx)),
    ("escape", |run, cx| Play::preview(RunScreen::Escape, run, cx)),
    ("ending", |run, cx| Play::preview(RunScreen::Ending, run, cx)),
    ("replay", |run, cx| Play::preview(RunScreen::Replay, run, cx)),
];

fn sample_proof(options: RunOptions) -> Proof {
    let mut run = Run::new(options);
    run.play_until(1500);
    Proof::of(Recording::of(&run, Handling::default(), platform::today()))
}

/// The names that [`Opening::Screen`] takes.
pub const SCREEN_NAMES: [&str; NAMED_SCREENS.len()] = {
    let mut names = [""; NAMED_SCREENS.len()];
    let mut index = 0;
    while index < names.len() {
        names[index] = NAMED_SCREENS[index].0;
        index += 1;
    }
    names
};

/// The title, under whatever `launch` asks for.
pub fn first_stack(launch: &Launch, cx: &mut Context) -> Result<ScreenStack, String> {
    let title = menu::open(Title::new(cx), cx);
    let above = match &launch.opening {
        Opening::Title => Vec::new(),
        Opening::Run => {
            let run = match launch.run.start {
                Start::Aquarium => start_run(launch.run.clone(), cx),
                _ => Box::new(Play::new(launch.run.clone(), cx).recorded_to(launch.record.clone())),
            };
            // The Aquarium turns the overlay on, but the command line overrides it.
            launch.overlay.inspect(|&mode| cx.overlay.set_mode(mode));
            vec![run]
        }
        Opening::Greeting => Play::new(launch.run.clone(), cx).greeted(cx),
        Opening::Replay { file, race } => match Recording::read(file) {
            Ok(recording) if *race => ReplayMenu::proved(Proof::of(recording), true, cx),
            _ => vec![menu::open(ReplayMenu::open(Ok(file.clone())), cx)],
        },
        Opening::Screen(name) => {
            let unknown = || format!("there is no screen {name:?}; try one of {}", SCREEN_NAMES.join(", "));
            let (_, open) = NAMED_SCREENS.iter().find(|(known, _)| known == name).ok_or_else(unknown)?;
            open(launch.run.clone(), cx)
        }
    };
    Ok(ScreenStack::new(title, above))
}
