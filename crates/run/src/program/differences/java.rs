//! Building for the judge's release of Java, with whichever JDK is here.

use std::ffi::OsString;

use crate::program::toolchain::Toolchain;

/// The standard that stands for the JDK's own release, whichever that is.
pub const LATEST: &str = "latest";

/// The number in a standard such as `java11`.
pub fn release(standard: &str) -> Option<&str> {
    standard.strip_prefix("java")
}

/// The flags that hold `javac` to `standard`, if it is newer than that.
pub fn release_flags(standard: &str, toolchain: &Toolchain) -> Vec<OsString> {
    let next = release(standard).and_then(|number| number.parse::<u32>().ok()?.checked_add(1));
    match next {
        Some(next) if !toolchain.is_older_than(&next.to_string()) => {
            vec!["--release".into(), (next - 1).to_string().into()]
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_newer_jdk_is_told_the_release() {
        let flags = |standard, jdk| release_flags(standard, &Toolchain::saying(jdk));
        assert_eq!(flags("java11", "17.0.2"), ["--release", "11"]);
        for (standard, jdk) in [("java8", "1.8.0_402"), ("java15", "11.0.2"), (LATEST, "21")] {
            assert!(flags(standard, jdk).is_empty(), "{standard} with {jdk}");
        }
    }
}
