//! What the game is made of, and under which licences.

use glam::vec2;

use crate::game::locale::tr;
use crate::game::ui::menu::{BODY_WIDTH, Change, Menu, Page, Row};
use crate::game::ui::{Command, Context};
use crate::game::view::palette::{ACCENT, TEXT};
use crate::game::view::{Canvas, Style};

pub struct Credits;

impl Menu for Credits {
    type Id = ();
    const NAME: &'static str = "credits";

    fn page(&self, _: &Context) -> Page<()> {
        Page::new(tr("credits"), vec![Row::button((), "done")])
            .subtitle(tr!("credits-version", version = env!("CARGO_PKG_VERSION")))
            .body(388.0)
    }

    fn change(&mut self, (): (), _: Change, _: &mut Context) -> Command {
        Command::Pop
    }

    fn draw_body(&self, canvas: &mut Canvas, _: f32, _: &Context) {
        let mut y = 6.0;
        let sections = [
            ("Tidepool", tr("credits-own")),
            (tr("credits-built-on"), tr("credits-built-on.text")),
            (tr("credits-typefaces"), tr("credits-typefaces.text")),
            (tr("credits-notices"), tr("credits-notices.text")),
        ];
        for (heading, text) in sections {
            canvas.text(heading, vec2(8.0, y + 10.0), Style::new(15.0, ACCENT).bold());
            y += 34.0 + canvas.paragraph(text, vec2(8.0, y + 22.0), BODY_WIDTH - 16.0, Style::new(14.5, TEXT));
        }
    }
}
