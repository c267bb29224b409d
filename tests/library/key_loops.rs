//! The loop over one key, and reaching other objects from inside a loop.

use crate::*;

const TWIN: Key<Bubble> = Key::new("twin");
const DART: Key<(Position, Handle)> = Key::new("dart");
const MINE: Key<(Position,)> = Key::new("mine");

fn positions(game: &mut Game, key: Key<Bubble>) -> Vec<i32> {
    let mut found = Vec::new();
    game.each_of(key, |_, row, (position, _)| found.push((row.handle(), position.0)));
    found.sort();
    found.into_iter().map(|(_, x)| x).collect()
}

#[test]
fn it_visits_one_keys_live_objects_in_any_archetype() {
    let mut game = game_with(Settings::default().prewarm(70));
    assert!(positions(&mut game, TWIN).is_empty());
    game.world_mut().spawn(bubble(-1));
    let mut handles = Vec::new();
    for x in 0..300 {
        handles.push(take(&mut game, x));
        game.take(TWIN, bubble(-x)).unwrap();
    }
    handles.iter().step_by(5).for_each(|handle| game.world_mut().insert_one(handle.entity(), "burning").unwrap());
    let stays = |x: &i32| !(60..200).contains(x) && x % 7 != 3;
    game.each_of(BUBBLE, |pass, row, (position, _)| {
        assert_eq!(row.handle(), handles[position.0 as usize]);
        if !stays(&position.0) {
            pass.release(row.handle());
        }
    });
    assert_eq!(positions(&mut game, BUBBLE), (0..300).filter(stays).collect::<Vec<_>>());
    assert_eq!(positions(&mut game, TWIN).len(), 300);
}

#[test]
fn a_dart_homes_on_a_target_with_the_same_component() {
    let mut game = Game::default();
    let target = take(&mut game, 10);
    let dart = game.take(DART, (Position(0), target)).unwrap();
    let aimless = game.take(DART, (Position(0), Handle::DANGLING)).unwrap();
    let home = |game: &mut Game| {
        game.each_of(DART, |pass, row, (position, target)| match pass.others.get::<Position>(*target) {
            Some(goal) => position.0 += (goal.0 - position.0) / 2,
            None => pass.release(row.handle()),
        });
    };
    home(&mut game);
    assert_eq!((game.get::<Position>(dart).unwrap().0, game.is_live(aimless)), (5, false));
    game.release(target).unwrap();
    take(&mut game, 20);
    home(&mut game);
    assert!(!game.is_live(dart));
}

#[test]
fn splash_damage_loops_over_another_key() {
    let mut game = Game::default();
    [1, 4, 9].into_iter().for_each(|x| _ = take(&mut game, x));
    game.take(MINE, (Position(3),)).unwrap();
    game.each_of(MINE, |pass, _, (mine,)| {
        pass.others.each_of(BUBBLE, |row, (position, _)| {
            if (position.0 - mine.0).abs() <= 2 {
                pass.state.push(position.0.to_string());
                pass.release(row.handle());
            }
        });
    });
    assert_eq!((logged(&game), positions(&mut game, BUBBLE)), ("1 4".into(), vec![9]));

    // A bubble has all of a mine's parts, which is no conflict.
    game.each_of(BUBBLE, |pass, _, (position, _)| pass.others.each_of(MINE, |_, (mine,)| position.0 += mine.0));
    assert_eq!(positions(&mut game, BUBBLE), [12]);
}

#[test]
fn a_conflict_names_the_component() {
    let mut game = Game::default();
    let first = take(&mut game, 1);
    let twin = game.take(TWIN, bubble(2)).unwrap();
    for message in [
        panic_message(|| game.each_of(BUBBLE, |pass, _, _| _ = pass.others.get::<Position>(first))),
        panic_message(|| game.each_of(BUBBLE, |pass, _, _| _ = pass.others.get_mut::<Position>(twin))),
        panic_message(|| game.each_of(BUBBLE, |pass, _, _| pass.others.each_of(TWIN, |_, _| ()))),
        panic_message(|| game.each_mut::<&mut Position>(|pass, _, _| _ = pass.others.get::<Position>(twin))),
    ] {
        assert!(message.contains("library::Position"), "{message}");
    }
    // The panics left nothing borrowed, and a loop over a query holds only what it asks for.
    game.each_mut::<&mut Age>(|pass, _, age| age.0 = pass.others.get::<Position>(twin).unwrap().0 as u32);
    assert_eq!(*game.get::<Age>(first).unwrap(), Age(2));
}

#[test]
fn whether_an_inner_loop_panics_does_not_depend_on_what_is_live() {
    for twins in [None, Some(0), Some(1)] {
        let mut game = Game::default();
        take(&mut game, 1);
        if let Some(twins) = twins {
            game.register(TWIN, Prefab::new(bubble(0))).unwrap();
            (0..twins).for_each(|_| _ = game.take_template(TWIN).unwrap());
        }
        assert!(panics(|| game.each_of(BUBBLE, |pass, _, _| pass.others.each_of(TWIN, |_, _| ()))), "{twins:?}");
        assert!(panics(|| game.each_mut::<&Age>(|pass, _, _| pass.others.each_of(TWIN, |_, _| ()))), "{twins:?}");
        game.each_mut::<&Age>(|pass, _, _| pass.others.each_of(MINE, |_, _| ()));
    }
}

#[test]
fn a_key_among_many_of_one_shape_finds_its_own() {
    let mut game = Game::default();
    let keys = Vec::from_iter((0..100).map(|n| game.register_named(&n.to_string(), Prefab::new(bubble(0))).unwrap()));
    for x in 0..500 {
        let handle = game.take(keys[x as usize % 100], bubble(x)).unwrap();
        if x % 3 == 0 {
            game.world_mut().insert_one(handle.entity(), "burning").unwrap();
        }
    }
    for (first, key) in (0..).zip(keys) {
        assert_eq!(positions(&mut game, key), [0, 100, 200, 300, 400].map(|x| x + first));
    }
}
