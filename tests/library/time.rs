//! Time adds up at any frame rate, and delays, stuns and slows can be read and changed.

use tidepool::{Ease, Slow};

use crate::*;

const RATES: [f32; 7] = [24.0, 30.0, 50.0, 60.0, 75.0, 144.0, 240.0];

/// Ways to spend 0.12 s.
async fn spend(co: &Co, way: u32) {
    let nap = |co: Co| async move { co.wait(0.12).await };
    match way {
        0 => co.wait(0.12).await,
        1 => co.wait_unscaled(0.12).await,
        2 => co.tween(0.12, Ease::Linear, |_, _| ()).await,
        3 => co.start_child("nap", nap).await.unwrap(),
        4 => _ = co.race((co.wait(9.0), co.wait(0.12))).await,
        5 => _ = co.join([co.wait(0.115), co.wait(0.12)]).await,
        _ => _ = co.within(0.12, co.wait(9.0)).await,
    }
}

#[test]
fn waits_and_tweens_in_a_row_take_the_sum_of_their_lengths() {
    // The last mixes them all.
    for (hertz, way) in RATES.into_iter().flat_map(|hertz| (0..8).map(move |way| (hertz, way))) {
        for jitter in [&[1.0][..], &[0.6, 1.9, 0.8, 1.0, 0.5]] {
            let mut game = Game::default();
            let task = game.start("row", move |co| async move {
                for step in 0..100 {
                    spend(&co, if way < 7 { way } else { step % 7 }).await;
                }
            });
            let mut ticks = jitter.iter().cycle().map(|share| share / hertz);
            while task.is_running() {
                game.tick(ticks.next().unwrap());
            }
            let late = game.time() - 12.0;
            assert!((-1e-4..f64::from(game.dt()) + 1e-4).contains(&late), "way {way} at {hertz} Hz: {late} s late");
        }
    }
}

async fn gun(mut co: Co, seconds: f32) {
    loop {
        co.wait(seconds).await;
        log_from(&mut co, seconds);
    }
}

#[test]
fn a_gun_fires_at_one_rate_on_every_monitor() {
    for hertz in RATES {
        let mut game = Game::default();
        [0.07, 0.5, 1.0].into_iter().for_each(|seconds| _ = game.start("gun", |co| gun(co, seconds)));
        (0..63 * hertz as u32).for_each(|_| game.tick(1.0 / hertz));
        let shots = ["0.07@", "0.5@", "1@"].map(|gun| game.state().iter().filter(|it| it.starts_with(gun)).count());
        assert_eq!(shots, [900, 126, 63], "at {hertz} Hz");
    }
}

#[test]
fn a_loop_of_0_3_s_is_18_ticks_each_time() {
    let mut game = Game::default();
    game.start("gun", |co| gun(co, 0.3));
    run(&mut game, 18 * 100_000);
    assert!(game.state().iter().zip(1..).all(|(shot, number)| *shot == format!("0.3@{}", 18 * number)));
    assert_eq!(game.state().len(), 100_000);
}

#[test]
fn a_long_frame_is_followed_by_no_burst() {
    let mut game = Game::default();
    game.start("gun", |co| gun(co, 0.25));
    run(&mut game, 1);
    game.tick(30.0);
    run(&mut game, 30);
    assert_eq!(logged(&game), "0.25@2 0.25@16 0.25@31");
}

#[test]
fn waits_shorter_than_a_tick_each_yield_and_build_up_no_debt() {
    let mut game = Game::default();
    game.start("hasty", |co| async move {
        for _ in 0..100 {
            co.wait(0.001).await;
        }
        gun(co, 0.5).await;
    });
    run(&mut game, 130);
    assert_eq!(logged(&game), "0.5@129");
}

#[test]
fn a_tween_of_no_length_lands_at_once_and_still_yields() {
    for seconds in [0.0, -1.0, f32::NAN] {
        let mut game = Game::default();
        let task = game.start("tween", move |co| async move { co.tween(seconds, Ease::OutBack, log).await });
        assert_eq!((logged(&game).as_str(), task.is_running()), ("1@0", true));
        run(&mut game, 1);
        assert_eq!((logged(&game).as_str(), task.is_running()), ("1@0", false));
    }
}

#[test]
fn a_restart_takes_a_value_over_for_good() {
    let mut game = Game::default();
    let [crab, other] = [1, 2].map(|x| take(&mut game, x));
    let slide = |crab, to: f32, seconds| {
        async move |co: Co| {
            co.tween(seconds, Ease::Linear, |game, t| game.get_mut::<Position>(crab).unwrap().0 = (to * t) as i32).await
        }
    };
    let spared = [game.start_in(other, "slide", sleep_for_ever), game.start_in(crab, "nap", sleep_for_ever)];
    game.restart_in(crab, "slide", slide(crab, 100.0, 2.0)).unwrap();
    game.start("later", move |co| async move { co.restart_in(crab, "slide", slide(crab, -7.0, 0.5)).map(drop) });
    run(&mut game, 90);
    assert_eq!(game.get::<Position>(crab).unwrap().0, -7);
    assert!(spared.into_iter().all(|task| task.unwrap().is_running()));
}

#[test]
fn a_delay_can_be_read_and_called_off() {
    for pooled in [true, false] {
        let mut game = Game::default();
        let bomb = if pooled { take(&mut game, 1).entity() } else { game.world_mut().spawn(()) };
        assert_eq!((game.time_to_release(bomb), game.cancel_release(bomb)), (None, false));
        [3.0, 2.0, 4.0].into_iter().for_each(|seconds| game.release_after(bomb, seconds).unwrap());
        game.set_time_scale_of(bomb, 0.5);
        game.tick(1.0);
        assert_eq!(game.time_to_release(bomb), Some(1.5));
        assert!(game.cancel_release(bomb));
        game.tick(99.0);
        assert_eq!((game.is_live(bomb), game.time_to_release(bomb)), (true, None));
        game.release_after(bomb, f32::INFINITY).unwrap();
        assert_eq!(game.time_to_release(bomb), Some(f32::INFINITY));
    }
}

#[test]
fn slows_multiply_and_each_ends_by_itself() {
    let mut game = Game::default();
    let crab = take(&mut game, 1);
    game.set_time_scale_of(crab, 2.0);
    [(0.5, 3.0), (0.0, 1.0), (0.25, 2.0)]
        .into_iter()
        .for_each(|(scale, seconds)| _ = game.slow_for(crab, scale, seconds));
    let scales = [0.0, 1.0, 1.0, 1.0].map(|dt| (game.tick(dt), game.time_scales().of(crab)).1);
    assert_eq!(scales, [0.0, 0.25, 1.0, 2.0]);
}

#[test]
fn a_stun_or_a_slow_is_no_script_and_keeps_the_time_around_it() {
    let mut game = Game::default();
    let (level, crab) = (game.new_scope("level"), take(&mut game, 1));
    game.pause_for(crab, 2.0);
    game.slow_for(crab, 0.5, 3.0);
    game.put_in(level, crab).unwrap();
    game.stop_scripts();
    game.stop_scripts_in(level);
    game.resume(crab);
    game.pause(level);
    game.tick(9.0);
    game.resume(level);
    game.tick(1.5);
    assert_eq!((game.is_paused(crab), game.time_to_resume(crab)), (true, Some(0.5)));
    assert_eq!(game.slows(crab), [Slow { scale: 0.5, seconds_left: 1.5 }]);
    assert_eq!(
        (game.cancel_pause_for(crab), game.cancel_pause_for(crab), game.time_scale_of(crab)),
        (true, false, 0.5)
    );
}

#[test]
fn delays_stuns_and_slows_that_are_saved_and_restored_end_in_the_same_ticks() {
    let history = |game: &mut Game, crab| {
        Vec::from_iter((0..300).map(|_| (game.tick(DT), game.is_live(crab), game.time_scale_of(crab))))
    };
    for saved_after in 0..120 {
        let (mut game, mut loaded) = (Game::default(), Game::default());
        let (crab, copy) = (take(&mut game, 1), take(&mut loaded, 1));
        game.release_after(crab, 2.1).unwrap();
        game.pause_for(crab, 0.3);
        game.slow_for(crab, 0.3, 1.0);
        game.slow_for(crab, 0.7, 1.57);
        run(&mut game, saved_after);
        loaded.release_after(copy, game.time_to_release(crab).unwrap()).unwrap();
        game.time_to_resume(crab).map(|seconds| loaded.pause_for(copy, seconds));
        game.slows(crab).into_iter().for_each(|slow| _ = loaded.slow_for(copy, slow.scale, slow.seconds_left));
        assert_eq!(history(&mut loaded, copy), history(&mut game, crab), "saved after {saved_after} ticks");
    }
}

#[test]
fn an_infinite_time_scale_does_not_use_up_the_clock() {
    let mut game = Game::default();
    let scope = game.new_scope("hurried");
    game.set_time_scale(f32::INFINITY);
    game.set_time_scale_of(scope, f32::INFINITY);
    run(&mut game, 60_000);
    game.set_time_scale(1.0);
    game.set_time_scale_of(scope, 1.0);
    game.start("gun", |co| gun(co, 0.3));
    game.start_in(scope, "gun", |co| gun(co, 0.25)).unwrap();
    run(&mut game, 18);
    assert_eq!(logged(&game), "0.25@60015 0.3@60018");
}
