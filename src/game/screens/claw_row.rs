//! The row that chooses a claw, in each menu that begins a run.

use crate::game::content::CLAWS;
use crate::game::ui::Context;
use crate::game::ui::menu::{Change, Row, Value};

pub fn claw_row<Id>(id: Id, cx: &Context) -> Row<Id> {
    if cx.can_choose_claw() {
        Row::choice(id, "Claw", cx.claw().title).help(cx.claw().description)
    } else {
        Row::with(id, "Second claw", Value::Note("Locked".into()))
            .help("Clear the story, on any difficulty, to earn it.")
    }
}

pub fn change_claw(change: Change, cx: &mut Context) {
    if cx.can_choose_claw() {
        cx.change_settings(|settings| settings.claw = change.cycle(&CLAWS, settings.claw));
    }
}
