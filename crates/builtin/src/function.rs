//! The one shape in which a problem that asks for a function is written. `docs/problems.md` teaches it.

use banrye_base::{
    messages::{Diagnostic, Message, msg},
    value::{Listed, Value},
};
use banrye_format::function::{Bounds, SOLUTION};

use crate::dice::Dice;

/// A built-in problem whose solution takes the arguments `A`, as a tuple, and returns `R`.
pub(crate) struct Function<A: 'static, R: 'static> {
    pub facts: Facts,
    pub solve: fn(&A) -> R,
    /// What valid arguments must meet beyond their bounds, which they are known to keep.
    pub promise: fn(&A) -> Result<(), Message>,
    /// Makes arguments that are valid, or that nearly always are.
    pub generate: fn(&mut Dice) -> A,
    /// Large arguments on which a slow or careless solution fails.
    pub worst_cases: &'static [fn() -> A],
    /// An independent solution, which gives `None` for arguments that are too large for it.
    #[cfg(test)]
    pub oracle: fn(&A) -> Option<R>,
}

/// What can be said of such a problem without its types.
#[derive(Clone, Copy)]
pub struct Facts {
    /// Such as `programmers/42586`.
    pub id: &'static str,
    /// In Korean and in English.
    pub title: (&'static str, &'static str),
    /// What the judge's template calls the parameters.
    pub parameters: &'static [&'static str],
    /// One rule on each line, as [`Bounds`] takes them.
    pub bounds: &'static str,
    /// Whether the judge also holds a solution to a time limit that it does not publish.
    pub has_efficiency_tests: bool,
    /// What solves the problem and at what cost, in Korean and in English.
    pub idea: (&'static str, &'static str),
    /// Small calls with their results. The first shows the problem best.
    pub examples: &'static [(&'static str, &'static str)],
    /// Small calls on the borders between the problem's cases.
    pub edges: &'static [&'static str],
}

/// A [`Function`] of any types. Its inputs are calls, as in `solution([93], [1])`.
pub(crate) trait Callable: Sync {
    fn facts(&self) -> &Facts;

    /// `text` as a canonical call, if it is a valid one.
    fn read(&self, text: &str, bounds: &Bounds) -> Result<String, Diagnostic>;

    /// The result of a valid call.
    fn solve(&self, call: &str) -> String;

    /// A call, which has yet to be validated.
    fn generate(&self, dice: &mut Dice) -> String;

    fn worst_case_count(&self) -> usize;

    fn worst_case(&self, index: usize) -> String;

    #[cfg(test)]
    fn oracle(&self, call: &str) -> Option<String>;
}

/// The arguments of the call in `text`, as an array.
pub fn arguments(text: &str) -> Option<Value> {
    let list = text.trim().trim_end_matches(';').strip_prefix(SOLUTION)?.trim_start();
    Value::parse(&format!("[{}]", list.strip_prefix('(')?.strip_suffix(')')?))
}

pub fn call(arguments: &[Value]) -> String {
    format!("{SOLUTION}({})\n", Listed(arguments))
}

fn valid<A: Datum>(call: &str) -> A {
    arguments(call).as_ref().and_then(A::from_value).expect("a valid call")
}

impl<A: Datum, R: Datum> Callable for Function<A, R> {
    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn read(&self, text: &str, bounds: &Bounds) -> Result<String, Diagnostic> {
        let values = arguments(text);
        let Some((typed, values)) = values.as_ref().and_then(A::from_value).zip(values) else {
            return Err(msg!("function-not-a-call", call = self.facts.examples[0].0).into());
        };
        bounds.check(values.items())?;
        (self.promise)(&typed)?;
        Ok(call(values.items()))
    }

    fn solve(&self, call: &str) -> String {
        format!("{}\n", (self.solve)(&valid(call)).to_value())
    }

    fn generate(&self, dice: &mut Dice) -> String {
        call((self.generate)(dice).to_value().items())
    }

    fn worst_case_count(&self) -> usize {
        self.worst_cases.len()
    }

    fn worst_case(&self, index: usize) -> String {
        call(self.worst_cases[index]().to_value().items())
    }

    #[cfg(test)]
    fn oracle(&self, call: &str) -> Option<String> {
        Some(format!("{}\n", (self.oracle)(&valid(call))?.to_value()))
    }
}

/// A type that an argument or a result may have.
pub(crate) trait Datum: Sized {
    fn from_value(value: &Value) -> Option<Self>;

    fn to_value(&self) -> Value;
}

macro_rules! whole_numbers {
    ($($kind:ty),+) => {$(
        impl Datum for $kind {
            fn from_value(value: &Value) -> Option<Self> {
                if let Value::Integer(whole) = value { (*whole).try_into().ok() } else { None }
            }

            fn to_value(&self) -> Value {
                Value::Integer(*self as i128)
            }
        }
    )+};
}

whole_numbers!(i64, usize);

impl Datum for bool {
    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Boolean(truth) = value { Some(*truth) } else { None }
    }

    fn to_value(&self) -> Value {
        Value::Boolean(*self)
    }
}

impl Datum for String {
    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Text(text) = value { Some(text.clone()) } else { None }
    }

    fn to_value(&self) -> Value {
        Value::Text(self.clone())
    }
}

impl<T: Datum> Datum for Vec<T> {
    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Array(items) = value {
            items.iter().map(T::from_value).collect()
        } else {
            None
        }
    }

    fn to_value(&self) -> Value {
        Value::Array(self.iter().map(T::to_value).collect())
    }
}

impl<T: Datum, const LENGTH: usize> Datum for [T; LENGTH] {
    fn from_value(value: &Value) -> Option<Self> {
        Vec::from_value(value)?.try_into().ok()
    }

    fn to_value(&self) -> Value {
        Value::Array(self.iter().map(T::to_value).collect())
    }
}

macro_rules! tuples {
    ($(($($kind:ident $item:ident),+))+) => {$(
        impl<$($kind: Datum),+> Datum for ($($kind,)+) {
            fn from_value(value: &Value) -> Option<Self> {
                let [$($item),+] = value.items() else { return None };
                Some(($($kind::from_value($item)?,)+))
            }

            fn to_value(&self) -> Value {
                let ($($item,)+) = self;
                Value::Array(vec![$($item.to_value()),+])
            }
        }
    )+};
}

tuples! {
    (A a)
    (A a, B b)
    (A a, B b, C c)
    (A a, B b, C c, D d)
    (A a, B b, C c, D d, E e)
    (A a, B b, C c, D d, E e, F f, G g)
}
