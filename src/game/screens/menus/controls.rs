//! Rebinding keys and gamepad buttons.

use macroquad::input::KeyCode;

use crate::game::audio::MenuSound;
use crate::game::input::{Action, Control, Device, Intent, PadButton, Phase, RebindOutcome};
use crate::game::locale::tr;
use crate::game::platform;
use crate::game::ui::menu::{Change, Menu, Page, Row, Value};
use crate::game::ui::{Command, Context, InputMode};

/// The wait for a press times out, since a player with only a gamepad can't press a key.
const LISTEN_SECONDS: f32 = 6.0;

pub struct Controls {
    /// Whether the gamepad's buttons are shown, and not the keys.
    pad: bool,
    listening: Option<Listening>,
}

#[derive(Clone, Copy)]
struct Listening {
    action: Action,
    slot: usize,
    seconds_left: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Device,
    Bind(Action),
    Reset,
}

impl Controls {
    pub fn new(cx: &Context) -> Self {
        Self { pad: cx.device() == Device::Pad, listening: None }
    }

    fn bound(&self, action: Action, slot: usize, cx: &Context) -> Option<Control> {
        let bindings = &cx.settings().bindings;
        match self.pad {
            true => bindings.buttons(action).get(slot).copied().map(Control::Button),
            false => bindings.keys(action).get(slot).copied().map(Control::Key),
        }
    }

    fn row(&self, action: Action, cx: &Context) -> Row<Id> {
        let listening = self.listening.filter(|listening| listening.action == action).map(|listening| listening.slot);
        let names = std::array::from_fn(|slot| self.bound(action, slot, cx).map(Control::name));

        let help = match listening {
            Some(_) if cx.device() == Device::Touch => tr("bind-by-touch").to_owned(),
            Some(_) => tr(if self.pad { "bind-button" } else { "bind-key" }).to_owned(),
            None if self.pad && !cx.input.has_pad() => tr("bind-no-pad").into(),
            None if self.pad => tr("bind-fixed-buttons").into(),
            None => tr("bind-fixed-keys").into(),
        };
        Row::with(Id::Bind(action), action.message(), Value::Slots { names, listening }).help(help)
    }

    /// Why a press can't be bound here.
    fn refusal(&self, intent: Intent) -> Option<&'static str> {
        let is_key = intent == Intent::UnknownKey || intent.key().is_some();
        match intent.press().and_then(|press| press.control) {
            _ if is_key && self.pad => Some(tr("bind-wants-button")),
            Some(Control::Button(_)) if !self.pad => Some(tr("bind-wants-key")),
            None if is_key => Some(tr("bind-unknown-key")),
            _ if platform::IN_A_BROWSER && intent.key() == Some(KeyCode::LeftControl) => Some(tr("bind-ctrl")),
            _ => None,
        }
    }

    fn bind(&self, Listening { action, slot, .. }: Listening, control: Control, cx: &mut Context) {
        let mut bindings = cx.settings().bindings.clone();
        let name = control.name();
        let outcome = match self.bound(action, slot, cx) == Some(control) {
            true if bindings.unbind(control) => RebindOutcome::Bound,
            true => RebindOutcome::NeededBy(action),
            false => bindings.rebind(action, slot, control),
        };
        cx.change_settings(|settings| settings.bindings = bindings);
        cx.audio.menu(if matches!(outcome, RebindOutcome::NeededBy(_)) {
            MenuSound::Denied
        } else {
            MenuSound::Confirm
        });
        match outcome {
            RebindOutcome::Bound => {}
            RebindOutcome::TakenFrom(other) => {
                cx.toasts.feedback(tr!("bind-taken", key = name, action = other.label()))
            }
            RebindOutcome::SwappedWith(other) => {
                cx.toasts.feedback(tr!("bind-swapped", action = action.label(), other = other.label()))
            }
            RebindOutcome::NeededBy(Action::Pause) => cx.toasts.feedback(tr("bind-pause")),
            RebindOutcome::NeededBy(other) => {
                cx.toasts.feedback(tr!("bind-needed", action = other.label(), key = name))
            }
        }
    }
}

impl Menu for Controls {
    type Id = Id;
    const NAME: &'static str = "controls";

    fn page(&self, cx: &Context) -> Page<Id> {
        let device =
            Row::choice(Id::Device, "device", if self.pad { tr("device.gamepad") } else { tr("device.keyboard") });
        let mut rows = vec![device.help(tr("device.help"))];
        rows.extend(Action::ALL.map(|action| self.row(action, cx)));
        rows.push(Row::button(Id::Reset, "reset-to-defaults").help(tr("reset-to-defaults.help")));
        Page::new(tr("controls"), rows)
    }

    fn change(&mut self, id: Id, change: Change, cx: &mut Context) -> Command {
        match (id, change) {
            (Id::Device, _) => self.pad ^= true,
            (Id::Bind(action), Change::Slot(slot)) => {
                self.listening = Some(Listening { action, slot, seconds_left: LISTEN_SECONDS });
            }
            (Id::Bind(_), _) => {}
            (Id::Reset, _) => {
                cx.change_settings(|settings| settings.bindings = platform::default_bindings());
                cx.toasts.feedback(tr("reset-to-defaults.done"));
            }
        }
        Command::Stay
    }

    fn intercept(&mut self, intent: Intent, cx: &mut Context) -> Option<Command> {
        let listening = self.listening?;
        let control = intent.press().and_then(|press| press.control);
        let cancels = intent == Intent::Interrupted
            || intent.key() == Some(KeyCode::Escape)
            || control == Some(Control::Button(PadButton::Start))
            || matches!(intent, Intent::Pointer(pointer) if pointer.phase == Phase::Down);
        match control {
            _ if cancels => cx.audio.menu(MenuSound::Back),
            _ if let Some(reason) = self.refusal(intent) => {
                cx.audio.menu(MenuSound::Denied);
                cx.toasts.feedback(reason);
                return Some(Command::Stay);
            }
            Some(control) => self.bind(listening, control, cx),
            None => return Some(Command::Stay),
        }
        self.listening = None;
        // An arrow that was just bound must not go on to move through the list.
        cx.input.clear_presses();
        Some(Command::Stay)
    }

    fn update(&mut self, seconds: f32, _: &mut Context) {
        self.listening.take_if(|listening| {
            listening.seconds_left -= seconds;
            listening.seconds_left <= 0.0
        });
    }

    fn is_static(&self) -> bool {
        self.listening.is_none()
    }

    fn input_mode(&self) -> InputMode {
        if self.listening.is_some() { InputMode::Raw } else { InputMode::Menu }
    }
}
