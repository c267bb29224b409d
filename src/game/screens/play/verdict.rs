//! Where a finished attempt stands among the records, and the line of text that says so.

use glam::vec2;

use crate::game::earnings::Aid;
use crate::game::locale::{names, tr};
use crate::game::store::TrainerRecord;
use crate::game::ui::menu::BODY_WIDTH;
use crate::game::ui::{Context, formatting};
use crate::game::view::palette::{GOLD, MUTED, WARNING};
use crate::game::view::{Canvas, Style};

/// The height of the line that says when scores are not saved.
pub const UNSAVED_HEIGHT: f32 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A place in the top ten, counted from 0, at this speed in percent.
    Placed {
        place: usize,
        speed: u8,
    },
    OutsideTopTen,
    NothingScored,
    /// The trainer's record, this attempt included.
    Practised {
        cleared: bool,
        record: TrainerRecord,
    },
    /// The score that it had reached before it stopped counting, for this reason.
    PartlyRecorded {
        score: u64,
        aid: Aid,
    },
    /// Nothing, for this reason.
    Aided(Aid),
    /// A practice that was won, but is no clear.
    NoClear(Aid),
}

/// Draws a line of a menu's body that says what the run earned, and under it a warning while saving fails.
pub fn draw_verdict(canvas: &mut Canvas, verdict: Verdict, y: f32, cx: &Context) {
    let (text, highlighted) = match verdict {
        Verdict::Placed { place: 0, speed: 100 } => (tr("verdict-best").into(), true),
        Verdict::Placed { place, speed: 100 } => (tr!("verdict-placed", place = place + 1), true),
        Verdict::Placed { place, speed } => (tr!("verdict-placed-slowed", place = place + 1, speed = speed), true),
        Verdict::OutsideTopTen => (tr("verdict-outside").into(), false),
        Verdict::NothingScored => (tr("verdict-nothing").into(), false),
        Verdict::NoClear(aid) => (tr!("verdict-no-clear", reason = names::aid(aid)), false),
        Verdict::Practised { cleared, record } => (formatting::clears(record.clears, record.attempts), cleared),
        Verdict::PartlyRecorded { score, aid } => {
            (tr!("verdict-partly", score = score, reason = names::aid(aid)), false)
        }
        Verdict::Aided(aid) => (tr!("verdict-aided", reason = names::aid(aid)), false),
    };
    let style = if highlighted { Style::new(16.0, GOLD).bold() } else { Style::new(15.0, MUTED) };
    canvas.text(&text, vec2(BODY_WIDTH / 2.0, y), style.centered().fit(&text, BODY_WIDTH));
    if cx.store.has_unsaved_scores() {
        let warning = tr("verdict-unsaved");
        let style = Style::new(13.5, WARNING).bold().centered().fit(warning, BODY_WIDTH);
        canvas.text(warning, vec2(BODY_WIDTH / 2.0, y + UNSAVED_HEIGHT + 1.0), style);
    }
}
