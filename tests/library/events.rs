//! Events.

use tidepool::{Event, Listener, Prefab, TimedOut, Waiting};

use crate::*;

async fn log_values(mut co: Co, mut listener: Listener<u32>) {
    while let Some(value) = co.receive(&mut listener).await {
        log_from(&mut co, value);
    }
    log_from(&mut co, "gone");
}

#[test]
fn each_listener_gets_every_value_sent_since_it_began() {
    let (mut game, event) = (Game::default(), Event::new());
    event.send(1);
    let (prompt, busy) = (event.listen(), event.listen());
    game.start("prompt", |co| log_values(co, prompt));
    game.start("busy", |co| async move {
        co.frames(5).await;
        log_values(co, busy).await;
    });
    run(&mut game, 1);
    assert_eq!((game.coroutines().next().unwrap().waiting, game.coroutine_stats().resumed), (Waiting::Event, 0));
    let clone = event.clone();
    event.send(2);
    drop(event);
    run(&mut game, 1);
    std::thread::spawn(move || clone.send(3)).join().unwrap();
    run(&mut game, 9);
    assert_eq!(logged(&game), "2@2 3@3 gone@3 2@5 3@5 gone@5");
}

#[test]
fn a_receive_that_runs_out_of_time_loses_nothing() {
    let (mut game, event) = (Game::default(), Event::new());
    let mut listener = event.listen();
    game.start("listener", |co| async move {
        assert_eq!(co.within(DT, co.receive(&mut listener)).await, Err(TimedOut));
        co.frames(3).await;
        log_values(co, listener).await;
    });
    run(&mut game, 1);
    event.send(7);
    run(&mut game, 1);
    assert_eq!(game.coroutine_stats().resumed, 0);
    run(&mut game, 9);
    assert_eq!(logged(&game), "7@4");
}

#[test]
fn a_listener_to_an_object_hears_its_release_hook_and_nothing_of_the_next_life() {
    #[derive(Clone)]
    struct Died(Event<u32>);
    const CRAB: Key<(Died,)> = Key::new("crab");

    for by_scope in [false, true] {
        let mut game = Game::default();
        let prefab = Prefab::new((Died(Event::new()),))
            .on_release(|game: &mut Game, crab| game.get::<Died>(crab).unwrap().0.send(5));
        game.register(CRAB, prefab).unwrap();
        let (level, crab) = (game.new_scope("level"), game.take_template(CRAB).unwrap());
        game.put_in(level, crab).unwrap();
        let listener = game.listen(crab, |died: &Died| &died.0).unwrap();
        game.start("mourner", |co| log_values(co, listener));
        assert!(if by_scope { game.end(level) } else { game.release(crab).is_ok() });
        assert!(game.listen(crab, |died: &Died| &died.0).is_none());
        game.take_template(CRAB).unwrap();
        game.release_all();
        run(&mut game, 1);
        assert_eq!(logged(&game), "5@1 gone@1");
    }
}

#[test]
fn an_ended_life_spares_a_later_listener_in_the_same_inbox() {
    let (mut game, event) = (Game::default(), Event::<u32>::new());
    let rock = game.world_mut().spawn((event.clone(),));
    drop(game.listen(rock, |event: &Event<u32>| event));
    let later = event.listen();
    game.end(rock);
    assert!(!later.is_closed());
}
