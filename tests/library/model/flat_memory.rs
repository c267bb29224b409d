//! Random scripts, with every combinator and way of ending, run for a long time. Memory must stay flat.

use std::pin::Pin;

use allocation_counter::measure;
use futures_util::future::{join_all, select};
use proptest::collection::vec;
use proptest::prelude::*;
use tidepool::{Ease, Event, Handle, Runtime};

use crate::{BUBBLE, DT, bubble};

type Game = Runtime<Event>;
type Co = tidepool::Co<Game>;

/// Any that is long outlasts its script, so its timer must be taken back.
#[derive(Clone, Debug)]
enum Script {
    Wait(f32),
    Unscaled(f32),
    Frames(u32),
    Tween(f32),
    Interval(f32),
    Receive,
    Never,
    Hinder(f32),
    Pair(Combinator, Box<[Script; 2]>),
}

#[derive(Clone, Copy, Debug)]
enum Combinator {
    InARow,
    Race,
    RaceArray,
    Join,
    JoinVec,
    Within,
    Select,
    JoinAll,
    Child,
    Restart,
}

fn any_script() -> impl Strategy<Value = Script> {
    use Combinator::*;
    let seconds = || prop::sample::select(vec![0.0, 0.02, 0.05, 0.05, 7.0, 300.0, f32::INFINITY]);
    let leaf = prop_oneof![
        4 => seconds().prop_map(Script::Wait),
        1 => seconds().prop_map(Script::Unscaled),
        1 => prop_oneof![0..4_u32, Just(100_000)].prop_map(Script::Frames),
        1 => seconds().prop_map(Script::Tween),
        1 => seconds().prop_map(Script::Interval),
        1 => seconds().prop_map(Script::Hinder),
        1 => Just(Script::Receive),
        1 => Just(Script::Never),
    ];
    let all = vec![InARow, Race, RaceArray, Join, JoinVec, Within, Select, JoinAll, Child, Restart];
    leaf.prop_recursive(3, 8, 2, move |inner| {
        (prop::sample::select(all.clone()), [inner.clone(), inner])
            .prop_map(|(how, pair)| Script::Pair(how, pair.into()))
    })
}

fn play<'a>(co: &'a Co, script: &'a Script, me: Handle) -> Pin<Box<dyn Future<Output = ()> + 'a>> {
    let on_its_own = move |script: &Script| {
        let script = script.clone();
        async move |co: Co| play(&co, &script, me).await
    };
    Box::pin(async move {
        match *script {
            Script::Wait(seconds) => co.wait(seconds).await,
            Script::Unscaled(seconds) => co.wait_unscaled(seconds).await,
            Script::Frames(count) => co.frames(count).await,
            Script::Tween(seconds) => co.tween(seconds, Ease::Linear, |_, _| ()).await,
            Script::Interval(seconds) => _ = co.interval(seconds).tick().await,
            Script::Never => std::future::pending().await,
            Script::Receive => {
                let mut listener = None;
                co.until(|game| listener.replace(game.state().listen()).is_none()).await;
                co.receive(&mut listener.unwrap()).await;
            }
            Script::Hinder(seconds) => {
                let hinder = |game: &mut Game| {
                    let prey = game.take_in(me, BUBBLE, bubble(0)).unwrap();
                    game.pause_for(prey, seconds) && game.slow_for(prey, 0.5, seconds) && game.release(prey).is_ok()
                };
                co.until(hinder).await;
            }
            Script::Pair(how, ref pair) => {
                let (a, b) = (play(co, &pair[0], me), play(co, &pair[1], me));
                match how {
                    Combinator::InARow => (a.await, b.await).1,
                    Combinator::Race => _ = co.race((a, b)).await,
                    Combinator::RaceArray => _ = co.race([a, b]).await,
                    Combinator::Join => _ = co.join((a, b)).await,
                    Combinator::JoinVec => _ = co.join(vec![a, b]).await,
                    Combinator::Within => _ = (co.within(0.04, a).await, co.within(300.0, b).await),
                    Combinator::Select => _ = select(a, b).await,
                    Combinator::JoinAll => _ = join_all([a, b]).await,
                    Combinator::Child => _ = co.race((co.start_child("child", on_its_own(&pair[0])), b)).await,
                    Combinator::Restart => _ = (co.restart_in(me, "again", on_its_own(&pair[0])), b.await),
                }
            }
        }
    })
}

/// Takes an object whose script loops, and which is ended from outside in the given way, or else lives on.
fn round(game: &mut Game, script: &Script, way: usize) {
    let (level, script) = (game.new_scope("level"), script.clone());
    let me = game.take_in(level, BUBBLE, bubble(0)).unwrap();
    game.release_after(me, if way == 0 { 0.1 } else { 300.0 }).unwrap();
    let body = async move |co: Co| {
        loop {
            _ = co.within(0.06, play(&co, &script, me)).await;
            co.next_frame().await;
        }
    };
    let task = game.start_in(me, "script", body).unwrap();
    let tick = |game: &mut Game, ticks| {
        for tick in 0..ticks {
            (tick % 3 == 0).then(|| game.state().send(()));
            game.tick(DT);
        }
    };
    tick(game, 9);
    match way {
        1 => _ = game.stop(task.id()),
        2 => game.stop_scripts(),
        3 => _ = game.release(me),
        4 => _ = game.world_mut().despawn(me.entity()),
        5 => game.world_mut().clear(),
        6 => _ = game.pause_for(level, f32::INFINITY),
        // A leak that lasts only as long as its coroutine shows here.
        7 => {
            tick(game, 300);
            let grown = measure(|| tick(game, 2000)).bytes_current;
            assert!(grown < SLACK_BYTES, "a looping script took {grown} bytes more");
        }
        _ => {}
    }
    tick(game, 1);
    game.end(level);
}

/// What a script holds depends on where in its loop it is.
const SLACK_BYTES: i64 = 16_000;

proptest! {
    #![proptest_config(super::seeded(40))]

    #[test]
    fn memory_is_flat_once_the_counts_have_peaked(scripts in vec(any_script(), 1..4)) {
        let mut game = Game::default();
        let mut play_all = |times: usize, ways: usize| {
            for (script, way) in scripts.iter().flat_map(|it| (0..ways).map(move |way| (it, way))).cycle().take(times) {
                round(&mut game, script, way);
            }
        };
        play_all(8 * scripts.len(), 8);
        play_all(500, 7);
        prop_assert_eq!(measure(|| play_all(1000, 7)).bytes_current, 0);
    }
}
