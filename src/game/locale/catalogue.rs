//! One language's messages, parsed.

use std::collections::HashMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::numbers::grouped;

pub struct Messages {
    bundle: FluentBundle<FluentResource>,
    /// Those that take no arguments, ready to draw on every frame.
    plain: HashMap<String, String>,
}

impl Messages {
    /// A message that doesn't parse is left out, and so is shown in English. The tests fail on those.
    pub fn new(code: &str, source: &str) -> Self {
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest);
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        // The marks are for text that runs right to left, and the fonts lack them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as u64)),
            _ => None,
        }));
        bundle.add_resource_overriding(resource);

        let mut plain = HashMap::new();
        let ids = source.lines().filter_map(|line| Some(line.split_once('=')?.0.trim_end()));
        for (id, message) in ids.filter_map(|id| Some((id, bundle.get_message(id)?))) {
            let attributes = message.attributes().map(|it| (format!("{id}.{}", it.id()), it.value()));
            for (id, pattern) in message.value().map(|pattern| (id.to_owned(), pattern)).into_iter().chain(attributes) {
                let mut errors = Vec::new();
                let text = bundle.format_pattern(pattern, None, &mut errors);
                plain.extend(errors.is_empty().then(|| (id, text.into_owned())));
            }
        }
        Self { bundle, plain }
    }

    pub fn plain(&self, id: &str) -> Option<&str> {
        self.plain.get(id).map(String::as_str)
    }

    /// `None` if it is missing, or wants an argument that it wasn't given.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(id)?.value()?,
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}
