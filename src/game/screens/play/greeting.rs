//! What a link's run waits behind, until the player is ready.

use crate::game::content::{Day, Start};
use crate::game::input::{Action, Intent};
use crate::game::locale::{names, tr};
use crate::game::run::RunOptions;
use crate::game::screens::menus::{BRIEF_HEIGHT, Help, draw_brief, draw_par, tide_name};
use crate::game::screens::run_choice::{Reply, RunChoice};
use crate::game::ui::menu::{self, Change, Menu, Page, PageKind, Row};
use crate::game::ui::{Command, Context};
use crate::game::view::Canvas;

const PAR_HEIGHT: f32 = 26.0;

pub struct Greeting {
    pub options: RunOptions,
    pub reply: Reply,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Begin,
    Help,
    Leave,
}

impl Greeting {
    fn par_height(&self) -> f32 {
        if self.options.start == Start::Riptide { PAR_HEIGHT } else { 0.0 }
    }
}

impl Menu for Greeting {
    type Id = Id;
    const NAME: &'static str = "greeting";

    fn page(&self, _: &Context) -> Page<Id> {
        let RunOptions { start, difficulty, seed, .. } = self.options;
        let rows = vec![
            Row::button(Id::Begin, "begin"),
            Row::button(Id::Help, "how-to-play"),
            Row::button(Id::Leave, "leave"),
        ];
        let seed = if start == Start::Riptide { tide_name(seed) } else { tr!("seed-number", seed = seed.to_string()) };
        Page::new(names::start(start), rows)
            .subtitle(format!("Tidepool · {} · {seed}", names::difficulty(difficulty)))
            .body(self.par_height() + BRIEF_HEIGHT)
            .kind(PageKind::Dialog)
    }

    fn change(&mut self, id: Id, _: Change, cx: &mut Context) -> Command {
        match id {
            Id::Begin => Command::Pop,
            Id::Help => menu::push(Help::default(), cx),
            Id::Leave => self.reply.send(RunChoice::Leave),
        }
    }

    fn back(&mut self) -> Command {
        Command::Stay
    }

    /// Whoever tries the controls that are shown is ready to play. Up and down are the menu's.
    fn intercept(&mut self, intent: Intent, _: &mut Context) -> Option<Command> {
        use Action::{Focus, Left, Right, Snap};
        matches!(intent.action(), Some(Left | Right | Snap | Focus)).then_some(Command::Pop)
    }

    fn draw_body(&self, canvas: &mut Canvas, _: f32, cx: &Context) {
        if self.options.start == Start::Riptide {
            draw_par(canvas, Day::of(self.options.seed), self.options.difficulty, 0, 9.0);
        }
        draw_brief(canvas, self.par_height(), cx);
    }
}
