//! The screens that the game opens with, and the names that `--screen` takes.

use super::launch::{Launch, Opening};
use super::stack::ScreenStack;
use crate::game::content::Start;
use crate::game::run::RunOptions;
use crate::game::screens::{
    Controls, Credits, DifficultyMenu, Help, Options, Play, RunScreen, Scores, Title, TrainerList, TrainerSetup,
    start_run,
};
use crate::game::store::GameMode;
use crate::game::ui::{Context, Screen, menu};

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
            let run = start_run(launch.run.clone(), cx);
            // The Aquarium turns the overlay on, but the command line overrides it.
            launch.overlay.inspect(|&mode| cx.overlay.set_mode(mode));
            vec![run]
        }
        Opening::Screen(name) => {
            let unknown = || format!("there is no screen {name:?}; try one of {}", SCREEN_NAMES.join(", "));
            let (_, open) = NAMED_SCREENS.iter().find(|(known, _)| known == name).ok_or_else(unknown)?;
            open(launch.run.clone(), cx)
        }
    };
    Ok(ScreenStack::new(title, above))
}
