//! An executor for unit tests, whose programs are closures and take no time.

use std::{collections::HashMap, path::PathBuf, sync::Arc, time::Duration};

use banrye_base::{
    cancel::Cancel,
    error::Result,
    messages::msg,
    verdict::{Ending, Resource, Run},
};
use parking_lot::Mutex;

use super::{
    Call, Compilation, Crash, Executable, Execution, Executor, Inspection, Languages, Mode, Source,
    settings::Settings,
};

type Behaviour = Arc<dyn Fn(&Call) -> Run + Send + Sync>;

/// Its clones share their programs and their log. A source that it did not make does not compile.
#[derive(Clone, Default)]
pub struct Fake {
    programs: Arc<Mutex<HashMap<PathBuf, Behaviour>>>,
    log: Arc<Mutex<Vec<(PathBuf, String)>>>,
    cancel: Cancel,
}

impl Fake {
    /// A Python source called `name`, whose runs are what `behaviour` returns.
    pub fn program(
        &self,
        name: &str,
        behaviour: impl Fn(&Call) -> Run + Send + Sync + 'static,
    ) -> Source {
        self.programs.lock().insert(name.into(), Arc::new(behaviour));
        Self::source(name)
    }

    pub fn source(name: &str) -> Source {
        let languages = Languages::with(Settings::default()).unwrap();
        let language = languages.named("python").unwrap().clone();
        Source::new(name, name, &language)
    }

    /// The inputs on which the program called `name` has run, in order.
    pub fn inputs_of(&self, name: &str) -> Vec<String> {
        let log = self.log.lock();
        log.iter().filter(|(path, _)| path == name).map(|(_, input)| input.clone()).collect()
    }
}

pub fn prints(output: impl ToString) -> Run {
    let stdout = (output.to_string() + "\n").into_bytes();
    Run { ending: Ending::Exited(0), stdout, ..Run::stopped(Resource::Cpu, Duration::ZERO) }
}

pub fn crashes(stderr: &str) -> Run {
    Run { ending: Ending::Exited(1), stderr: stderr.into(), ..prints("") }
}

pub fn hangs(call: &Call) -> Run {
    Run::stopped(Resource::Cpu, call.limits.cpu)
}

impl Executor for Fake {
    fn build(&mut self, program: &Executable) -> Result<Compilation> {
        Ok(if self.programs.lock().contains_key(program.path()) {
            Compilation::Succeeded(Vec::new())
        } else {
            Compilation::Failed("no such program".to_owned())
        })
    }

    fn run(&mut self, program: &Executable, call: &Call) -> Result<Execution> {
        self.cancel.check()?;
        self.log.lock().push((program.path().to_owned(), call.input.to_owned()));
        let is_cold = call.mode == Mode::Warm && program.reason_to_run_cold().is_some();
        let call = Call { mode: if is_cold { Mode::Fresh } else { call.mode }, ..*call };
        let behaviour = Arc::clone(&self.programs.lock()[program.path()]);
        let mut run = behaviour(&call);
        if run.cpu > call.limits.cpu {
            run = hangs(&call);
        }
        Ok(Execution { run, was_warm: call.mode == Mode::Warm, last_file: Vec::new() })
    }

    fn static_bytes(&mut self, _: &Executable) -> Result<u64> {
        Ok(0)
    }

    fn inspect(&mut self, _: &Executable, run: &Run) -> Result<Inspection> {
        let stderr = String::from_utf8_lossy(&run.stderr).into_owned();
        let crash = Crash { cause: msg!("verbatim", text = &stderr), line: None };
        Ok(Inspection { crash, stderr, doubt: None })
    }

    fn trace(&mut self, program: &Executable, run: &Run, _: &Call) -> Result<Crash> {
        Ok(self.inspect(program, run)?.crash)
    }

    fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    fn set_cancel(&mut self, cancel: Cancel) {
        self.cancel = cancel;
    }

    fn fork(&self, cancel: Cancel) -> Box<dyn Executor> {
        Box::new(Self { cancel, ..self.clone() })
    }
}
