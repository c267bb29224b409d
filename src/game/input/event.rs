//! Raw device events, and the intents that screens receive.

use glam::Vec2;
use macroquad::input::KeyCode;

use super::action::Action;
use super::bindings::Control;
use super::pad::PadState;

/// A report from the window or a device. Positions are in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeviceEvent {
    KeyDown {
        code: KeyCode,
        repeat: bool,
    },
    /// A key went down, or repeated, while Ctrl, Alt or the system's own key was held.
    Chord {
        code: KeyCode,
        repeat: bool,
    },
    KeyUp(KeyCode),
    /// The letter on the key whose `KeyDown` comes next.
    Typed(char),
    Pointer(Pointer),
    RightClick,
    /// Notches of the wheel; positive scrolls towards the top.
    Wheel(f32),
    /// The gamepad's state, or `None` while there is no pad.
    Pad(Option<PadState>),
    /// The window gained or lost focus.
    Focus(bool),
    /// Full screen has ended. A browser reports nothing else of the Esc that ends it.
    LeftFullscreen,
}

/// The mouse or one finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// The finger's id, or `None` for the mouse and its left button.
    pub finger: Option<u64>,
    pub phase: Phase,
    pub at: Vec2,
}

/// What a pointer just did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Moved,
    Up,
    /// The system took the touch over: it ends, but is no tap.
    Cancelled,
}

/// The kind of device that the player used last. Prompts name its keys or buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// With or without a mouse.
    Keyboard,
    Touch,
    Pad,
}

impl Device {
    /// Its name in the status probe.
    pub fn name(self) -> &'static str {
        match self {
            Self::Keyboard => "keyboard",
            Self::Touch => "touch",
            Self::Pad => "pad",
        }
    }
}

/// A step through a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

/// One press of a key or button, with both of its meanings. Each screen picks the one it needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Press {
    /// What was pressed; `None` for the stick, the mouse and repeats of a held direction.
    pub control: Option<Control>,
    /// What it means in play.
    pub action: Option<Action>,
    /// What it means in a menu.
    pub nav: Option<Nav>,
}

/// What the player did, as a screen sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Press(Press),
    Pointer(Pointer),
    /// Notches of the wheel; positive scrolls towards the top.
    Wheel(f32),
    /// A key that can't be bound, such as Caps Lock.
    UnknownKey,
    /// The window lost focus or left full screen, or a pad was unplugged: play should pause.
    Interrupted,
}

impl Intent {
    /// Its meaning in a menu.
    pub fn nav(self) -> Option<Nav> {
        self.press().and_then(|press| press.nav)
    }

    /// Its meaning in play.
    pub fn action(self) -> Option<Action> {
        self.press().and_then(|press| press.action)
    }

    /// The key that was pressed, for screens with keys of their own.
    pub fn key(self) -> Option<KeyCode> {
        match self.press()?.control? {
            Control::Key(key) => Some(key.code()),
            Control::Button(_) => None,
        }
    }

    /// The press, if it is one.
    pub fn press(self) -> Option<Press> {
        match self {
            Self::Press(press) => Some(press),
            _ => None,
        }
    }
}

impl From<Nav> for Intent {
    fn from(nav: Nav) -> Self {
        Self::Press(Press { nav: Some(nav), ..Press::default() })
    }
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        Self::Press(Press { action: Some(action), ..Press::default() })
    }
}
