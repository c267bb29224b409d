//! A line to copy, with a Riptide's result and the way to play the same tide.

use glam::vec2;
use macroquad::math::Rect;

use crate::game::locale::{names, tr};
use crate::game::platform::{self, Date};
use crate::game::sim::Difficulty;
use crate::game::store::Score;
use crate::game::ui::menu::{BODY_WIDTH, Change, Menu, Page, Row};
use crate::game::ui::{Clipboard, Command, Context, formatting};
use crate::game::view::palette::{ACCENT, INK, TEXT, WARNING};
use crate::game::view::{Canvas, Style};

const PADDING: f32 = 12.0;
const STATUS_HEIGHT: f32 = 36.0;
const LINE_STYLE: Style = Style::new(15.0, TEXT);

/// A tide goes by its day, unless its seed was chosen.
pub fn tide_name(seed: u64) -> String {
    Date::from_seed(seed).map_or_else(|| tr!("seed-number", seed = seed.to_string()), |date| date.to_string())
}

pub struct Share {
    line: String,
    /// Whether the clipboard's state is about this line.
    asked_to_copy: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Copy,
    Done,
}

impl Share {
    pub fn new(score: &Score, difficulty: Difficulty) -> Self {
        Self { line: line(score, difficulty, platform::page_address().as_deref()), asked_to_copy: false }
    }

    fn panel(&self) -> Rect {
        let lines = LINE_STYLE.wrap(&self.line, BODY_WIDTH - 2.0 * PADDING).len();
        Rect::new(0.0, 4.0, BODY_WIDTH, lines as f32 * LINE_STYLE.line_height() + 2.0 * PADDING)
    }
}

/// It ends in a link to the page at `address`, or else in a command.
fn line(score: &Score, difficulty: Difficulty, address: Option<&str>) -> String {
    let (seed, shown, difficulty) = (score.seed, names::difficulty_in_a_sentence(difficulty), difficulty.name());
    // The claw's name comes from a file, and the line may be pasted into a shell.
    let claw = score.claw.replace(|c: char| !c.is_ascii_alphanumeric(), "");
    let end = score.tide.map_or("unknown", |_| if score.won { "won" } else { "lost" });
    let way_to_play = match address {
        Some(address) => format!("{address}?start=riptide&seed={seed}&difficulty={difficulty}&claw={claw}"),
        None => format!("tidepool play --start riptide --seed {seed} --difficulty {difficulty} --claw {claw}"),
    };
    tr!(
        "share-line",
        day = tide_name(seed),
        difficulty = shown,
        score = formatting::grouped(score.score),
        end = end,
        tide = score.tide.unwrap_or(0),
        chain = score.best_chain,
        speed = score.speed,
        link = way_to_play
    )
}

impl Menu for Share {
    type Id = Id;
    const NAME: &'static str = "share";

    fn page(&self, _: &Context) -> Page<Id> {
        let rows = vec![Row::button(Id::Copy, "copy"), Row::button(Id::Done, "done")];
        Page::new(tr("share"), rows).subtitle(tr("share.subtitle")).body(self.panel().bottom() + STATUS_HEIGHT)
    }

    fn change(&mut self, id: Id, _: Change, cx: &mut Context) -> Command {
        if id == Id::Done {
            return Command::Pop;
        }
        (self.asked_to_copy, cx.clipboard) = (true, Clipboard::Requested(self.line.clone()));
        Command::Stay
    }

    fn draw_body(&self, canvas: &mut Canvas, _: f32, cx: &Context) {
        let panel = self.panel();
        canvas.panel(panel, 10.0, INK.with_alpha(0.7));
        canvas.paragraph(&self.line, panel.point() + PADDING, panel.w - 2.0 * PADDING, LINE_STYLE);
        let (status, colour) = match cx.clipboard {
            Clipboard::Copied if self.asked_to_copy => (tr("copy.done").to_owned(), ACCENT),
            Clipboard::Refused if self.asked_to_copy => (
                tr!(
                    "copy.failed",
                    advice = tr(if platform::IN_A_BROWSER { "copy-advice-web" } else { "copy-advice-native" })
                ),
                WARNING,
            ),
            _ => return,
        };
        let at = vec2(BODY_WIDTH / 2.0, panel.bottom() + STATUS_HEIGHT / 2.0);
        canvas.text(&status, at, Style::new(14.0, colour).centered().fit(&status, BODY_WIDTH));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_the_web_the_line_ends_in_a_link() {
        let score = Score {
            score: 1_234_560,
            best_chain: 240,
            stage: "kelp".into(),
            tide: Some(4),
            won: false,
            claw: "needle".into(),
            speed: 75,
            seed: 20_260_321,
            date: Date::from_unix_seconds(0),
        };
        assert_eq!(
            line(&score, Difficulty::Hard, Some("https://example.com/game/")),
            "Tidepool's Riptide of 2026-03-21, on hard: 1,234,560 points, reached tide 4, best chain 240, at 75% speed. \
             Play it: https://example.com/game/?start=riptide&seed=20260321&difficulty=hard&claw=needle"
        );
    }
}
