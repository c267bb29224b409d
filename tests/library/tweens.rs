//! Tweens, easing, and the other ways to use time.

use tidepool::Ease;

use crate::*;

#[test]
fn a_tween_goes_from_0_to_exactly_1_with_the_wait_of_its_length() {
    let mut game = Runtime::new(Vec::new());
    let task =
        game.start("tween", |co| async move { co.tween(0.3, Ease::Linear, |game, t| game.state_mut().push(t)).await });
    run(&mut game, 18);
    assert_eq!((task.is_running(), game.state().len(), game.state()[0], game.state()[18]), (false, 19, 0.0, 1.0));
    assert!((game.state()[9] - 0.5).abs() < 1e-6);
}

#[test]
fn a_stopped_coroutine_takes_no_step_of_a_tween() {
    let mut game = Game::default();
    game.start("quitter", |mut co| async move {
        co.with(|game| game.stop_scripts());
        co.tween(1.0, Ease::Linear, log).await;
    });
    assert_eq!(logged(&game), "");
}

#[test]
fn dt_and_tweens_follow_the_scope_and_the_unscaled_forms_do_not() {
    let mut game = Game::default();
    let scope = game.new_scope("slow");
    game.set_time_scale_of(scope, 0.5);
    game.set_time_scale(0.5);
    let body = |mut co: Co| async move {
        co.tween(0.5, Ease::Linear, log).await;
        co.tween_unscaled(2.0, Ease::InQuad, log).await;
        let periods = co.interval_unscaled(0.25).tick().await;
        let times = (periods, co.dt(), co.dt_unscaled());
        log_debug(&mut co, times);
    };
    game.start_in(scope, "tweens", body).unwrap();
    (0..6).for_each(|_| game.tick(1.0));
    assert_eq!(logged(&game), "0@0 0.5@1 1@2 0@2 0.25@3 1@4 (4, 0.25, 1.0)@5");
}

#[test]
fn every_curve_is_unbroken_from_0_to_1() {
    use Ease::*;
    let halfway = [0.5, 0.25, 0.75, 0.5, 0.125, 0.875, 0.5, -0.0877, 1.0877, 0.7656];
    let curves = [Linear, InQuad, OutQuad, InOutQuad, InCubic, OutCubic, InOutCubic, InBack, OutBack, OutBounce];
    for (ease, halfway) in curves.into_iter().zip(halfway) {
        assert_eq!([f32::NAN, -1.0, 0.0, 1.0, 2.0].map(|t| ease.apply(t)), [0.0, 0.0, 0.0, 1.0, 1.0]);
        assert!((ease.apply(0.5) - halfway).abs() < 1e-4, "{ease:?}");
        let at = |step: u32| ease.apply(step as f32 / 1000.0);
        assert!((0..1000).all(|step| (at(step + 1) - at(step)).abs() < 0.006), "{ease:?}");
    }
}
