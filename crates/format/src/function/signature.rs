//! A function's name, parameters and types, as a source declares them or as examples show them.

use std::{fmt, ops::RangeInclusive};

use banrye_base::value::Value;

use super::Tree;

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub name: String,
    /// Whether it is a method of the class `Solution`.
    pub is_method: bool,
    pub parameters: Vec<Parameter>,
    /// How many arguments it can be called with.
    pub arity: RangeInclusive<usize>,
    pub result: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
}

impl Parameter {
    /// Parameters with these `names`, and with the types of `declared` as far as those go.
    pub fn named(names: &[String], declared: &[Self]) -> Vec<Self> {
        let kinds = declared.iter().map(|it| it.kind.clone()).chain(std::iter::repeat(Type::Any));
        names.iter().zip(kinds).map(|(name, kind)| Self { name: name.clone(), kind }).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// Nothing says what it is.
    Any,
    Boolean,
    Integer {
        bits: u32,
    },
    Decimal,
    Character,
    Text,
    Array(Box<Type>),
    /// Nodes with whole numbers in them, which are written as an array.
    Linked(Linked),
    /// The result of a function that changes its argument instead.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Linked {
    List,
    Tree,
}

impl Linked {
    pub const ALL: [Self; 2] = [Self::List, Self::Tree];

    /// What LeetCode calls the class of its nodes.
    pub fn class(self) -> &'static str {
        match self {
            Self::List => "ListNode",
            Self::Tree => "TreeNode",
        }
    }
}

impl Type {
    /// The narrowest type that has all of `values`.
    pub fn of(values: &[&Value]) -> Self {
        let all = |is: fn(&Value) -> bool| !values.is_empty() && values.iter().all(|item| is(item));
        if all(|value| matches!(value, Value::Boolean(_))) {
            Self::Boolean
        } else if all(|value| matches!(value, Value::Integer(_))) {
            Self::Integer { bits: i128::BITS }
        } else if all(|value| matches!(value, Value::Integer(_) | Value::Decimal(_))) {
            Self::Decimal
        } else if all(|value| matches!(value, Value::Text(_))) {
            Self::Text
        } else if all(|value| matches!(value, Value::Array(_))) {
            let items: Vec<_> = values.iter().flat_map(|value| value.items()).collect();
            Self::Array(Box::new(Self::of(&items)))
        } else {
            Self::Any
        }
    }

    /// This type, filled in from `other` wherever it is unknown. No example shows that an array
    /// stands for nodes, or that a result is a changed argument.
    pub fn or(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Any, _) | (_, Self::Linked(_) | Self::Nothing) => other.clone(),
            (Self::Array(ours), Self::Array(theirs)) => Self::Array(Box::new(ours.or(theirs))),
            _ => self.clone(),
        }
    }

    /// The type inside all its arrays.
    pub fn innermost(&self) -> &Self {
        if let Self::Array(item) = self { item.innermost() } else { self }
    }

    /// `value` as one of this type, or else the part of it that cannot be. A format has only
    /// numbers and words, so a word may stand for a truth value, a number or an array of letters.
    pub fn convert(&self, value: Value) -> Result<Value, Value> {
        match (self, value) {
            (Self::Any, value)
            | (Self::Boolean, value @ Value::Boolean(_))
            | (Self::Decimal, value @ Value::Decimal(_))
            | (Self::Text, value @ Value::Text(_)) => Ok(value),
            (Self::Integer { bits }, Value::Integer(whole))
                if matches!(whole >> (bits - 1), 0 | -1) =>
            {
                Ok(Value::Integer(whole))
            }
            (Self::Boolean, Value::Integer(bit @ (0 | 1))) => Ok(Value::Boolean(bit == 1)),
            (Self::Decimal, Value::Integer(whole)) => Ok(Value::Decimal(whole as f64)),
            (Self::Text | Self::Character, Value::Integer(whole)) => {
                self.convert(Value::Text(whole.to_string()))
            }
            (Self::Character, Value::Text(text)) if text.chars().count() == 1 => {
                Ok(Value::Text(text))
            }
            (Self::Boolean | Self::Integer { .. } | Self::Decimal, Value::Text(text)) => {
                match Value::parse(&text) {
                    None | Some(Value::Text(_)) => Err(Value::Text(text)),
                    Some(value) => self.convert(value),
                }
            }
            (Self::Array(item), Value::Array(items)) => {
                let items = items.into_iter().map(|value| item.convert(value));
                items.collect::<Result<_, _>>().map(Value::Array)
            }
            (Self::Array(item), Value::Text(word)) if !matches!(**item, Self::Array(_)) => {
                let letters = word.chars().map(|letter| Value::Text(letter.into()));
                self.convert(Value::Array(letters.collect()))
            }
            (Self::Linked(_), Value::Null) => Ok(Value::Array(Vec::new())),
            (&Self::Linked(linked), Value::Array(items)) => {
                let item = |value| match (linked, value) {
                    (Linked::Tree, Value::Null) => Ok(Value::Null),
                    (_, value) => Self::Integer { bits: 32 }.convert(value),
                };
                let items = items.into_iter().map(item).collect::<Result<Vec<_>, _>>()?;
                Ok(match linked {
                    Linked::List => Value::Array(items),
                    Linked::Tree => Tree::read(&items).written(),
                })
            }
            (_, value) => Err(value),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => write!(formatter, "any"),
            Self::Boolean => write!(formatter, "boolean"),
            Self::Integer { bits: i128::BITS } => write!(formatter, "integer"),
            Self::Integer { bits } => write!(formatter, "int{bits}"),
            Self::Decimal => write!(formatter, "double"),
            Self::Character => write!(formatter, "char"),
            Self::Text => write!(formatter, "string"),
            Self::Array(item) => write!(formatter, "{item}[]"),
            Self::Linked(linked) => write!(formatter, "{}", linked.class()),
            Self::Nothing => write!(formatter, "void"),
        }
    }
}
