//! One language's messages, parsed when they are first needed.

use std::sync::{OnceLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub(crate) struct Catalogue {
    pub(crate) code: &'static str,
    pub(crate) name: &'static str,
    pub(crate) right_to_left: bool,
    embedded: &'static str,
    pub(crate) supplied: OnceLock<String>,
    bundle: OnceLock<RwLock<FluentBundle<FluentResource>>>,
}

impl Catalogue {
    pub(crate) const fn new(
        code: &'static str,
        name: &'static str,
        right_to_left: bool,
        embedded: &'static str,
    ) -> Self {
        Self {
            code,
            name,
            right_to_left,
            embedded,
            supplied: OnceLock::new(),
            bundle: OnceLock::new(),
        }
    }

    pub(crate) fn source(&self) -> &str {
        self.supplied.get().map_or(self.embedded, String::as_str)
    }

    pub(crate) fn format(
        &self,
        id: &str,
        attribute: Option<&str>,
        arguments: &FluentArgs,
    ) -> Option<String> {
        let bundle = self.bundle().read().unwrap_or_else(PoisonError::into_inner);
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id} in {}: {errors:?}", self.code);
        Some(text)
    }

    pub(crate) fn add(&self, source: &str) -> Result<(), String> {
        let resource =
            FluentResource::try_new(source.into()).map_err(|(_, errors)| errors[0].to_string())?;
        let mut bundle = self.bundle().write().unwrap_or_else(PoisonError::into_inner);
        bundle.add_resource_overriding(resource);
        Ok(())
    }

    fn bundle(&self) -> &RwLock<FluentBundle<FluentResource>> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
            bundle.set_use_isolating(self.right_to_left);
            // The tests refuse a catalogue with mistakes.
            let resource = FluentResource::try_new(self.source().into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            let mark = bundle.get_message("language-decimal-mark").and_then(|it| it.value());
            if mark.is_some_and(|mark| bundle.format_pattern(mark, None, &mut Vec::new()) == ",") {
                bundle.set_formatter(Some(|value, _| match value {
                    FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
                    _ => None,
                }));
            }
            RwLock::new(bundle)
        })
    }
}
