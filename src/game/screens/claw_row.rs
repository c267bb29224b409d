//! The row that chooses a claw, in each menu that begins a run.

use crate::game::content::CLAWS;
use crate::game::locale::{names, tr};
use crate::game::ui::Context;
use crate::game::ui::menu::{Change, Row, Value};

pub fn claw_row<Id>(id: Id, cx: &Context) -> Row<Id> {
    if cx.can_choose_claw() {
        Row::choice(id, "claw", names::claw(cx.claw())).help(tr(&(names::claw_id(cx.claw()) + ".help")))
    } else {
        Row::with(id, "second-claw", Value::Note(tr("second-claw.locked").into())).help(tr("second-claw.help"))
    }
}

pub fn change_claw(change: Change, cx: &mut Context) {
    if cx.can_choose_claw() {
        cx.change_settings(|settings| settings.claw = change.cycle(&CLAWS, settings.claw));
    }
}
