//! Loads the Fluent files and formats messages from them.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{Argument, Locale, Message, particle};

macro_rules! areas {
    ($($area:literal),+ $(,)?) => {
        [$((include_str!(concat!("ko/", $area, ".ftl")), include_str!(concat!("en/", $area, ".ftl")))),+]
    };
}

/// Each area's Korean and English file.
const AREAS: &[(&str, &str)] = &areas![
    "audit",
    "check",
    "common",
    "cost",
    "everyday",
    "format",
    "function",
    "help",
    "hint",
    "judge",
    "library",
    "package",
    "problems",
    "program",
    "run",
    "statement",
];

fn files(locale: Locale) -> impl Iterator<Item = &'static str> {
    AREAS.iter().map(move |&(korean, english)| match locale {
        Locale::Ko => korean,
        Locale::En => english,
    })
}

fn load(locale: Locale) -> FluentBundle<FluentResource> {
    let language = locale.code().parse().expect("a locale's code is a language tag");
    let mut bundle = FluentBundle::new_concurrent(vec![language]);
    // Isolation marks show up as boxes in some terminals, and break a command that is copied.
    bundle.set_use_isolating(false);
    bundle
        .add_function("JOSA", |arguments, _| match arguments {
            [FluentValue::String(word), FluentValue::String(particle)] => {
                particle::attach(word, particle).into()
            }
            [FluentValue::Number(number), FluentValue::String(particle)] => {
                particle::attach(&number.as_string(), particle).into()
            }
            _ => FluentValue::Error,
        })
        .expect("the function is added once");
    for file in files(locale) {
        let resource = FluentResource::try_new(file.replace('\r', ""))
            .expect("the catalogues are valid Fluent");
        bundle.add_resource(resource).expect("no id is used twice");
    }
    bundle
}

pub(super) fn format(message: &Message, locale: Locale) -> String {
    static KOREAN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Locale::Ko));
    static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Locale::En));
    let bundle = match locale {
        Locale::Ko => &*KOREAN,
        Locale::En => &*ENGLISH,
    };
    let Some(pattern) = bundle.get_message(&message.id).and_then(|entry| entry.value()) else {
        return message.id.to_string();
    };
    let arguments: FluentArgs = message
        .arguments
        .iter()
        .map(|(name, argument)| (name.as_ref(), value(argument, locale)))
        .collect();
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
    text.into_owned()
}

fn value(argument: &Argument, locale: Locale) -> FluentValue<'_> {
    match argument {
        Argument::Text(text) => text.as_str().into(),
        // Fluent's numbers choose plurals, but they are floats and would round a large integer.
        Argument::Number(number) => {
            i32::try_from(*number).map_or_else(|_| number.to_string().into(), Into::into)
        }
        Argument::Diagnostic(diagnostic) => diagnostic.summary(locale).into(),
        Argument::Message(message) => message.text(locale).into(),
        Argument::Bilingual { korean, english } => match locale {
            Locale::Ko => korean.as_str().into(),
            Locale::En => english.as_str().into(),
        },
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use regex_lite::Regex;

    use super::*;
    use crate::messages::msg;

    /// Each entry's id, with the variables that it uses.
    fn entries(locale: Locale) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let token = Regex::new(r"(?m)^#.*|^([a-z][\w-]*) *=|\$([a-z]\w*)").unwrap();
        let mut entries = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for found in files(locale).flat_map(|file| token.captures_iter(file)) {
            if let Some(name) = found.get(1) {
                id = name.as_str();
                entries.entry(id).or_default();
            } else if let Some(variable) = found.get(2) {
                entries.entry(id).or_default().insert(variable.as_str());
            }
        }
        entries
    }

    /// Each use of `msg!` in the workspace: the id, and the source text of the call's arguments.
    fn uses() -> Vec<(String, String)> {
        let call = Regex::new(r#"msg!\(\s*"([\w-]+)""#).unwrap();
        let mut uses = Vec::new();
        for file in ignore::Walk::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).flatten() {
            if file.path().extension().is_some_and(|extension| extension == "rs") {
                let code = std::fs::read_to_string(file.path()).unwrap();
                for found in call.captures_iter(&code) {
                    let mut depth = 1;
                    let arguments =
                        code[found.get(0).unwrap().end()..].chars().take_while(|&character| {
                            depth += i32::from(character == '(') - i32::from(character == ')');
                            depth > 0
                        });
                    uses.push((found[1].to_owned(), arguments.collect()));
                }
            }
        }
        uses
    }

    #[test]
    fn neither_catalogue_lacks_an_entry_or_a_variable() {
        let (korean, english) = (entries(Locale::Ko), entries(Locale::En));
        let differing: BTreeSet<_> = korean
            .keys()
            .chain(english.keys())
            .filter(|id| korean.get(*id) != english.get(*id))
            .collect();
        assert!(differing.is_empty(), "{differing:?}");
        for locale in Locale::ALL {
            let bundle = load(locale);
            assert!(english.keys().all(|id| bundle.has_message(id)));
        }
    }

    #[test]
    fn the_code_gives_every_entry_its_variables() {
        let entries = entries(Locale::En);
        for (id, arguments) in uses() {
            let variables =
                entries.get(id.as_str()).unwrap_or_else(|| panic!("{id} is in no catalogue"));
            for variable in variables {
                assert!(arguments.contains(&format!("{variable} =")), "{id} needs {variable}");
            }
        }
    }

    #[test]
    fn every_entry_is_used() {
        let used: BTreeSet<_> = uses().into_iter().map(|(id, _)| id).collect();
        let unused: Vec<_> =
            entries(Locale::En).into_keys().filter(|id| !used.contains(*id)).collect();
        assert!(unused.is_empty(), "{unused:?}");
    }

    #[test]
    fn a_large_number_keeps_every_digit() {
        let message = msg!("too-large", path = "x", megabytes = i64::MAX);
        assert!(message.text(Locale::Ko).contains("9223372036854775807"));
    }
}
