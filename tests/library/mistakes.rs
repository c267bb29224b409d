//! Mistakes are named, with what was expected.

use tidepool::{PoolError, Stale};

use crate::*;

#[test]
fn strict_keys_name_the_near_miss() {
    let mut game = Game::default();
    game.set_strict(true);
    assert_eq!(
        game.take(BUBBLE, bubble(1)).unwrap_err().to_string(),
        r#"the pool has no key "bubble", nor any other: register it first"#
    );
    for name in ["eel", "crab", "bubble", "pearl", "urchin", "jellyfish"] {
        game.register_named(name, Prefab::new(bubble(0))).unwrap();
    }
    for (typo, meant) in [("buble", "bubble"), ("CRAB", "crab"), ("perl ", "pearl"), ("jelyfsih", "jellyfish")] {
        let errors = [
            game.take_named(typo, bubble(1)).unwrap_err(),
            game.take_batch(Key::new(typo), [bubble(1)]).unwrap_err(),
            game.take_template(typo).unwrap_err(),
            game.release_key(typo).unwrap_err(),
        ];
        let wanted = format!("the pool has no key {typo:?}; the nearest that it has: {meant:?}, ");
        assert!(errors.iter().all(|error| error.to_string().starts_with(&wanted)), "{errors:?}");
        assert!(panic_message(|| game.each_of(Key::<Bubble>::new(typo), |_, _, _| ())).starts_with(&wanted));
    }
    let huge = game.take_template(&"é".repeat(100_000)).unwrap_err();
    assert!(matches!(huge, PoolError::NotRegistered { nearest, .. } if nearest.len() == 5));
    assert_eq!(game.pool().keys().len(), 6);
}

#[test]
fn wrong_parts_name_the_right_ones() {
    const WRONG: Key<(u8,)> = Key::new("bubble");
    let wanted = r#"the key "bubble" is made of (library::Position, library::Age), not (u8,)"#;
    let mut game = game_with(Settings::default());
    assert_eq!(game.pool().keys().next().unwrap().parts, "(library::Position, library::Age)");
    assert_eq!(game.take_in_place(WRONG, |_| ()).unwrap_err().to_string(), wanted);
    assert_eq!(panic_message(|| game.each_of(WRONG, |_, _, _| ())), wanted);
    assert_eq!(game.take(WRONG, (1,)).unwrap_err().to_string(), wanted);
}

#[test]
fn the_dangling_handle_is_stale_and_not_foreign() {
    let mut game = game_with(Settings::default().prewarm(1));
    assert_eq!((game.release(Handle::DANGLING), game.release_batch(&[Handle::default()])), (Err(Stale), 1));
    assert_eq!(game.release_after(Handle::DANGLING, 1.0), Err(Stale));
    assert_eq!((game.pool().foreign_releases(), game.pool().name_of(Handle::DANGLING)), (0, None));
}
