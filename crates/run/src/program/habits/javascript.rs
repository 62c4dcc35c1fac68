//! ES modules, and code that expects the judge's Linux.

use banrye_base::{messages::msg, note::NoteKind};

use super::Prepared;
use crate::program::lexer::{Token, begins};

/// The extensions `.cjs` and `.mjs` settle how Node loads a file, whatever `package.json` lies
/// above it.
pub fn adapt(tokens: &[Token], system: &str, prepared: &mut Prepared) {
    if let Some(line) = module_syntax(tokens) {
        prepared.file = prepared.file.replace(".cjs", ".mjs");
        prepared.note(NoteKind::EsModule, msg!("note-es-module"), line);
    }
    if system == "linux" {
        return;
    }
    // An input is split at `os.EOL` in vain unless that is the judge's.
    let needs_newline = system == "windows" && tokens.iter().any(|token| token.text == "EOL");
    for (index, token) in tokens.iter().enumerate() {
        let is_member = index > 0 && tokens[index - 1].text == ".";
        if !is_member && begins(&tokens[index..], &["process", ".", "platform"]) {
            prepared.replace(token.start..tokens[index + 2].span().end, "'linux'");
        } else if needs_newline && !is_member && requires_os(&tokens[index..]) {
            let module = r#"Object.assign({}, require("os"), { EOL: "\n" })"#;
            prepared.replace(token.start..tokens[index + 3].span().end, module);
        }
    }
}

fn requires_os(tokens: &[Token]) -> bool {
    matches!(tokens, [_, _, name, end, ..] if begins(tokens, &["require", "("])
        && matches!(name.bare(), "os" | "node:os")
        && end.text == ")")
}

/// The first line that only a module may have.
fn module_syntax(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    let mut previous = "";
    for pair in tokens.windows(2) {
        match (pair[0].text, pair[1].text) {
            ("{" | "(" | "[", _) => depth += 1,
            ("}" | ")" | "]", _) => depth -= 1,
            ("import", "(") => {}
            ("import" | "export", _) if depth == 0 && previous != "." => return Some(pair[0].line),
            _ => {}
        }
        previous = pair[0].text;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::{
        habits::tests::{notes, prepared},
        language::Family,
        lexer,
    };

    #[test]
    fn only_module_syntax_makes_a_module() {
        let module = prepared("a.js", "\nimport fs from 'fs';\nfs.readFileSync(0);");
        assert_eq!(
            (module.file.as_str(), notes(&module)),
            ("Main.mjs", vec![(NoteKind::EsModule, 2)])
        );
        let script = "// import a from 'a'\nimport('fs'); a.export = { import: 1 };";
        assert_eq!(prepared("a.js", script).file, "Main.cjs");
    }

    #[test]
    fn a_platform_switch_takes_the_judges_branch_on_every_system() {
        let code = "read(process.platform === 'linux' ? '/dev/stdin' : 'input.txt')";
        let on = |system| {
            let mut prepared = Prepared::default();
            adapt(&lexer::tokens(code, Family::JavaScript), system, &mut prepared);
            prepared.apply_edits(code);
            prepared.text.replace(' ', "")
        };
        assert_eq!(on("linux"), code.replace(' ', ""));
        for system in ["macos", "windows"] {
            assert_eq!(on(system), "read('linux'==='linux'?'/dev/stdin':'input.txt')");
        }
    }
}
