//! The constants of an ICPC package, which its programs and settings write as `{{name}}`.

use std::{collections::HashMap, sync::LazyLock};

use banrye_run::program::Source;
use regex_lite::{Captures, Regex};
use serde_json::Value;

/// A value of YAML as its author wrote it: a string has no quotes.
pub fn spelled(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Each value by its name, and each of its variants by `name.variant`.
#[derive(Default)]
pub struct Constants(HashMap<String, String>);

impl Constants {
    /// Reads what `problem.yaml` has under `constants`.
    pub fn new(table: &Value) -> Self {
        let mut values = HashMap::new();
        for (name, constant) in table.as_object().into_iter().flatten() {
            let value = spelled(constant.get("value").unwrap_or(constant));
            values.extend([(format!("{name}.value"), value.clone()), (name.clone(), value)]);
            for (variant, value) in constant.as_object().into_iter().flatten() {
                values.insert(format!("{name}.{variant}"), spelled(value));
            }
        }
        Self(values)
    }

    /// Braces around any other name stay, since they may be code, as in `int a[1][1] = {{x}}`.
    pub fn fill(&self, text: &str) -> String {
        static SEQUENCE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\{\{([\w.]+)\}\}").expect("a valid pattern"));
        let value = |found: &Captures| self.0.get(&found[1]).map_or(&found[0], |it| it).to_owned();
        SEQUENCE.replace_all(text, value).into_owned()
    }

    pub fn fill_program(&self, mut source: Source) -> Source {
        for text in source.companions.values_mut().chain([&mut source.text]) {
            *text = self.fill(text);
        }
        source
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_constant_is_named_alone_or_with_a_variant_and_other_braces_stay() {
        let constants = Constants::new(&json!({"n": 7, "k": {"value": 1.5, "tex": "1{,}5"}}));
        assert_eq!(
            constants.fill("{{n}} {{n.value}} {{k}} {{k.tex}} {{{n}}}"),
            "7 7 1.5 1{,}5 {7}"
        );
        let code = "int a[1][1] = {{x}}; {{n.tex}} {{ n }}";
        assert_eq!(constants.fill(code), code);
    }
}
