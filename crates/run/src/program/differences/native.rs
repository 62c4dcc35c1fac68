//! What the judge's GCC takes, and a newer GCC or Clang does not.

use std::{ffi::OsString, path::Path};

use banrye_base::{
    error::Result,
    messages::{Diagnostic, msg},
};
use regex_lite::Regex;

use crate::program::{build, language::Family, toolchain::Toolchain};

/// The flags that turn back into warnings what this compiler has made errors.
pub fn lenient_flags(family: Family, toolchain: &Toolchain) -> &'static [&'static str] {
    let is_gcc_since = |version| toolchain.is_gcc() && !toolchain.is_older_than(version);
    match family {
        Family::C if toolchain.is_clang() => &[
            "-Wno-unknown-warning-option",
            "-Wno-error=implicit-function-declaration",
            "-Wno-error=implicit-int",
            "-Wno-error=incompatible-function-pointer-types",
            "-Wno-error=incompatible-pointer-types",
            "-Wno-error=int-conversion",
            "-Wno-error=return-mismatch",
            "-Wno-error=return-type",
        ],
        Family::Cpp if toolchain.is_clang() => &[
            "-Wno-error=c++11-narrowing",
            "-Wno-error=non-pod-varargs",
            "-Wno-error=register",
            "-Wno-error=reserved-user-defined-literal",
        ],
        Family::C if is_gcc_since("14") => &["-fpermissive"],
        Family::Cpp if is_gcc_since("15") => &["-Wno-template-body"],
        _ => &[],
    }
}

/// The flags for a second attempt, if `refusal` may be for want of a header that the judge's
/// library includes by way of another. The list of such headers is written into `folder`.
pub fn supply_implied_headers(
    refusal: &str,
    family: Family,
    toolchain: &Toolchain,
    folder: &Path,
) -> Result<Option<[OsString; 2]>> {
    const NAME: &str = "implied.h";
    const UNKNOWN_NAME: [&str; 10] = [
        "declared",
        "does not name a",
        "incomplete",
        "is not a member",
        "no matching function",
        "no member named",
        "no template named",
        "no type named",
        "undefined template",
        "unknown type name",
    ];
    let includes_less =
        toolchain.is_clang() || toolchain.is_gcc() && !toolchain.is_older_than("12");
    let lacks_a_name = UNKNOWN_NAME.iter().any(|words| refusal.contains(words));
    if family != Family::Cpp || !includes_less || !lacks_a_name {
        return Ok(None);
    }
    // Each release of GCC's library includes less. Clang's is another library altogether.
    let release = toolchain.version().split('.').next().filter(|_| toolchain.is_gcc());
    let text = format!(
        "#define LIBRARY_RELEASE {}\n{}",
        release.unwrap_or("0"),
        include_str!("implied.h")
    );
    build::write(&folder.join(NAME), &text)?;
    Ok(Some(["-include".into(), NAME.into()]))
}

/// Why Clang's `refusal` of `file` says nothing of the judge's GCC. The two differ in too many ways
/// to list, so Clang is believed only where its first error is of a kind that both report.
pub fn doubt_refusal(refusal: &str, file: &str, toolchain: &Toolchain) -> Option<Diagnostic> {
    /// A name that begins with an underscore, or is in a namespace, may be GCC's own.
    const SHARED_ERRORS: &str = "^(expected |extraneous |missing terminating\
        |(use of undeclared identifier|unknown type name|no template named) '[^_]\
        |no member named '[^_]\\w*' in '|redefinition of '\\w+'$|'.*' file not found\
        |a type specifier is required|invalid operands|member reference|subscripted value\
        |too (few|many) arguments|no matching function for call to '[^_]|no viable overloaded)";
    /// Where these are on the line, the error may be for what only GCC or Linux has.
    const JUDGES_OWN: &str = r"\b(main\s*\(|_\w|u?int64_t|ulong|exp10|pow10|\w+_unlocked)";
    if !toolchain.is_clang() {
        return None;
    }
    let matches = |pattern, text| Regex::new(pattern).expect("the pattern is valid").is_match(text);
    let mut lines = refusal.lines();
    let (place, error) = lines.find_map(|line| line.split_once("error: "))?;
    let code = lines.next().unwrap_or_default();
    let is_syntax = error.starts_with("expected ");
    let is_shared = place.starts_with(file)
        && matches(SHARED_ERRORS, error)
        && (is_syntax || !matches(JUDGES_OWN, code));
    let is_unlinked = error.starts_with("linker command failed");
    let doubt = Diagnostic::new(msg!("doubt-clang", tool = toolchain.path()));
    (!is_shared && !is_unlinked).then(|| doubt.help(msg!("doubt-clang-help")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn doubted(banner: &str, error: &str, code: &str) -> bool {
        let refusal = format!("Main.cpp:3:5: error: {error}\n    3 | {code}\n");
        doubt_refusal(&refusal, "Main.cpp", &Toolchain::saying(banner)).is_some()
    }

    #[test]
    fn clang_is_believed_only_where_gcc_would_agree() {
        let clang = "Apple clang version 15.0.0";
        for (error, code) in [
            ("variable-sized object may not be initialized", "int v[k] = {0};"),
            ("no member named '_Find_first' in 'std::bitset<8>'", "bits._Find_first();"),
            ("a type specifier is required for all declarations", "main() {"),
            ("reference to 'data' is ambiguous", "data[0] = 1;"),
            ("no matching function for call to 'max'", "max(int64_t(1), 1L);"),
        ] {
            assert!(doubted(clang, error, code), "{error}");
            assert!(!doubted("g++ 12.2.0\nFree Software Foundation", error, code));
        }
        for (error, code) in [
            ("expected ';' after expression", "int main() { f() }"),
            ("use of undeclared identifier 'cnt'", "cnt++;"),
            ("no member named 'length' in 'std::vector<int>'", "v.length();"),
        ] {
            assert!(!doubted(clang, error, code), "{error}");
        }
    }
}
