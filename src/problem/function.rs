//! A problem whose solution is a function: how to tell, and what the files around it say of it.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
    note::{Note, NoteKind},
    text,
    value::Value,
    verdict::{Allowances, StatedLimits},
};
use banrye_builtin::{Facts, Problem};
use banrye_format::{
    function::{
        Binding, Example, Interface, Parameter, Signature, Type, Variation, readme, readme::Readme,
    },
    statement::Reading,
};
use banrye_run::program::{Declaration, Source, cache, cache::Cache};

use super::{
    Catalogue, Entry, FormatFile, Generator, Part, Spec, Supplier, Test, TestInput,
    kept::KeptReference,
    repository::{FunctionJudge, function_judge},
    solutions,
    statement::{Stated, StatementFile},
};

/// Begins the id of a problem on Programmers, whose numbers overlap BOJ's.
const PROGRAMMERS: &str = "programmers/";
/// How many independent references must agree on an input that nothing has validated.
const QUORUM: usize = 2;
/// Statements on Programmers with lower numbers may write a string without its quotes.
const FIRST_WITH_QUOTES: u32 = 20_000;
/// Where there are efficiency tests, a solution that takes longer than this at the bounds is a suspect.
pub const EFFICIENT: Duration = Duration::from_secs(3);
/// The cache's folder for the examples, written out as tests.
const AREA: &str = "examples";

/// Programmers states no limits, and stops a solution in any language after ten seconds.
pub fn limits() -> StatedLimits {
    StatedLimits::new(10, 2048).allowing(Allowances::NONE)
}

/// What a [`Spec`] has besides, if its solution is a function.
#[derive(Clone)]
pub struct Function {
    pub interface: Arc<Interface>,
    /// Whether an example's result may be a string of digits, though it looks like a number.
    pub may_lack_quotes: bool,
    variation: Option<Arc<Variation>>,
    /// Keeps the examples' files in the cache.
    _examples: Option<Arc<cache::Entry>>,
}

/// Such as `programmers/42586`.
pub fn id(number: u32) -> String {
    format!("{PROGRAMMERS}{number}")
}

/// The problem with this number on Programmers.
pub fn entry(number: u32) -> Entry {
    banrye_builtin::find(&id(number)).map_or_else(|| Entry::Solved(id(number)), Entry::BuiltIn)
}

/// The number in such an id, or in a problem's URL.
pub fn number_in(name: &str) -> Option<u32> {
    let in_an_id = name.strip_prefix(PROGRAMMERS).and_then(|number| number.parse().ok());
    in_an_id.or_else(|| readme::linked_number(name))
}

/// A solution that is a function for a judge to call, as opposed to a program.
pub struct FunctionFile {
    /// The problem's number on Programmers.
    pub number: Option<u32>,
    /// The README beside it. One that cannot be read matters only once its examples are needed.
    readme: Result<Option<Readme>>,
}

impl FunctionFile {
    /// Many programs have a function called `solution` too. So unless something names a judge that
    /// calls functions, the file must neither call the function itself nor read input.
    pub fn of(source: &Source) -> Option<Self> {
        Self::find(source, false)
    }

    /// Like [`Self::of`], where the problem `is_known` to ask for a function.
    pub fn find(source: &Source, is_known: bool) -> Option<Self> {
        let declaration = Declaration::find(source)?;
        let path = dunce::canonicalize(&source.path).unwrap_or_else(|_| source.path.clone());
        let judge = function_judge(&path, &source.text);
        let own_number = match judge {
            Some(FunctionJudge::Programmers(number)) => number,
            Some(FunctionJudge::LeetCode) | None => None,
        };
        // A folder of many solutions may have the README of another problem.
        let is_its_own =
            |readme: &Readme| own_number.zip(readme.number).is_none_or(|(one, other)| one == other);
        let readme = readme_in(path.parent()?).map(|readme| readme.filter(is_its_own));
        let number = own_number.or_else(|| readme.as_ref().ok()?.as_ref()?.problem());
        let Declaration { is_started, reads_input, .. } = declaration;
        let is_a_program = match is_known || judge.is_some() || number.is_some() {
            true => is_started && reads_input,
            false => is_started || reads_input,
        };
        (!is_a_program).then_some(Self { number, readme })
    }

    /// The examples in the README beside it, if they are for a function with this `signature`.
    pub fn examples(&self, signature: &Signature) -> Vec<Example> {
        let readme = self.readme.iter().flatten().find(|it| !it.is_another_functions(signature));
        let Some(mut readme) = readme.cloned() else { return Vec::new() };
        readme.sort_columns(&Vec::from_iter(signature.parameters.iter().map(|it| &*it.name)));
        readme.examples(Some(signature)).into_iter().flatten().collect()
    }
}

/// The README in `folder`, if there is one. It is an error if that is too large, or is not text.
pub(super) fn readme_in(folder: &Path) -> Result<Option<Readme>> {
    let path = folder.join(readme::NAME);
    let text = path.is_file().then(|| text::read(&path, text::SOURCE_LIMIT)).transpose()?;
    Ok(text.map(|text| Readme::parse(&text)))
}

impl Catalogue<'_> {
    /// If `solution` is a function, gives `spec` the function's interface and its examples. `entry`
    /// is where `spec` came from. A problem that reads standard input stays as it is.
    pub fn describe_function(
        &self,
        spec: &mut Spec,
        entry: Option<&Entry>,
        solution: &Source,
        given: Option<&Path>,
    ) -> Result<()> {
        let named = entry.and_then(Entry::id).map(number_in);
        let built_in = spec.built_in.and_then(Problem::function);
        let file = FunctionFile::find(solution, named.flatten().is_some());
        let Some(FunctionFile { number, readme: beside }) = file.filter(|_| named != Some(None))
        else {
            let missing = || Error::bad_input(msg!("function-missing", path = &solution.path));
            return built_in.map_or(Ok(()), |_| Err(missing()));
        };
        let (declaration, signature) = solution.function().map_err(Error::BadInput)?;
        let folder = entry.and_then(Entry::folder);
        let given = given.map(StatementFile::given).transpose()?;
        let in_folder = match &given {
            Some(file) => Some(Readme::parse(&file.text)),
            None => folder.map(readme_in).transpose()?.flatten(),
        };
        let beside = beside?;
        let number = named.flatten().or(in_folder.as_ref().and_then(Readme::problem)).or(number);
        if built_in.is_some_and(|facts| facts.has_efficiency_tests) {
            (spec.limits, spec.has_efficiency_tests) = (limits().with_time(EFFICIENT), true);
        } else if folder.is_none() {
            spec.limits = limits();
        } else if spec.limits.allowances == Allowances::USUAL {
            // The extra time and memory that some languages get are Baekjoon's.
            spec.limits = spec.limits.allowing(Allowances::NONE);
        }
        if let Some(number) = number.filter(|_| folder.is_some()) {
            let kept = KeptReference::find(self.home, &id(number));
            spec.references.extend(kept.map(|kept| kept.load(self.languages)).transpose()?);
            let repositories = self.solutions()?;
            spec.references.extend(solutions::references(
                repositories,
                &id(number),
                self.languages,
            ));
        }

        let names: Vec<_> = signature.parameters.iter().map(|it| it.name.as_str()).collect();
        let is_this_problems = |readme: &Readme| {
            let is_linked = readme.number.is_some() && readme.number == number;
            let has_the_names =
                readme.number.is_none() && readme.names.iter().all(|name| names.contains(&&**name));
            !readme.names.is_empty() && (is_linked || has_the_names)
        };
        let accepted = spec.references.iter().filter_map(|part| part.source.path.parent());
        let elsewhere = accepted.map(|folder| (readme_in(folder).ok().flatten(), Some(folder)));
        let mut candidates =
            [(in_folder, folder), (beside, solution.path.parent())].into_iter().chain(elsewhere);
        let found = candidates
            .find(|(readme, _)| given.is_some() || readme.as_ref().is_some_and(is_this_problems));
        let (readme, place) = found.unwrap_or_default();
        drop(candidates);
        let (mut readme, statement) =
            (readme.unwrap_or_default(), given.or_else(|| StatementFile::in_folder(place?)));
        // A built-in problem's parameters are in the order of the judge's template.
        built_in.inspect(|facts| readme.sort_columns(facts.parameters));
        // A reference may have kept the names that the solution has changed.
        for (_, other) in spec.references.iter().flat_map(|it| it.source.function()) {
            readme.sort_columns(&other.parameters.iter().map(|it| &*it.name).collect::<Vec<_>>());
        }
        readme.sort_columns(&names);
        if readme.is_another_functions(&signature) {
            let message = msg!("note-function-other-table", names = readme.names.join(", "));
            spec.notes.push(Note::new(NoteKind::InvalidSample, message));
            readme = Readme::default();
        }
        let rows = readme.examples(Some(&signature));
        let mut examples: Vec<_> = rows.iter().flatten().cloned().collect();
        let interface = match spec.built_in.zip(built_in) {
            Some((problem, facts)) => built_in_interface(problem, facts, &signature, spec),
            None => interface(&signature, declaration.required(), &readme.names, &examples, spec),
        };
        let is_linked = |parameter: &Parameter| matches!(parameter.kind, Type::Linked(_));
        let has_nodes = interface.parameters.iter().any(is_linked);
        let mut given =
            examples.iter().flat_map(|it| interface.parameters.iter().zip(&it.arguments));
        if let Some((it, _)) =
            given.find(|(it, value)| is_linked(it) && matches!(value, Value::Integer(_)))
        {
            return Err(Error::bad_input(msg!("function-node-by-value", name = &it.name)));
        }
        examples.retain(|example| interface.arguments(&interface.call(&example.arguments)).is_ok());
        if examples.len() < rows.len() {
            let message =
                msg!("note-function-unread-examples", count = rows.len() - examples.len());
            spec.notes.push(Note::new(NoteKind::InvalidSample, message));
        }

        let texts = |Example { arguments, result }: &Example| {
            [interface.call(arguments), format!("{result}\n")]
        };
        let texts: Vec<_> = examples.iter().map(texts).collect();
        let (tests, files) =
            (!texts.is_empty()).then(|| self.write_samples(&texts)).transpose()?.unzip();
        spec.tests.splice(0..0, tests.into_iter().flatten());
        spec.id = number.map(id).or(spec.id.take());
        let title =
            readme.title.filter(|_| built_in.is_none()).map(|title| msg!("verbatim", text = title));
        spec.title = title.or(spec.title.take());
        (spec.may_vary_inputs, spec.are_limits_assumed) = (false, false);
        spec.is_comparison_assumed = false;
        let variation = Variation::learn(&examples, &readme.limits.join("\n")).map(Arc::new);
        if let Some(file) = statement.filter(|_| built_in.is_none()) {
            spec.take_comparison(file.statement.comparison().unwrap_or_default());
            let parameters = Parameter::named(&readme.names, &interface.parameters);
            let reading = file.statement.reading_of_function(&parameters, &examples);
            // Varied examples keep the syntax of a string, which a guessed alphabet does not.
            let is_of_use =
                |reading: &Reading| reading.vague.is_empty() || variation.is_none() || has_nodes;
            let binds = |reading: &Reading| {
                let FormatFile { format, text, definitions, .. } =
                    FormatFile::of_reading(&file.path, reading);
                Binding::new(&format, &text, &definitions, &interface).is_ok()
            };
            let reading = reading.filter(binds);
            let gives_the_inputs =
                spec.generators.is_empty() && reading.as_ref().is_some_and(is_of_use);
            spec.statement = Some(Stated::new(file, Vec::from_iter(reading)));
            if gives_the_inputs {
                spec.generate_from_the_statement();
            }
        }
        spec.function = Some(Function {
            interface: Arc::new(interface),
            may_lack_quotes: number.is_some_and(|number| number < FIRST_WITH_QUOTES),
            variation,
            _examples: files.map(Arc::new),
        });
        Ok(())
    }

    /// Writes each input and its answer into the cache, as samples. They stay while the entry is held.
    pub(super) fn write_samples(&self, texts: &[[String; 2]]) -> Result<(Vec<Test>, cache::Entry)> {
        let paths = |folder: &Path, place: usize| {
            ["in", "out"].map(|ending| folder.join(format!("sample_{}.{ending}", place + 1)))
        };
        let entry =
            Cache::new(self.home).find_or_make(AREA, &cache::key(&texts), &|| false, |folder| {
                let mut files = (texts.iter().enumerate())
                    .flat_map(|(place, texts)| paths(folder, place).into_iter().zip(texts));
                files.try_for_each(|(path, text)| {
                    fs::write(&path, text).map_err(|cause| Error::writing(&path, &cause))
                })
            })?;
        let test = |[input, answer]: [PathBuf; 2]| Test {
            input: TestInput::File(input),
            answer: Some(answer),
            supplier: Supplier::Library,
        };
        Ok(((0..texts.len()).map(|place| test(paths(entry.path(), place))).collect(), entry))
    }
}

fn built_in_interface(
    problem: &Problem,
    facts: &Facts,
    signature: &Signature,
    spec: &Spec,
) -> Interface {
    let example = |(call, result): (&str, &str)| {
        let arguments = banrye_builtin::arguments(call)?.items().to_vec();
        Some(Example { arguments, result: Value::parse(result)? })
    };
    let names: Vec<_> = facts.parameters.iter().map(|&name| name.to_owned()).collect();
    interface(
        signature,
        names.len(),
        &names,
        &problem.examples().filter_map(example).collect::<Vec<_>>(),
        spec,
    )
}

/// The parameters are the table's or, with no table, those that the solution requires. Their types
/// come from the examples, and then from whichever program declares them.
fn interface(
    signature: &Signature,
    required: usize,
    names: &[String],
    examples: &[Example],
    spec: &Spec,
) -> Interface {
    let others: Vec<_> = spec.references.iter().flat_map(|it| it.source.function()).collect();
    let signatures = || [signature].into_iter().chain(others.iter().map(|(_, other)| other));
    let parameter = |place: usize| {
        let shown: Vec<_> = examples.iter().map(|example| &example.arguments[place]).collect();
        let declared = signatures().filter_map(|it| it.parameters.get(place));
        let own = signature.parameters.get(place).map(|parameter| &parameter.name);
        Parameter {
            name: own.or(names.get(place)).cloned().unwrap_or_default(),
            kind: declared.fold(Type::of(&shown), |kind, parameter| kind.or(&parameter.kind)),
        }
    };
    let count = if names.is_empty() { required } else { names.len() };
    Interface {
        name: signature.name.clone(),
        parameters: (0..count).map(parameter).collect(),
        stated_names: names.to_vec(),
        result: signatures().fold(Type::Any, |kind, it| kind.or(&it.result)),
        returns_decimals: examples.iter().any(|example| example.result.has_a_decimal())
            || signatures().any(|it| *it.result.innermost() == Type::Decimal),
        binding: None,
    }
}

impl Spec {
    pub fn interface(&self) -> Option<&Arc<Interface>> {
        self.function.as_ref().map(|function| &function.interface)
    }

    /// Once a function's format and references are settled, connects them to its interface.
    pub fn connect_function(&mut self) -> Result<()> {
        let Some(Function { interface, .. }) = &mut self.function else { return Ok(()) };
        if let Some(file) = &self.format {
            let binding = Binding::new(&file.format, &file.text, &file.definitions, interface)
                .map_err(|fault| Error::BadInput(fault.in_file(file.path.display())))?;
            Arc::make_mut(interface).binding = Some(binding);
        }
        for part in std::mem::take(&mut self.references) {
            match part.source.called_through(interface) {
                Ok(source) => self.references.push(Part { source, ..part }),
                Err(fault) if part.supplier.is_the_user() => return Err(Error::BadInput(fault)),
                Err(fault) => tracing::debug!(path = ?part.source.path, %fault, "left out"),
            }
        }
        Ok(())
    }

    /// `solution` as it has to be built for this problem.
    pub fn fit(&self, solution: &Source) -> Result<Source> {
        match self.interface() {
            Some(interface) => {
                let fitted = solution.called_through(interface).map_err(Error::BadInput)?;
                Ok(if self.judge.keeps_state { fitted.keeping_state() } else { fitted })
            }
            None => Ok(self.as_on_the_judge(Source {
                interactor: self.partner.clone(),
                ..self.as_in_the_package(solution)?
            })),
        }
    }

    /// Makes a function's examples its source of inputs, if it has no other and has the user's
    /// own reference or enough others. Two files of one repository may have one author, so only the first counts.
    pub fn vary_examples(&mut self) {
        let variation = self.function.as_ref().and_then(|function| function.variation.clone());
        let Some(variation) = variation.filter(|_| self.generators.is_empty()) else { return };
        let mut independent = Vec::<Part>::new();
        for part in &self.references {
            let is_sibling = |other: &Part| other.repository == part.repository;
            if part.repository.is_none() || !independent.iter().any(is_sibling) {
                independent.push(part.clone());
            }
        }
        let is_the_users = matches!(&independent[..], [only] if only.supplier.is_the_user());
        if independent.len() >= QUORUM || is_the_users {
            self.quorum = self.quorum.max(independent.len().min(QUORUM));
            self.references = independent;
            self.generators.push(Generator::Examples(variation));
        }
    }

    /// What varies the function's examples, if they are its source of inputs.
    pub fn variation(&self) -> Option<&Variation> {
        match &self.generators[..] {
            [Generator::Examples(variation)] => Some(variation),
            _ => None,
        }
    }

    /// Whether `answer`, to a varied example, suggests that the statement rules the input out.
    pub fn doubts(&self, answer: &[u8]) -> bool {
        self.variation().is_some_and(|variation| {
            Value::parse(&String::from_utf8_lossy(answer)).is_none_or(|it| variation.doubts(&it))
        })
    }
}

/// Whether `solution` is a method in the shape that LeetCode asks for.
pub fn is_for_leetcode(solution: &Source) -> bool {
    Declaration::find(solution).is_some_and(|it| it.is_for_leetcode() && !it.reads_input)
}

/// Why a function with no examples and no flags cannot be checked.
pub fn nothing_known(solution: &Path) -> Diagnostic {
    Diagnostic::new(msg!("function-unknown", path = solution))
        .help(msg!("function-renamed-help"))
        .help(msg!("function-unknown-help"))
}
