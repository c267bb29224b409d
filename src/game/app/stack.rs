//! The stack of open screens, which changes only by the commands that they return.

use crate::game::screens::ReplayMenu;
use crate::game::store::Store;
use crate::game::ui::{Background, BackgroundState, Command, Context, Screen, menu};

/// The title, and the screens that are open over it. The title is never removed.
pub struct ScreenStack {
    screens: Vec<Box<dyn Screen>>,
    quit: bool,
}

impl ScreenStack {
    pub fn new(title: Box<dyn Screen>, above: Vec<Box<dyn Screen>>) -> Self {
        Self { screens: [title].into_iter().chain(above).collect(), quit: false }
    }

    pub fn top(&self) -> &dyn Screen {
        self.screens.last().expect("the title is never removed").as_ref()
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.screens.last_mut().expect("the title is never removed").as_mut()
    }

    /// The background of the highest screen that has one.
    pub fn background(&mut self) -> Option<&mut dyn Background> {
        self.screens.iter_mut().rev().find_map(|screen| screen.background())
    }

    /// Whether a screen has returned [`Command::Quit`].
    pub fn has_quit(&self) -> bool {
        self.quit
    }

    pub fn is_at_title(&self) -> bool {
        self.screens.len() == 1
    }

    pub fn save_progress(&mut self, store: &mut Store) {
        let backgrounds = self.screens.iter_mut().filter_map(|screen| screen.background());
        backgrounds.for_each(|background| background.save_progress(store));
    }

    /// Updates a background that a menu covers. The top screen updates its own.
    pub fn update_background(&mut self, seconds: f32) -> BackgroundState {
        let top_is_static = self.top().info().is_static;
        let under_menu = self.top_mut().background().is_none();
        match self.background() {
            Some(background) if under_menu => background.update_covered(seconds),
            _ if top_is_static => BackgroundState::Stopped,
            _ => BackgroundState::Animating,
        }
    }

    /// Carries out a command of the top screen, and any that follows from it.
    pub fn apply(&mut self, command: Command, cx: &mut Context) {
        cx.input.clear_presses();
        match command {
            Command::Stay => {}
            Command::Push(screen) => self.screens.push(screen),
            Command::Replace(screen) => {
                self.pop();
                self.screens.push(screen);
            }
            Command::Pop => {
                self.pop();
                let next = self.top_mut().update(0.0, cx);
                self.apply(next, cx);
            }
            Command::OpenReplay(file) => self.screens.push(menu::open(ReplayMenu::open(file), cx)),
            Command::Quit => self.quit = true,
        }
    }

    fn pop(&mut self) {
        if self.screens.len() > 1 {
            self.screens.pop();
        }
    }
}
