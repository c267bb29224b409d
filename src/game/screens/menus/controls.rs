//! Rebinding keys and gamepad buttons.

use macroquad::input::KeyCode;

use crate::game::audio::MenuSound;
use crate::game::input::{Action, Control, Device, Intent, PadButton, Phase, RebindOutcome};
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
        let (noun, cancel) = if self.pad { ("button", "Start") } else { ("key", "Esc") };
        let help = match listening {
            Some(_) => format!("Press the new {noun}, or the old one to clear it. {cancel} cancels."),
            None if self.pad && !cx.input.has_pad() => "Plug in a gamepad to change its buttons.".into(),
            None if self.pad => "The stick always moves, and the D-pad, A and B always work in menus.".into(),
            None => "The arrows, Enter and Esc always work in menus.".into(),
        };
        Row::with(Id::Bind(action), action.label(), Value::Slots { names, listening }).help(help)
    }

    /// Why a press can't be bound here.
    fn refusal(&self, intent: Intent) -> Option<&'static str> {
        let is_key = intent == Intent::UnknownKey || intent.key().is_some();
        match intent.press().and_then(|press| press.control) {
            _ if is_key && self.pad => Some("Press a button on the gamepad. For keys, change Device."),
            Some(Control::Button(_)) if !self.pad => Some("Press a key. For gamepad buttons, change Device."),
            None if is_key => Some("That key can't be bound. Try another."),
            _ if platform::IN_A_BROWSER && intent.key() == Some(KeyCode::LeftControl) => {
                Some("Ctrl belongs to the browser: with W, it closes the tab.")
            }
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
            RebindOutcome::TakenFrom(other) => cx.toasts.feedback(format!("{name} is no longer {}", other.label())),
            RebindOutcome::SwappedWith(other) => {
                cx.toasts.feedback(format!("{} and {} swapped", action.label(), other.label()))
            }
            RebindOutcome::NeededBy(Action::Pause) => cx.toasts.feedback("Esc and Start always pause"),
            RebindOutcome::NeededBy(other) => cx.toasts.feedback(format!("{} can't do without {name}", other.label())),
        }
    }
}

impl Menu for Controls {
    type Id = Id;
    const NAME: &'static str = "controls";

    fn page(&self, cx: &Context) -> Page<Id> {
        let device = Row::choice(Id::Device, "Device", if self.pad { "Gamepad" } else { "Keyboard" });
        let mut rows = vec![device.help("Each action can have two keys and two buttons.")];
        rows.extend(Action::ALL.map(|action| self.row(action, cx)));
        rows.push(Row::button(Id::Reset, "Reset to defaults").help("Puts back every key and button."));
        Page::new("Controls", rows)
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
                cx.toasts.feedback("The controls are back to their defaults");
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
