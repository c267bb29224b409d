use std::pin::Pin;

use macroquad::input::KeyCode;
use macroquad::math::vec2;
use tidepool::overlay::Input;
use tidepool::{Co, Runtime, Settings};

use crate::harness::{Harness, SPARK};

#[test]
fn similar_siblings_share_a_row_under_their_parents_row() {
    let mut harness = Harness::new(Settings::default().prewarm(3));
    // Ended coroutines leave gaps, so that children come to be stored before their parents.
    let fillers: Vec<_> = (0..9).map(|_| harness.game.start("filler", async |co| co.wait(9.0).await).id()).collect();
    fillers.into_iter().for_each(|filler| assert!(harness.game.stop(filler)));
    let line = line!() + 5;
    for delay in [4.0, 2.0, 3.0] {
        let spark = harness.game.take(SPARK, (0.0,)).unwrap();
        let script = async move |co: Co<Runtime>| {
            for _ in 0..2 {
                co.start_child("twinkle", async move |co| co.wait(delay).await);
            }
            co.until(|_| false).await;
        };
        harness.game.start_in(spark, "glow", script).unwrap();
    }
    harness.frames(30);
    assert_eq!(harness.line("glow")[..5], ["glow", "×3", "spark", "condition", "0.5 s"]);
    assert_eq!(harness.line("twinkle"), ["twinkle", "×6", "spark", "1.50 s", "0.5 s", &format!("tree.rs:{line}")]);
    let [parent, child] = ["glow", "twinkle"].map(|name| harness.find(name).unwrap());
    assert!(child.x > parent.x && child.y > parent.y);
    harness.assert_shows("9 running");
}

fn nest(co: Co<Runtime>, left: u32) -> Pin<Box<dyn Future<Output = ()>>> {
    Box::pin(async move {
        co.next_frame().await;
        match left {
            0 => drop(co.start_child("innermost", async |co| co.wait(f32::INFINITY).await).await),
            _ => drop(co.start_child("link", move |co| nest(co, left - 1)).await),
        }
    })
}

#[test]
fn a_chain_of_ten_thousand_scrolls_to_its_end_by_wheel_drag_and_key() {
    let mut harness = Harness::new(Settings::default());
    harness.game.start("outermost", |co| nest(co, 10_000));
    (0..10_002).for_each(|_| harness.game.tick(0.01));
    harness.lay_out();
    let at = harness.find("outermost").unwrap().center();
    for _ in 0..51 {
        assert!(harness.overlay.input(Input::Wheel(at, -100.0)));
    }
    harness.lay_out();
    assert_eq!(harness.line("innermost")[1], "forever");

    harness.key(KeyCode::PageUp);
    assert!(harness.find("innermost").is_none());
    for input in [Input::Press(at), Input::Drag(at + vec2(0.0, 1e6)), Input::Release] {
        assert!(harness.overlay.input(input));
    }
    harness.assert_shows("outermost");
}

#[test]
fn thousands_are_read_over_several_frames_even_as_they_come_and_go() {
    let mut harness = Harness::new(Settings::default());
    let family = |game: &mut Runtime| {
        let parent = async |co: Co<Runtime>| _ = co.start_child("child", async |co| co.wait(99.0).await).await;
        game.start("parent", parent).id()
    };
    let mut parents: Vec<_> = (0..3_000).map(|_| family(&mut harness.game)).collect();
    for frame in 0..20 {
        parents.iter().skip(frame).step_by(7).for_each(|&parent| assert!(harness.game.stop(parent)));
        parents.iter_mut().skip(frame).step_by(7).for_each(|parent| *parent = family(&mut harness.game));
        harness.frames(1);
    }
    harness.frames(8);
    assert_eq!([harness.line("parent")[1], harness.line("child")[1]], ["×3,000", "×3,000"]);
}
