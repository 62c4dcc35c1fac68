//! How each runtime's server is started.

use std::{
    ffi::{OsStr, OsString},
    fs, io,
    path::{Path, PathBuf},
};

use crate::run::{Launch, job::Job};

macro_rules! sources {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!($folder, "/", $name)))),+]
    };
}

/// The JVM runner's source files, by name. [`Warm::Jvm`] needs them compiled.
pub const JVM_RUNNER_SOURCES: &[(&str, &str)] = sources![
    "jvm":
    "Case.java",
    "ClassFile.java",
    "Policy.java",
    "Program.java",
    "Server.java",
    "StandardInput.java",
    "StandardOutput.java",
    "Unsupported.java"
];

/// The source of the runner that is linked into compiled programs.
pub const NATIVE_RUNNER_SOURCE: &str = include_str!("native/server.c");

const PYTHON_SOURCES: &[(&str, &str)] = sources!["python": "server.py", "survey.py"];

const NODE_SOURCES: &[(&str, &str)] =
    sources!["node": "server.cjs", "case.cjs", "facades.cjs", "program.cjs"];

/// How a program is run warm. The runtime is the launch's `program`, and `options` are its flags.
/// The launch's own `arguments` must name the same script, or the main class or its jar: whatever
/// follows it there is handed to the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warm {
    /// The program has [`NATIVE_RUNNER_SOURCE`] in it.
    Native,
    Python {
        options: Vec<OsString>,
        script: PathBuf,
    },
    Jvm {
        /// Without the class path.
        options: Vec<OsString>,
        /// The folder that [`JVM_RUNNER_SOURCES`] were compiled into.
        runner: PathBuf,
        /// The program's own classes first, then its language's library.
        class_path: Vec<PathBuf>,
        main_class: String,
    },
    Node {
        options: Vec<OsString>,
        script: PathBuf,
    },
}

impl Warm {
    /// The arguments of `launch` that are for the program and not for its runtime, or `None` if
    /// it cannot run warm here.
    pub(super) fn arguments<'a>(&self, launch: &'a Launch) -> Option<&'a [OsString]> {
        let after = |name: &OsStr| {
            let index = launch.arguments.iter().position(|argument| argument == name)?;
            launch.arguments.get(index + 1..)
        };
        match self {
            Self::Native => Some(&launch.arguments),
            Self::Python { script, .. } | Self::Node { script, .. } => after(script.as_ref()),
            Self::Jvm { main_class, .. } => {
                after(main_class.as_ref()).or_else(|| after("-jar".as_ref())?.get(1..))
            }
        }
    }

    /// Writes the server into `folder`, and makes `job` start it.
    pub(super) fn install(
        &self,
        folder: &Path,
        channel: [&Path; 2],
        job: &mut Job,
    ) -> io::Result<()> {
        let channel = channel.map(OsString::from);
        let scripted =
            |options: &[OsString], sources: &[(&str, &str)], script: &Path| -> io::Result<_> {
                for (name, text) in sources {
                    fs::write(folder.join(name), text)?;
                }
                Ok([options, &[folder.join(sources[0].0).into()], &channel, &[script.into()]]
                    .concat())
            };
        match self {
            Self::Native => job
                .environment
                .extend(["BANRYE_ORDERS".into(), "BANRYE_REPLIES".into()].into_iter().zip(channel)),
            Self::Python { options, script } => {
                job.arguments = scripted(options, PYTHON_SOURCES, script)?
            }
            Self::Node { options, script } => {
                job.arguments = scripted(options, NODE_SOURCES, script)?
            }
            Self::Jvm { options, runner, class_path, main_class } => {
                job.arguments = options.clone();
                job.arguments.extend(JVM_OPTIONS.map(OsString::from));
                job.arguments.extend(["-cp".into(), runner.into(), "banrye.Server".into()]);
                job.arguments.extend(channel.into_iter().chain([main_class.into()]));
                job.arguments.extend(class_path.iter().map(OsString::from));
            }
        }
        Ok(())
    }
}

const JVM_OPTIONS: [&str; 2] = [
    // Code that has grown hot would throw exceptions without their messages.
    "-XX:-OmitStackTraceInFastThrow",
    // Small cases never repay the optimising compiler.
    "-XX:TieredStopAtLevel=1",
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_follows_the_main_class_or_its_jar_is_for_the_program() {
        let (runner, main_class) = (PathBuf::new(), "Main".to_owned());
        let warm = Warm::Jvm { options: vec![], runner, class_path: vec![], main_class };
        let arguments = |words: &str| {
            let launch = Launch::new("java").with_arguments(words.split(' '));
            warm.arguments(&launch).map(<[_]>::to_vec)
        };
        assert_eq!(arguments("-cp classes Main 7 Main").unwrap(), ["7", "Main"]);
        assert_eq!(arguments("-Xss8m -jar main.jar 7").unwrap(), ["7"]);
        assert_eq!(arguments("-cp classes Other"), None);
    }
}
