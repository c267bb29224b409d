//! Gives the overlay its words from the game's catalogues.

use crate::game::locale::{self, FluentValue, tr};
use crate::overlay::Argument;

pub fn translate(id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
    let arguments = arguments.iter().map(|&(name, argument)| match argument {
        Argument::Count(count) => (name, FluentValue::from(count)),
        _ => (name, FluentValue::from(argument.to_string())),
    });
    Some(if arguments.len() == 0 { tr(id).to_owned() } else { locale::format(id, &arguments.collect()) })
}

#[cfg(test)]
mod tests {
    use macroquad::math::Rect;

    use super::*;
    use crate::overlay::{Input, Mode, Overlay};
    use crate::{Key, Prefab, Runtime, Settings, WhenFull};

    #[test]
    fn the_english_catalogue_says_what_the_overlay_has_built_in() {
        let (mut game, capped) = (Runtime::new(()), Settings::default().max_live(2));
        let (recycling, prewarmed) = (capped.when_full(WhenFull::RecycleOldest), Settings::default().prewarm(1));
        for (name, settings) in [("refusing", capped), ("recycling", recycling), ("growing", prewarmed)] {
            let key = Key::<(u8,)>::new(name);
            game.register(key, Prefab::new((0,)).settings(settings)).unwrap();
            let first = game.take(key, (0,)).unwrap();
            (0..2).for_each(|_| _ = game.release(first));
            (0..4).for_each(|_| _ = game.take(key, (0,)));
        }
        game.start("timer", async |co| co.wait(5.0).await);
        let texts = |translator| {
            let (mut overlay, mut texts) = (Overlay::new().with_controls(), Vec::new());
            overlay.set_translator(translator);
            for (mode, width) in [(Mode::Compact, 400.0), (Mode::Full, 400.0), (Mode::Full, 320.0)] {
                overlay.set_mode(mode);
                for _ in 0..4 {
                    overlay.lay_out(&game, Rect::new(0.0, 0.0, width, 720.0));
                    texts.extend(overlay.texts().map(|(text, _)| text.to_owned()));
                    overlay.input(Input::Key(macroquad::input::KeyCode::Key6));
                }
            }
            texts
        };
        let built_in = texts(None);
        assert!(built_in.iter().any(|text| text == "refusing hit its cap of 2 and refused 2 takes."), "{built_in:?}");
        assert_eq!(texts(Some(translate)), built_in);
    }
}
