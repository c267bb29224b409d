//! One device's bindings, their defaults, and the rules that settle a clash.

use macroquad::input::KeyCode;

use super::action::Action;
use super::key::Key;
use super::pad::PadButton;
use crate::game::locale::tr;

/// How many keys, and how many buttons, one action can have.
pub const SLOTS: usize = 2;

/// The result of binding a key or button from the controls screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RebindOutcome {
    /// No other action had it.
    Bound,
    /// It was taken from this action, which can do without it.
    TakenFrom(Action),
    /// This action had no other and can't do without, so it got the replaced one in exchange.
    SwappedWith(Action),
    /// Nothing changed, because this action can't spare it.
    NeededBy(Action),
}

/// What keys and buttons have in common.
pub(super) trait Bindable: Copy + Eq + 'static {
    const NOUN: &'static str;
    /// The key or button that always pauses.
    const PAUSE: Self;
    fn defaults(action: Action) -> Vec<Self>;
    fn all() -> impl Iterator<Item = Self>;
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

    fn all() -> impl Iterator<Item = Self> {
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

    fn all() -> impl Iterator<Item = Self> {
        PadButton::ALL.into_iter()
    }

    fn label(self) -> &'static str {
        self.name()
    }
}

/// One device's bindings, indexed by action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Table<T>([Vec<T>; Action::ALL.len()]);

impl<T: Bindable> Table<T> {
    pub fn defaults() -> Self {
        Self(Action::ALL.map(T::defaults))
    }

    pub fn from_lists(lists: &[(Action, Vec<T>)], problems: &mut Vec<(Action, String)>) -> Self {
        let mut table = Self::defaults();
        let mut applied = Vec::new();
        for (action, wanted) in lists {
            let before = table.clone();
            if let Err(problem) = table.set(*action, wanted) {
                problems.push((*action, problem));
                continue;
            }
            for &control in wanted {
                let displaced = before.owner(control).filter(|o| o != action && applied.contains(o));
                let clash = || tr!("binding-clash", key = control.label(), action = action.name());
                problems.extend(displaced.map(|displaced| (displaced, clash())));
            }
            applied.push(*action);
        }
        table.repair(problems);
        table
    }

    pub fn map(&mut self, replace: impl Fn(T) -> T) {
        self.0.iter_mut().flatten().for_each(|control| *control = replace(*control));
    }

    pub fn of(&self, action: Action) -> &[T] {
        &self.0[action as usize]
    }

    pub fn owner(&self, control: T) -> Option<Action> {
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
                return Err(tr!("binding-pause", key = control.label()));
            }
            if !controls.contains(&control) {
                controls.push(control);
            }
        }
        if controls.len() > SLOTS {
            return Err(tr!("binding-too-many", count = SLOTS, kind = T::NOUN));
        }
        if controls.is_empty() && Self::is_essential(action) {
            return Err(tr!("binding-essential", kind = T::NOUN));
        }
        controls.iter().for_each(|&control| self.remove(control));
        self.0[action as usize] = controls;
        Ok(())
    }

    /// Gives a free key or button to each essential action that was left with none.
    fn repair(&mut self, problems: &mut Vec<(Action, String)>) {
        for action in Action::ALL {
            if !self.of(action).is_empty() || !Self::is_essential(action) {
                continue;
            }
            let candidates = || T::defaults(action).into_iter().chain(T::all());
            let free = candidates().find(|&control| self.owner(control).is_none());
            let spare = || candidates().find(|&c| self.owner(c).is_some_and(|owner| self.can_spare(owner, c)));
            if let Some(control) = free.or_else(spare) {
                self.remove(control);
                self.0[action as usize].push(control);

                problems.push((action, tr!("binding-replaced", kind = T::NOUN, key = control.label())));
            }
        }
    }

    pub fn rebind(&mut self, action: Action, slot: usize, control: T) -> RebindOutcome {
        let replaced = self.of(action).get(slot).copied();
        if replaced == Some(T::PAUSE) && control != T::PAUSE {
            return RebindOutcome::NeededBy(Action::Pause);
        }
        let outcome = match (self.owner(control), replaced) {
            (Some(owner), _) if owner == action => return RebindOutcome::Bound,
            (None, _) => RebindOutcome::Bound,
            (Some(_), _) if control == T::PAUSE => return RebindOutcome::NeededBy(Action::Pause),
            // Only an action that the game needs gets the old key: the player's finger will still go to it.
            (Some(owner), Some(replaced)) if !self.can_spare(owner, control) => {
                self.0[owner as usize] = vec![replaced];
                RebindOutcome::SwappedWith(owner)
            }
            (Some(owner), _) if self.can_spare(owner, control) => {
                self.remove(control);
                RebindOutcome::TakenFrom(owner)
            }
            (Some(owner), _) => return RebindOutcome::NeededBy(owner),
        };
        let bound = &mut self.0[action as usize];
        match bound.get_mut(slot.min(SLOTS - 1)) {
            Some(place) => *place = control,
            None => bound.push(control),
        }
        outcome
    }

    pub fn unbind(&mut self, control: T) -> bool {
        let spared = self.owner(control).is_some_and(|owner| self.can_spare(owner, control));
        if spared {
            self.remove(control);
        }
        spared
    }
}
