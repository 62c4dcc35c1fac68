//! One program that holds many edits, of which its arguments choose one.
//!
//! Each site becomes a chain of choices, the first of which is the author's own code. Passing a site
//! uses up fuel, so an edit that loops for ever ends in a millisecond. With no edit chosen, the
//! program tells which sites it reaches.

use std::{collections::BTreeSet, ffi::OsString, ops::Range};

use banrye_base::{error::Result, verdict::Run};
use tracing::debug;

use super::{Edit, Editable};
use crate::program::{
    Compilation, Effort, Executable, Executor, Source,
    compiler::line_after,
    language::Family,
    syntax::{Form, Site},
};

/// The status with which a program ends when it has used up its fuel.
pub const OUT_OF_FUEL: i32 = 86;
/// A compiler may tell of one error only. After so many builds, an error costs its site all its edits.
const PATIENT_BUILDS: usize = 3;
const MOST_BUILDS: usize = 8;

pub struct Woven {
    pub program: Executable,
    /// The places of the edits that it holds, among those that it was asked to.
    pub edits: Vec<usize>,
}

impl Woven {
    /// The arguments that choose the edit at a place, or none, and let so many sites be passed.
    pub fn arguments(edit: Option<(usize, &Edit)>, fuel: u64) -> [OsString; 3] {
        let (site, number) =
            edit.map_or((0, 0), |(place, edit)| (edit.site.unwrap_or(0), place + 1));
        [site as u64, number as u64, fuel].map(|number| number.to_string().into())
    }
}

/// What a run without any edit did.
#[derive(Clone, Default)]
pub struct Coverage {
    pub sites: BTreeSet<usize>,
    /// How often it passed a site, rounded down to a power of two.
    pub steps: u64,
}

impl Coverage {
    pub fn of(run: &Run) -> Self {
        let stderr = String::from_utf8_lossy(&run.stderr);
        let numbers = |mark| stderr.lines().filter_map(move |line| line_after(line, mark));
        Self {
            sites: numbers("@site ").collect(),
            steps: numbers("@steps ").max().unwrap_or(0) as u64,
        }
    }
}

/// A woven text, and whose each of its lines is.
#[derive(Default)]
struct Cloth {
    text: String,
    lines: usize,
    /// Lines, the site that they belong to, and the edit if they are an edit's.
    owners: Vec<(Range<usize>, usize, Option<usize>)>,
}

impl Cloth {
    fn push(&mut self, text: &str) {
        self.lines += text.matches('\n').count();
        self.text += text;
    }

    /// Adds `text` on lines of its own.
    fn push_owned(&mut self, text: &str, site: usize, edit: Option<usize>) {
        let first = self.lines + 2;
        self.push("\n");
        self.push(text);
        self.owners.push((first..self.lines + 2, site, edit));
    }
}

impl Editable {
    /// How many edits one build may hold.
    pub fn capacity(&self) -> usize {
        self.dialect.capacity
    }

    /// Builds the source, as `solution` is built, with those of `edits` that compile.
    /// `None` if it does not even without them.
    pub fn weave(
        &self,
        edits: &[Edit],
        solution: &Executable,
        executor: &mut dyn Executor,
    ) -> Result<Option<Woven>> {
        executor.build(solution)?;
        let (mut kept, mut plain_sites) = (Vec::from_iter(0..edits.len()), BTreeSet::new());
        let language = self.source.language.for_edits(solution.standard());
        for attempt in 0..MOST_BUILDS {
            let Cloth { text, owners, .. } = self.cloth(edits, &kept, &plain_sites);
            let source = Source { text, language: language.clone(), ..self.source.clone() };
            let program = Executable::new(source, Effort::Quick, None);
            let Compilation::Failed(words) = executor.build(&program)? else {
                return Ok(Some(Woven { program, edits: kept }));
            };
            let lines = faulty_lines(&words, &self.source);
            let faults: Vec<_> =
                owners.iter().filter(|it| lines.range(it.0.clone()).next().is_some()).collect();
            debug!(
                attempt,
                edits = kept.len(),
                faults = faults.len(),
                words = words.lines().find(|it| it.contains("rror")),
                "weaving failed"
            );
            let before = (kept.len(), plain_sites.len());
            for &&(_, site, edit) in &faults {
                let has_a_faulty_edit = faults.iter().any(|it| it.1 == site && it.2.is_some());
                if edit.is_none() && !has_a_faulty_edit {
                    plain_sites.insert(site);
                }
                let takes_all = attempt >= PATIENT_BUILDS || !has_a_faulty_edit;
                kept.retain(|&place| {
                    Some(place) != edit && !(takes_all && edits[place].site == Some(site))
                });
            }
            if faults.is_empty() {
                kept.retain(|&place| !edits[place].reaches_far);
                // A value that is chosen as the program runs may be needed as a constant elsewhere.
                let values =
                    self.syntax.sites.iter().enumerate().filter(|it| it.1.form == Form::Value);
                plain_sites.extend(values.map(|it| it.0).filter(|_| kept.len() == before.0));
                kept.retain(|&place| {
                    edits[place].site.is_some_and(|it| !plain_sites.contains(&it))
                });
            }
            if (kept.len(), plain_sites.len()) == before {
                break;
            }
        }
        Ok(None)
    }

    fn cloth(&self, edits: &[Edit], kept: &[usize], plain_sites: &BTreeSet<usize>) -> Cloth {
        let (text, mut cloth) = (&self.source.text, Cloth::default());
        let is_java = self.source.language.family() == Family::Java;
        let mut done = self.source.end_of_preamble();
        cloth
            .push(&[&text[..done], "\n", if is_java { "" } else { self.dialect.runtime }].concat());
        for (place, site) in self.syntax.sites.iter().enumerate() {
            if site.form == Form::Constant || plain_sites.contains(&place) || site.span.start < done
            {
                continue;
            }
            cloth.push(&text[done..site.span.start]);
            let own = kept.iter().filter(|&&edit| edits[edit].site == Some(place));
            let choices = own.map(|&edit| (edit, self.text_of(site.span.clone(), &edits[edit])));
            self.chain(&mut cloth, place, site, choices.collect());
            done = site.span.end;
        }
        cloth
            .push(&[&text[done..], "\n", if is_java { self.dialect.runtime } else { "" }].concat());
        cloth
    }

    /// Writes the choice between the author's code at a site and each of its edits.
    fn chain(&self, cloth: &mut Cloth, place: usize, site: &Site, choices: Vec<(usize, String)>) {
        let (dialect, indent) = (self.dialect, &site.indent);
        let (family, prefix) = (self.source.language.family(), dialect.prefix);
        let is_a_statement = matches!(site.form, Form::Statement { .. } | Form::LoopStart(_));
        let choice = |test: &str, code: &str, is_first: bool| {
            let code = Some(code.trim()).filter(|it| !it.is_empty()).unwrap_or(dialect.nothing);
            let is_a_native_condition =
                site.form == Form::Condition && matches!(family, Family::C | Family::Cpp);
            match (family, is_a_statement) {
                (Family::Python, true) => {
                    format!("{indent}{}if {test}: {code}", if is_first { "" } else { "el" })
                }
                (Family::Python, false) => format!("({code}) if {test} else"),
                (_, true) => format!("if ({test}) {{ {code} }} else"),
                (_, false) => {
                    format!("{test} ? {}({code}) :", if is_a_native_condition { "!!" } else { "" })
                }
            }
        };
        let own = &self.source.text[site.span.clone()];
        // The author's code ends the chain too, so that every way through it does what Java demands.
        let (opening, last, closing) = match (family, is_a_statement) {
            (Family::Python, true) => (String::new(), String::new(), format!("\n{indent}")),
            (_, true) => ("{".into(), format!("{{ {own} }} }}"), "\n".into()),
            (_, false) if site.form == Form::Step => {
                (format!("{}(", dialect.discard), format!("({own}))"), "\n".into())
            }
            (Family::C | Family::Cpp, _) if site.form == Form::Condition => {
                ("(".into(), format!("!!({own}))"), "\n".into())
            }
            (Family::Python, _) => ("(".into(), format!("({own})\n)"), String::new()),
            _ => ("(".into(), format!("({own}))"), "\n".into()),
        };
        cloth.push(&opening);
        cloth.push_owned(
            &choice(&format!("{}{prefix}at({place})", dialect.not), own, true),
            place,
            None,
        );
        for (edit, code) in choices {
            cloth.push_owned(
                &choice(&format!("{prefix}edit == {}", edit + 1), &code, false),
                place,
                Some(edit),
            );
        }
        cloth.push_owned(&last, place, None);
        cloth.push(&closing);
    }
}

/// The lines of `source` that a compiler's `words` find an error at, or in a template that they use.
fn faulty_lines(words: &str, source: &Source) -> BTreeSet<usize> {
    let name = source.name();
    let marks = [format!("{name}:"), format!("{name}\", line "), format!("({name}, line ")];
    let blames = |line: &&str| {
        !source.language.is_typed()
            || ["error", "required from here", "in expansion of", "in instantiation of"]
                .iter()
                .any(|it| line.contains(it))
    };
    words
        .lines()
        .filter(blames)
        .filter_map(|line| marks.iter().find_map(|mark| line_after(line, mark)))
        .collect()
}
