//! Every word that a player sees, from the Fluent catalogues in `assets/locales/`.

mod catalogue;
mod language;
pub mod names;
mod numbers;

pub use fluent_bundle::{FluentArgs, FluentValue};
pub use language::Language;
pub use numbers::grouped;

/// The message `id`, or its attribute as in `"play.help"`, in the current language. It must take no arguments.
pub fn tr(id: &str) -> &'static str {
    let plain = |language: Language| language.messages().plain(id);
    plain(Language::current()).or_else(|| plain(Language::ENGLISH)).unwrap_or(MISSING)
}

/// The message `id` with its arguments filled in. A number chooses a plural, and has its thousands set apart.
pub fn format(id: &str, arguments: &FluentArgs) -> String {
    let formatted = |language: Language| language.messages().format(id, arguments);
    formatted(Language::current()).or_else(|| formatted(Language::ENGLISH)).unwrap_or_else(|| MISSING.to_owned())
}

/// Shown for a message that no catalogue has. The tests fail on those.
pub const MISSING: &str = "???";

/// `tr!("silver-target", score = 500)` is [`format`] with named arguments.
macro_rules! tr_with_arguments {
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::game::locale::format(
            $id,
            &$crate::game::locale::FluentArgs::from_iter([$((stringify!($name), $crate::game::locale::FluentValue::from($value))),+]),
        )
    };
}
pub(crate) use tr_with_arguments as tr;
