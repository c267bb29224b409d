//! Which keys and buttons do what.
//!
//! A key or button serves one action. Esc and Start always pause, and the menus have fixed keys
//! of their own, so no set of bindings can lock a player out.

use macroquad::input::KeyCode;

use super::{Action, Key, PadButton};

/// How many keys, and how many buttons, one action can have.
pub const SLOTS: usize = 2;

/// A key or a gamepad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Button(PadButton),
}

impl Control {
    /// Its name on screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::Key(key) => key.name(),
            Self::Button(button) => button.name(),
        }
    }
}

/// What came of binding a key or button from the controls screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rebound {
    /// No other action had it.
    Freely,
    /// This action had it, and can do without.
    TakenFrom(Action),
    /// This action had nothing else, and got the replaced one in exchange.
    SwappedWith(Action),
    /// Nothing changed, because this action can't spare it.
    NeededBy(Action),
}

/// The keys and buttons of every action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    keys: Table<Key>,
    buttons: Table<PadButton>,
}

impl Default for Bindings {
    fn default() -> Self {
        Self { keys: Table::defaults(), buttons: Table::defaults() }
    }
}

impl Bindings {
    /// The defaults, changed as a settings file asks, and what was wrong with its requests.
    /// A default gives way to a request, and of two requests that clash the later wins.
    pub fn from_lists(
        keys: &[(Action, Vec<Key>)],
        buttons: &[(Action, Vec<PadButton>)],
    ) -> (Self, Vec<(Action, String)>) {
        let mut problems = Vec::new();
        let keys = Table::from_lists(keys, &mut problems);
        let buttons = Table::from_lists(buttons, &mut problems);
        (Self { keys, buttons }, problems)
    }

    /// The keys bound to `action`.
    pub fn keys(&self, action: Action) -> &[Key] {
        self.keys.of(action)
    }

    /// The gamepad buttons bound to `action`.
    pub fn buttons(&self, action: Action) -> &[PadButton] {
        self.buttons.of(action)
    }

    /// The action that `control` is bound to.
    pub fn action(&self, control: Control) -> Option<Action> {
        match control {
            Control::Key(key) => self.keys.owner(key),
            Control::Button(button) => self.buttons.owner(button),
        }
    }

    /// Puts `control` in one of the action's slots, and settles any clash.
    pub fn rebind(&mut self, action: Action, slot: usize, control: Control) -> Rebound {
        match control {
            Control::Key(key) => self.keys.rebind(action, slot, key),
            Control::Button(button) => self.buttons.rebind(action, slot, button),
        }
    }

    /// Unbinds `control`, unless its action can't spare it.
    pub fn unbind(&mut self, control: Control) -> bool {
        match control {
            Control::Key(key) => self.keys.unbind(key),
            Control::Button(button) => self.buttons.unbind(button),
        }
    }
}

/// What keys and buttons have in common.
trait Bindable: Copy + Eq + 'static {
    const NOUN: &'static str;
    /// The one that always pauses.
    const PAUSE: Self;
    fn defaults(action: Action) -> Vec<Self>;
    fn spares() -> impl Iterator<Item = Self>;
    fn label(self) -> &'static str;
}

impl Bindable for Key {
    const NOUN: &'static str = "key";
    const PAUSE: Self = Key(KeyCode::Escape);

    fn defaults(action: Action) -> Vec<Self> {
        use KeyCode::*;
        let codes: &[KeyCode] = match action {
            Action::Up => &[Up, W],
            Action::Down => &[Down, S],
            Action::Left => &[Left, A],
            Action::Right => &[Right, D],
            Action::Fire => &[Z, Space],
            Action::Snap => &[X],
            Action::Focus => &[LeftShift, C],
            Action::Pause => &[Escape, P],
            Action::Restart => &[R],
            Action::Rewind => &[Backspace, Q],
            Action::Overlay => &[F3, GraveAccent],
            Action::Mute => &[M],
            Action::Fullscreen => &[F11],
        };
        codes.iter().map(|&code| Key(code)).collect()
    }

    fn spares() -> impl Iterator<Item = Self> {
        Key::all()
    }

    fn label(self) -> &'static str {
        self.name()
    }
}

impl Bindable for PadButton {
    const NOUN: &'static str = "button";
    const PAUSE: Self = PadButton::Start;

    fn defaults(action: Action) -> Vec<Self> {
        use PadButton::*;
        match action {
            Action::Up => vec![Up],
            Action::Down => vec![Down],
            Action::Left => vec![Left],
            Action::Right => vec![Right],
            Action::Fire => vec![South, RightTrigger],
            Action::Snap => vec![East, West],
            Action::Focus => vec![RightBumper, LeftTrigger],
            Action::Pause => vec![Start],
            Action::Restart => vec![North],
            Action::Rewind => vec![LeftBumper],
            Action::Overlay => vec![Select],
            Action::Mute | Action::Fullscreen => vec![],
        }
    }

    fn spares() -> impl Iterator<Item = Self> {
        PadButton::ALL.into_iter()
    }

    fn label(self) -> &'static str {
        self.name()
    }
}

/// One device's bindings, indexed by action.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Table<T>([Vec<T>; Action::ALL.len()]);

impl<T: Bindable> Table<T> {
    fn defaults() -> Self {
        Self(Action::ALL.map(T::defaults))
    }

    fn from_lists(lists: &[(Action, Vec<T>)], problems: &mut Vec<(Action, String)>) -> Self {
        let mut table = Self::defaults();
        let mut granted = Vec::new();
        for (action, wanted) in lists {
            let before = table.clone();
            if let Err(problem) = table.set(*action, wanted) {
                problems.push((*action, problem));
                continue;
            }
            for &control in wanted {
                let loser = before.owner(control).filter(|o| o != action && granted.contains(o));
                let clash = || format!("{} is also bound to {}", control.label(), action.name());
                problems.extend(loser.map(|loser| (loser, clash())));
            }
            granted.push(*action);
        }
        table.repair(problems);
        table
    }

    fn of(&self, action: Action) -> &[T] {
        &self.0[action as usize]
    }

    fn owner(&self, control: T) -> Option<Action> {
        Action::ALL.into_iter().find(|&action| self.of(action).contains(&control))
    }

    /// The game can't be played without these. The rest can be reached through the menus.
    fn is_essential(action: Action) -> bool {
        use Action::*;
        matches!(action, Up | Down | Left | Right | Fire | Snap | Focus | Pause)
    }

    fn can_spare(&self, action: Action, control: T) -> bool {
        control != T::PAUSE && (self.of(action).len() > 1 || !Self::is_essential(action))
    }

    fn remove(&mut self, control: T) {
        self.0.iter_mut().for_each(|bound| bound.retain(|&other| other != control));
    }

    fn set(&mut self, action: Action, wanted: &[T]) -> Result<(), String> {
        let mut controls = Vec::from_iter((action == Action::Pause).then_some(T::PAUSE));
        for &control in wanted {
            if control == T::PAUSE && action != Action::Pause {
                return Err(format!("{} always pauses", control.label()));
            }
            if !controls.contains(&control) {
                controls.push(control);
            }
        }
        if controls.len() > SLOTS {
            return Err(format!("an action takes {SLOTS} {}s at most", T::NOUN));
        }
        if controls.is_empty() && Self::is_essential(action) {
            return Err(format!("the game can't be played without a {} for it", T::NOUN));
        }
        controls.iter().for_each(|&control| self.remove(control));
        self.0[action as usize] = controls;
        Ok(())
    }

    /// Finds something for each essential action that has been left with nothing.
    fn repair(&mut self, problems: &mut Vec<(Action, String)>) {
        for action in Action::ALL {
            if !self.of(action).is_empty() || !Self::is_essential(action) {
                continue;
            }
            let candidates = || T::defaults(action).into_iter().chain(T::spares());
            let free = candidates().find(|&control| self.owner(control).is_none());
            let spare = || candidates().find(|&c| self.owner(c).is_some_and(|owner| self.can_spare(owner, c)));
            if let Some(control) = free.or_else(spare) {
                self.remove(control);
                self.0[action as usize].push(control);
                let (noun, label) = (T::NOUN, control.label());
                problems.push((action, format!("another action has its {noun}; using {label}")));
            }
        }
    }

    fn rebind(&mut self, action: Action, slot: usize, control: T) -> Rebound {
        let replaced = self.of(action).get(slot).copied();
        if replaced == Some(T::PAUSE) && control != T::PAUSE {
            return Rebound::NeededBy(Action::Pause);
        }
        let outcome = match (self.owner(control), replaced) {
            (Some(owner), _) if owner == action => return Rebound::Freely,
            (None, _) => Rebound::Freely,
            (Some(_), _) if control == T::PAUSE => return Rebound::NeededBy(Action::Pause),
            (Some(owner), Some(replaced)) if self.of(owner).len() == 1 => {
                self.0[owner as usize] = vec![replaced];
                Rebound::SwappedWith(owner)
            }
            (Some(owner), _) if self.can_spare(owner, control) => {
                self.remove(control);
                Rebound::TakenFrom(owner)
            }
            (Some(owner), _) => return Rebound::NeededBy(owner),
        };
        let bound = &mut self.0[action as usize];
        match bound.get_mut(slot.min(SLOTS - 1)) {
            Some(place) => *place = control,
            None => bound.push(control),
        }
        outcome
    }

    fn unbind(&mut self, control: T) -> bool {
        let spared = self.owner(control).is_some_and(|owner| self.can_spare(owner, control));
        if spared {
            self.remove(control);
        }
        spared
    }
}
