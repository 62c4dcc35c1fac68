//! The executor that builds and runs real programs on this machine.

use std::{fs, path::PathBuf, sync::Arc, time::Instant};

use banrye_base::{
    cancel::Cancel,
    error::{Error, Result},
    messages::{Diagnostic, msg},
    verdict::{Ending, Resource, Run},
};
use parking_lot::RwLock;
use tracing::{debug, trace};

use super::{
    BuildOptions, Builder, Built, Call, Compilation, Convention, Crash, Executable, Execution,
    Executor, Inspection, Interactor, Mode, Program,
};
use crate::run::{Launch, Request, Runner, Warm, Warmed};

/// Runs and builds share the machine. A run whose time is in doubt has it to itself.
static MACHINE: RwLock<()> = RwLock::new(());

/// A compiled program that reads or prints more than this gains nothing from a fork, and only a fresh
/// process has its flushes counted.
const FORKED_BYTES: usize = 16 * 1024;

pub struct Worker {
    builder: Arc<Builder>,
    /// Started when the first program is run.
    runner: Option<Runner>,
    /// Runs interactors, whose files a solution must not see.
    partner: Option<Box<Self>>,
    cancel: Cancel,
    may_reuse_processes: bool,
}

impl Worker {
    pub fn new(builder: &Arc<Builder>, cancel: Cancel, may_reuse_processes: bool) -> Self {
        Self {
            builder: Arc::clone(builder),
            runner: None,
            partner: None,
            cancel,
            may_reuse_processes,
        }
    }

    fn built<'a>(&self, program: &'a Executable) -> Result<&'a Built> {
        let build = || {
            let Executable { source, effort, testlib, .. } = program;
            let options = BuildOptions {
                effort: *effort,
                testlib: testlib.clone(),
                cancel: self.cancel.clone(),
            };
            let (_turn, start) = (MACHINE.read(), Instant::now());
            match self.builder.build(source, &options) {
                // Another job may still want the program, so an interruption is not remembered.
                Err(Error::Interrupted) => Err(Error::Interrupted),
                built => {
                    let is_runnable = matches!(built, Ok(Built::Program(_)));
                    debug!(path = ?source.path, is_runnable, took = ?start.elapsed(), "built");
                    Ok(built)
                }
            }
        };
        program.built.get_or_try_init(build)?.as_ref().map_err(Error::clone)
    }

    fn runnable<'a>(&self, program: &'a Executable) -> Result<&'a Program> {
        match self.built(program)? {
            Built::Program(program) => Ok(program),
            Built::CompileError(words) => Err(Error::CannotJudge(
                Diagnostic::new(msg!("program-does-not-compile", path = program.path()))
                    .detail(words),
            )),
        }
    }

    fn runner(&mut self) -> Result<&mut Runner> {
        let runner = self.runner.take().map_or_else(Runner::new, Ok)?;
        Ok(self.runner.insert(runner))
    }

    /// The run of a reused process, or `None` if a fresh one has to make it.
    fn run_warm(&mut self, program: &Executable, request: &Request) -> Result<Option<Run>> {
        let (_turn, start) = (MACHINE.read(), Instant::now());
        Ok(match self.runner()?.run_warm(request)? {
            Warmed::Ran(run) => Some(run),
            Warmed::Unsure => (start.elapsed() >= request.limits.cpu)
                .then(|| Run::stopped(Resource::Cpu, start.elapsed())),
            Warmed::Unsupported(reason) => {
                program.go_cold(reason);
                None
            }
        })
    }

    /// How to start `call`, whose files are written, and the path of the last of those.
    fn launch(&mut self, program: &Executable, call: &Call) -> Result<(Launch, Option<PathBuf>)> {
        let mut launch = self.runnable(program)?.launch(call.stated);
        launch.arguments.extend_from_slice(call.arguments);
        let mut last_path = None;
        for (name, contents) in call.files {
            let path = self.runner()?.files().join(name);
            let (folder, is_nested) = (path.with_file_name(""), name.contains('/'));
            let made = if is_nested { fs::create_dir_all(&folder) } else { Ok(()) };
            made.and_then(|()| fs::write(&path, contents))
                .map_err(|cause| Error::writing(&path, &cause))?;
            launch.arguments.push(if is_nested { folder } else { path.clone() }.into());
            last_path = Some(path);
        }
        launch.arguments.extend_from_slice(call.last_arguments);
        if last_path.is_some() {
            // A warm runner has a scratch folder of its own.
            let files = self.runner()?.files();
            launch.access = launch.access.map(|access| access.writing([files]));
        }
        Ok((launch, last_path))
    }

    fn run_in_dialogue(
        &mut self,
        program: &Executable,
        interactor: &Interactor,
        call: &Call,
    ) -> Result<Execution> {
        let fresh = || Box::new(Self::new(&self.builder, Cancel::default(), false));
        let mut partner = self.partner.take().unwrap_or_else(fresh);
        partner.cancel = self.cancel.clone();
        let answer = interactor.answer_to(call.input);
        let files = interactor.files(call.input, &answer);
        let their_call = interactor.call(&files);
        let ((ours, _), (theirs, written)) =
            (self.launch(program, call)?, partner.launch(&interactor.program, &their_call)?);
        let (cancel, terms) = (self.cancel.clone(), interactor.terms(call.mode));
        let request =
            Request { abandon: &|| cancel.is_requested(), ..Request::new(&ours, &[], call.limits) };
        let (_turn, their_request) =
            (turn(call.mode), Request::new(&theirs, &[], their_call.limits));
        let mut run =
            self.runner()?.run_in_dialogue(&request, partner.runner()?, &their_request, terms)?;
        let written = written.and_then(|path| fs::read(path).ok()).unwrap_or_default();
        self.partner = Some(partner);
        // Without a checker, every solution that is accepted has the same output.
        run.stdout = if interactor.has_a_checker { written.clone() } else { b"accepted\n".into() };
        if let Some(dialogue) =
            run.dialogue.as_mut().filter(|_| interactor.convention == Convention::Icpc)
        {
            dialogue.interactor.stdout = written;
        }
        Ok(Execution { run, was_warm: false, last_file: Vec::new() })
    }

    fn run_fresh(&mut self, request: &Request, mode: Mode) -> Result<Run> {
        let _turn = turn(mode);
        if mode == Mode::Warm && self.may_reuse_processes {
            return self.runner()?.run_one_of_many(request);
        }
        self.runner()?.run(request)
    }
}

/// Holds the machine for one run: all of it, or a share.
fn turn(mode: Mode) -> impl Sized {
    ((mode == Mode::Alone).then(|| MACHINE.write()), (mode != Mode::Alone).then(|| MACHINE.read()))
}

impl Executor for Worker {
    fn build(&mut self, program: &Executable) -> Result<Compilation> {
        Ok(match self.built(program)? {
            Built::Program(program) => Compilation::Succeeded(program.notes()),
            Built::CompileError(words) => Compilation::Failed(words.clone()),
        })
    }

    fn run(&mut self, program: &Executable, call: &Call) -> Result<Execution> {
        if let Some(interactor) = &program.source.interactor {
            return self.run_in_dialogue(program, interactor, call);
        }
        let (launch, last_path) = self.launch(program, call)?;
        let cancel = self.cancel.clone();
        let abandon = &|| cancel.is_requested();
        let (input, limits) = (
            program.source.standard_input(call.input)?,
            program.source.with_room_to_print(call.limits),
        );
        let request = Request { launch: &launch, input: input.as_bytes(), limits, abandon };
        let may_be_warm = call.mode == Mode::Warm
            && self.may_reuse_processes
            && launch
                .warm
                .as_ref()
                .is_some_and(|warm| *warm != Warm::Native || input.len() <= FORKED_BYTES)
            && program.reason_to_run_cold().is_none();
        let warm_run = if may_be_warm { self.run_warm(program, &request)? } else { None };
        let warm_run = warm_run
            .filter(|run| launch.warm != Some(Warm::Native) || run.stdout.len() <= FORKED_BYTES);
        let was_warm = warm_run.is_some();
        let run = warm_run.map_or_else(|| self.run_fresh(&request, call.mode), Ok)?;
        let run = program.source.returned(run);
        let (path, bytes) = (program.path(), call.input.len());
        trace!(?path, bytes, was_warm, ending = ?run.ending, cpu = ?run.cpu, "ran");
        let last_file = last_path.and_then(|path| fs::read(path).ok()).unwrap_or_default();
        Ok(Execution { run, was_warm, last_file })
    }

    fn static_bytes(&mut self, program: &Executable) -> Result<u64> {
        Ok(self.runnable(program)?.0.static_bytes)
    }

    fn inspect(&mut self, program: &Executable, run: &Run) -> Result<Inspection> {
        let (language, program) = (&program.source.language, self.runnable(program)?);
        let crash = program.crash(run);
        let has_crashed = !run.succeeded() && !matches!(run.ending, Ending::Stopped(_));
        let may_never_have_started =
            has_crashed && run.stdout.is_empty() && (crash.line.is_none() || language.is_python());
        if may_never_have_started {
            let _turn = MACHINE.read();
            self.builder.proven_toolchain(language)?;
        }
        Ok(Inspection { crash, stderr: program.stderr(run), doubt: program.doubt(run) })
    }

    fn trace(&mut self, program: &Executable, run: &Run, call: &Call) -> Result<Crash> {
        if program.source.interactor.is_some() {
            return Ok(self.runnable(program)?.crash(run));
        }
        let input = program.source.standard_input(call.input)?;
        let (program, builder) = (self.runnable(program)?, Arc::clone(&self.builder));
        let _turn = MACHINE.read();
        program.trace_crash(run, input.as_bytes(), call.stated, &builder, self.runner()?)
    }

    fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    fn set_cancel(&mut self, cancel: Cancel) {
        self.cancel = cancel;
    }

    fn fork(&self, cancel: Cancel) -> Box<dyn Executor> {
        Box::new(Self::new(&self.builder, cancel, self.may_reuse_processes))
    }
}
