//! What the game is made of, and under which licences.

use glam::vec2;

use crate::game::ui::menu::{BODY_WIDTH, Change, Menu, Page, Row};
use crate::game::ui::{Command, Context};
use crate::game::view::palette::{ACCENT, TEXT};
use crate::game::view::{Canvas, Style};

const SECTIONS: [(&str, &str); 4] = [
    (
        "Tidepool",
        "Its code, creatures, music and sounds were made for this game. Use them under the MIT or the Apache 2.0 licence.",
    ),
    (
        "Built on",
        "Rust, with macroquad and miniquad for the window, hecs for entities, quad-rand for chance, resvg for the art and miniaudio for sound.",
    ),
    ("Typeface", "Inter, © The Inter Project Authors, under the SIL Open Font License 1.1."),
    ("Notices", "The full licence of everything inside the game is in NOTICES.txt, which comes with it."),
];

pub struct Credits;

impl Menu for Credits {
    type Id = ();
    const NAME: &'static str = "credits";

    fn page(&self, _: &Context) -> Page<()> {
        Page::new("Credits", vec![Row::button((), "Done")])
            .subtitle(concat!("Version ", env!("CARGO_PKG_VERSION")))
            .body(368.0)
    }

    fn change(&mut self, (): (), _: Change, _: &mut Context) -> Command {
        Command::Pop
    }

    fn draw_body(&self, canvas: &mut Canvas, _: f32, _: &Context) {
        let mut y = 6.0;
        for (heading, text) in SECTIONS {
            canvas.text(heading, vec2(8.0, y + 10.0), Style::new(15.0, ACCENT).bold());
            y += 34.0 + canvas.paragraph(text, vec2(8.0, y + 22.0), BODY_WIDTH - 16.0, Style::new(14.5, TEXT));
        }
    }
}
