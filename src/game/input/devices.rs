//! The state of the keyboard and gamepad between ticks.

use glam::Vec2;
use macroquad::input::KeyCode;

use super::script::ForeignKeys;
use super::{Action, Bindings, Control, Device, DeviceEvent, Intent, Key, Nav, PadButton, PadState, Press};

/// How long a direction is held before a menu starts to repeat it.
const REPEAT_DELAY_SECONDS: f32 = 0.38;
const REPEAT_SECONDS: f32 = 0.08;
/// The tilt at which the stick steps through a menu, and the one at which it lets go again.
const STICK_STEP: f32 = 0.6;
const STICK_RELEASE: f32 = 0.3;

/// What the player's hands ask of one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Steering {
    /// The share of top speed in each direction, no longer than 1.
    pub movement: Vec2,
    pub fire: bool,
    pub focus: bool,
    /// True on one tick for each press.
    pub snap: bool,
}

/// Turns device events into intents for the screens and steering for the simulation.
pub struct Devices {
    device: Device,
    /// What is down, oldest first.
    held: Vec<Control>,
    /// Actions pressed since the last tick, which count even if released since.
    tapped: Vec<Action>,
    foreign: ForeignKeys,
    pad: Option<PadState>,
    stick_step: Option<Nav>,
    repeat: Option<Repeat>,
    focused: bool,
}

/// A held direction that a menu repeats.
struct Repeat {
    nav: Nav,
    /// `None` for the stick.
    control: Option<Control>,
    seconds_left: f32,
}

impl Devices {
    /// Starts with nothing held, and prompts that speak of `device`.
    pub fn new(device: Device) -> Self {
        Self {
            device,
            held: Vec::new(),
            tapped: Vec::new(),
            foreign: ForeignKeys::default(),
            pad: None,
            stick_step: None,
            repeat: None,
            focused: true,
        }
    }

    /// The kind of device used last.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Whether the window has the player's attention.
    pub fn is_focused(&self) -> bool {
        self.focused
    }

    /// Whether a gamepad is plugged in.
    pub fn has_pad(&self) -> bool {
        self.pad.is_some()
    }

    /// Takes in one event, and adds what it means to `intents`.
    pub fn feed(&mut self, event: DeviceEvent, bindings: &Bindings, intents: &mut Vec<Intent>) {
        match event {
            DeviceEvent::KeyDown { code, repeat } => self.key_down(code, repeat, bindings, intents),
            DeviceEvent::KeyUp(code) => {
                let key = match code {
                    KeyCode::Unknown => self.foreign.release(),
                    code => Key::from_code(code),
                };
                key.into_iter().for_each(|key| self.release(Control::Key(key)));
            }
            DeviceEvent::Typed(letter) => self.foreign.typed(letter),
            DeviceEvent::Pointer(pointer) => {
                if pointer.phase == super::Phase::Down {
                    self.device = pointer.finger.map_or(Device::Keyboard, |_| Device::Touch);
                    self.focused = true;
                }
                if pointer.at.is_finite() {
                    intents.push(Intent::Pointer(pointer));
                }
            }
            DeviceEvent::RightClick => intents.push(Nav::Back.into()),
            DeviceEvent::Wheel(notches) if notches.is_finite() => {
                intents.push(Intent::Wheel(notches));
            }
            DeviceEvent::Wheel(_) => {}
            DeviceEvent::Pad(pad) => self.read_pad(pad, bindings, intents),
            DeviceEvent::Focus(true) => self.focused = true,
            DeviceEvent::Focus(false) => {
                // The releases will go to another window.
                *self = Self { pad: self.pad, focused: false, ..Self::new(self.device) };
                intents.push(Intent::Interrupted);
            }
        }
    }

    /// Lets time pass, and returns a held direction when it is due to repeat.
    pub fn repeated(&mut self, seconds: f32) -> Option<Intent> {
        let repeat = self.repeat.as_mut()?;
        // One slow frame must not turn a tap into two steps.
        repeat.seconds_left -= seconds.min(REPEAT_SECONDS);
        (repeat.seconds_left <= 0.0).then(|| {
            repeat.seconds_left = REPEAT_SECONDS;
            repeat.nav.into()
        })
    }

    /// Forgets presses that no tick has used, so that a menu's keys don't leak into play,
    /// and stops a held direction from running on into the next menu.
    pub fn forget_presses(&mut self) {
        self.tapped.clear();
        self.repeat = None;
    }

    /// Keeps a press that a screen has used for something else from steering too.
    pub fn consume(&mut self, control: Control) {
        self.release(control);
        self.tapped.clear();
    }

    /// The steering for the next tick. A press since the last one counts here, and only here.
    pub fn steering(&mut self, bindings: &Bindings) -> Steering {
        let held = self.held.iter().filter_map(|&control| bindings.action(control));
        let active = self.tapped.iter().copied().chain(held);
        // Of two opposite keys the later wins, so a quick reversal never stalls.
        let axis = |less, more| {
            let latest = active.clone().rfind(|&action| action == less || action == more);
            latest.map_or(0.0, |action| if action == more { 1.0 } else { -1.0 })
        };
        let keys = Vec2::new(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down));
        let stick = self.pad.filter(|_| self.focused).map_or(Vec2::ZERO, PadState::tilt);
        let steering = Steering {
            movement: keys.try_normalize().unwrap_or(stick),
            fire: active.clone().any(|action| action == Action::Fire),
            focus: active.clone().any(|action| action == Action::Focus),
            snap: self.tapped.contains(&Action::Snap),
        };
        self.tapped.clear();
        steering
    }

    fn key_down(&mut self, code: KeyCode, repeat: bool, bound: &Bindings, out: &mut Vec<Intent>) {
        let typed = self.foreign.take_typed();
        let key = if code == KeyCode::Unknown { typed } else { Key::from_code(code) };
        if code == KeyCode::Unknown && !repeat {
            self.foreign.press(key);
        }
        let Some(key) = key else { return };
        let control = Control::Key(key);
        if !repeat {
            // Keys only reach a window with focus, even if its return went unreported.
            self.focused = true;
            self.device = Device::Keyboard;
            return self.press(control, bound, out);
        }
        if code == KeyCode::Unknown
            && let Some(released) = self.foreign.repeat(key)
        {
            self.release(Control::Key(released));
        }
        // A key let go while the window was out of focus can come back marked as a repeat.
        if !self.held.contains(&control) {
            self.press(control, bound, out);
        }
    }

    fn press(&mut self, control: Control, bindings: &Bindings, intents: &mut Vec<Intent>) {
        self.held.retain(|&other| other != control);
        self.held.push(control);
        let action = bindings.action(control);
        if let Some(action) = action {
            self.tapped.retain(|&other| other != action);
            self.tapped.push(action);
        }
        let nav = fixed_nav(control).or(action.and_then(bound_nav));
        self.start_repeat(nav, Some(control));
        intents.push(Intent::Press(Press { control: Some(control), action, nav }));
    }

    fn release(&mut self, control: Control) {
        self.held.retain(|&other| other != control);
        self.repeat.take_if(|repeat| repeat.control == Some(control));
    }

    fn start_repeat(&mut self, nav: Option<Nav>, control: Option<Control>) {
        let direction = nav.filter(|nav| !matches!(nav, Nav::Confirm | Nav::Back));
        self.repeat = direction.map(|nav| Repeat { nav, control, seconds_left: REPEAT_DELAY_SECONDS });
    }

    fn read_pad(&mut self, pad: Option<PadState>, bindings: &Bindings, intents: &mut Vec<Intent>) {
        let before = std::mem::replace(&mut self.pad, pad);
        if before.is_some() && pad.is_none() {
            intents.push(Intent::Interrupted);
            if self.device == Device::Pad {
                self.device = Device::Keyboard;
            }
        }
        // A pad reports to every program, so out of focus it is meant for another.
        if !self.focused {
            return;
        }
        let (before, pad) = (before.unwrap_or_default(), pad.unwrap_or_default());
        for button in PadButton::ALL {
            match (before.holds(button), pad.holds(button)) {
                (false, true) => {
                    self.device = Device::Pad;
                    self.press(Control::Button(button), bindings, intents);
                }
                (true, false) => self.release(Control::Button(button)),
                _ => {}
            }
        }
        self.step_with_stick(pad.tilt(), intents);
    }

    fn step_with_stick(&mut self, tilt: Vec2, intents: &mut Vec<Intent>) {
        if tilt.length() < STICK_RELEASE {
            self.stick_step = None;
            self.repeat.take_if(|repeat| repeat.control.is_none());
        }
        if tilt.length() < STICK_STEP {
            return;
        }
        let nav = match (tilt.x.abs() > tilt.y.abs(), tilt.x > 0.0, tilt.y > 0.0) {
            (true, true, _) => Nav::Right,
            (true, false, _) => Nav::Left,
            (false, _, true) => Nav::Down,
            (false, _, false) => Nav::Up,
        };
        if self.stick_step.replace(nav) != Some(nav) {
            self.device = Device::Pad;
            self.start_repeat(Some(nav), None);
            intents.push(nav.into());
        }
    }
}

/// The menu keys that no binding can take away.
fn fixed_nav(control: Control) -> Option<Nav> {
    use {Control::Button, KeyCode as K, PadButton as B};
    Some(match control {
        Control::Key(Key(K::Up)) | Button(B::Up) => Nav::Up,
        Control::Key(Key(K::Down)) | Button(B::Down) => Nav::Down,
        Control::Key(Key(K::Left)) | Button(B::Left) => Nav::Left,
        Control::Key(Key(K::Right)) | Button(B::Right) => Nav::Right,
        Control::Key(Key(K::Enter)) | Button(B::South) => Nav::Confirm,
        Control::Key(Key(K::Escape)) | Button(B::East) => Nav::Back,
        _ => return None,
    })
}

/// The keys of play work in menus too, so that hands can stay where they are.
fn bound_nav(action: Action) -> Option<Nav> {
    Some(match action {
        Action::Up => Nav::Up,
        Action::Down => Nav::Down,
        Action::Left => Nav::Left,
        Action::Right => Nav::Right,
        Action::Fire => Nav::Confirm,
        Action::Snap => Nav::Back,
        _ => return None,
    })
}
