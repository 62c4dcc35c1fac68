//! Zig as a C++ compiler, for those who have no other. It is Clang with other defaults.

use std::{ffi::OsString, path::Path};

use super::Toolchain;

/// Zig's first build compiles its whole C++ library, which it then keeps.
const FIRST_BUILD_SECONDS: u32 = 900;
/// Unless it is told otherwise, Zig traps on undefined behaviour in a build without optimisation,
/// and removes `assert` from one with it. The judge's compiler does neither.
const AS_THE_JUDGE: [&str; 2] = ["-fno-sanitize=undefined", "-UNDEBUG"];

pub(super) fn is_zig(tool: &Path) -> bool {
    tool.file_stem().is_some_and(|name| name == "zig" || name == "python-zig")
}

impl Toolchain {
    /// A `command` that is written for GCC, as this compiler takes it.
    pub(in crate::program) fn adapt(&self, mut command: Vec<OsString>) -> Vec<OsString> {
        if is_zig(&self.path) && command.first().is_some_and(|tool| self.path == *tool) {
            command.insert(1, "c++".into());
            // Zig cannot link glibc statically.
            command.retain(|word| word != "-static");
            command.extend(AS_THE_JUDGE.map(Into::into));
        }
        command
    }

    /// The time that one build may take, where other compilers get the `usual` seconds.
    pub(in crate::program) fn compile_seconds(&self, usual: u32) -> u32 {
        if is_zig(&self.path) { usual.max(FIRST_BUILD_SECONDS) } else { usual }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_zigs_command_is_rewritten() {
        let adapted = |tool: &str| {
            let toolchain = Toolchain { path: tool.into(), ..Toolchain::default() };
            toolchain.adapt([tool, "a.cpp", "-static"].map(Into::into).into()).join(" ".as_ref())
        };
        assert_eq!(adapted("bin/g++"), "bin/g++ a.cpp -static");
        assert_eq!(adapted("zig.exe"), "zig.exe c++ a.cpp -fno-sanitize=undefined -UNDEBUG");
    }
}
