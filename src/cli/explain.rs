//! `explain`: the reasoning for one input, with a picture where the problem has one.

use std::path::PathBuf;

use banrye_base::{
    error::{Error, Result},
    home,
    messages::{Message, msg},
};
use banrye_builtin::Problem;
use clap::Args;

use super::{
    console::{self, say},
    layout::{STRONG, hang, paint, paragraph},
    options::{self, InputFile},
    outputs, screen,
};
use crate::report::{Excerpt, Window};

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "PROBLEM", help = say(msg!("help-built-in-problem")))]
    problem: String,
    #[command(flatten)]
    input: InputFile,
    #[arg(long, value_name = "OUT", help = say(msg!("help-svg")))]
    svg: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let problem = options::built_in(&arguments.problem)?;
    let is_example = arguments.input.is_absent();
    let text = if is_example { problem.example().to_owned() } else { arguments.input.read()? };
    let inputs = problem.read_all(&text).map_err(|reason| arguments.input.refuse(reason))?;
    let explanation = problem.explain(&inputs[0]);
    if let Some(path) = &arguments.svg {
        let Some(explanation) = &explanation else {
            return Err(Error::BadInput(msg!("no-picture", problem = problem.id()).into()));
        };
        outputs::guard(&[(Some(path), outputs::SVG)], &Vec::from_iter(arguments.input.path()))?;
        home::write_atomically(path, explanation.svg(console::locale()).as_bytes())?;
    }

    console::show(&format!(
        "{}\n",
        paint(STRONG, &format!("{} {}", problem.id(), say(problem.title())))
    ))?;
    section(msg!("heading-idea"), &prose([&problem.idea()]))?;
    for input in &inputs {
        explain(
            problem,
            input,
            if is_example { msg!("heading-example") } else { msg!("heading-input") },
        )?;
    }
    if let Some(explanation) = &explanation {
        section(msg!("heading-cost"), &prose([&explanation.cost]))?;
    }
    if let Some(path) = &arguments.svg {
        console::remark(msg!("picture-written", path = path, inputs = inputs.len()));
    }
    Ok(())
}

fn explain(problem: &Problem, input: &str, heading: Message) -> Result<()> {
    let width = console::width();
    let excerpt = |text: &str| {
        hang(
            "  ",
            screen::rows(&Excerpt::new(
                text.as_bytes(),
                None,
                Window { lines: 8, columns: width - 2 },
            )),
        )
    };
    section(heading, &excerpt(input))?;
    if let Some(explanation) = problem.explain(input) {
        let drawing = screen::drawing(&explanation.drawing(console::locale()), 2, width);
        section(msg!("heading-steps"), &format!("{}\n{drawing}", prose(&explanation.steps)))?;
    }
    section(msg!("heading-answer"), &excerpt(&problem.solve(input)))
}

fn section(heading: Message, body: &str) -> Result<()> {
    console::show(&format!("\n{}\n{body}", paint(STRONG, &say(heading))))
}

fn prose<'a>(messages: impl IntoIterator<Item = &'a Message>) -> String {
    messages
        .into_iter()
        .map(|message| paragraph("  ", &say(message.clone()), console::width()))
        .collect()
}
