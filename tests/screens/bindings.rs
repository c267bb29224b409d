//! The rules that keep every action within reach.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tidepool::game::input::{Action, Bindings, Control, Key, PadButton, RebindOutcome, SLOTS};

fn key(name: &str) -> Key {
    Key::from_name(name).unwrap()
}

fn names(bindings: &Bindings, action: Action) -> Vec<&'static str> {
    bindings.keys(action).iter().map(|key| key.name()).collect()
}

#[test]
fn a_clash_takes_a_spare_key_and_swaps_an_only_one() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.rebind(Action::Snap, 1, Control::Key(key("Space"))), RebindOutcome::TakenFrom(Action::Fire));
    assert_eq!(bindings.rebind(Action::Snap, 0, Control::Key(key("Z"))), RebindOutcome::SwappedWith(Action::Fire));
    assert_eq!(names(&bindings, Action::Snap), ["Z", "Space"]);
    assert_eq!(names(&bindings, Action::Fire), ["X"]);
}

#[test]
fn an_only_key_is_not_given_up_for_nothing() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.rebind(Action::Mute, 1, Control::Key(key("X"))), RebindOutcome::NeededBy(Action::Snap));
    assert!(!bindings.unbind(Control::Key(key("X"))));
    assert_eq!(bindings, Bindings::default());
}

#[test]
fn a_file_may_swap_two_actions_and_defaults_give_way() {
    let lists = [(Action::Fire, vec![key("X")]), (Action::Snap, vec![key("Z"), key("W")])];
    let (bindings, problems) = Bindings::from_lists(&lists, &[]);
    assert_eq!(problems, []);
    assert_eq!(names(&bindings, Action::Fire), ["X"]);
    assert_eq!(names(&bindings, Action::Up), ["Up"]);
}

#[test]
fn a_clash_within_a_file_is_reported() {
    let (bindings, problems) =
        Bindings::from_lists(&[(Action::Fire, vec![key("K")]), (Action::Snap, vec![key("K")])], &[]);
    assert_eq!(problems[0], (Action::Fire, "K is also bound to snap".into()));
    assert_eq!(names(&bindings, Action::Fire), ["Z"]);
}

fn assert_valid(bindings: &Bindings) {
    for (index, action) in Action::ALL.into_iter().enumerate() {
        let (keys, buttons) = (bindings.keys(action), bindings.buttons(action));
        let least = usize::from(index <= Action::Pause as usize);
        assert!((least..=SLOTS).contains(&keys.len()) && (least..=SLOTS).contains(&buttons.len()), "{action:?}");
        let mut controls = keys.iter().map(|&key| Control::Key(key)).chain(buttons.iter().map(|&b| Control::Button(b)));
        assert!(controls.all(|control| bindings.action(control) == Some(action)), "{action:?} shares a control");
    }
    assert_eq!(bindings.action(Control::Key(key("Esc"))), Some(Action::Pause));
    assert_eq!(bindings.action(Control::Button(PadButton::Start)), Some(Action::Pause));
}

fn any_action() -> impl Strategy<Value = Action> {
    prop::sample::select(&Action::ALL[..])
}

/// Few keys, so that most choices clash.
fn any_key() -> impl Strategy<Value = Key> {
    prop::sample::select(&["Esc", "Enter", "Up", "W", "Z", "X", "Space", "P", "M", "R", "K"][..]).prop_map(key)
}

fn any_button() -> impl Strategy<Value = PadButton> {
    prop::sample::select(&PadButton::ALL[..])
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_rebinding_locks_the_player_out(
        edits in prop::collection::vec((any_action(), 0..=SLOTS, any_key(), any_button()), 0..60),
    ) {
        let mut bindings = Bindings::default();
        for (action, slot, key, button) in edits {
            for control in [Control::Key(key), Control::Button(button)] {
                if slot == SLOTS {
                    bindings.unbind(control);
                } else {
                    bindings.rebind(action, slot, control);
                }
            }
            assert_valid(&bindings);
        }
        // What is saved reads back the same.
        let keys = Action::ALL.map(|action| (action, bindings.keys(action).to_vec()));
        let buttons = Action::ALL.map(|action| (action, bindings.buttons(action).to_vec()));
        assert_eq!(Bindings::from_lists(&keys, &buttons), (bindings, Vec::new()));
    }

    #[test]
    fn no_settings_file_locks_the_player_out(
        keys in prop::collection::vec((any_action(), prop::collection::vec(any_key(), 0..4)), 0..16),
        buttons in prop::collection::vec((any_action(), prop::collection::vec(any_button(), 0..4)), 0..16),
    ) {
        assert_valid(&Bindings::from_lists(&keys, &buttons).0);
    }
}
