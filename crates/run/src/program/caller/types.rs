//! The types that a function's parameters and result may have, in each language's spelling.

use banrye_format::function::{Linked, Type};

use crate::program::{
    language::Family,
    lexer::{self, Kind, Token},
};

/// A type as it is written: `vector<int>` has one argument, and `int[]` is `Array<int>`.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    name: String,
    arguments: Vec<Written>,
}

const ARRAY: &str = "Array";
/// The lists for which an `ArrayList` will do.
const LISTS: [&str; 4] = ["List", "ArrayList", "MutableList", "Collection"];
/// What a function may return besides.
const SEQUENCES: [&str; 6] = ["LinkedList", "Stack", "Queue", "Deque", "ArrayDeque", "deque"];
const OTHER_NODES: [&str; 3] = ["Node", "_Node", "NestedInteger"];
const NOTHING: [&str; 3] = ["void", "None", "Unit"];
const IGNORED: [&str; 12] = [
    "const",
    "final",
    "static",
    "inline",
    "public",
    "private",
    "protected",
    "signed",
    "std",
    "java",
    "util",
    "lang",
];

impl Written {
    pub fn parse(tokens: &[Token]) -> Self {
        Self::read(&mut tokens.iter().copied().peekable(), 0)
    }

    fn read<'a>(
        tokens: &mut std::iter::Peekable<impl Iterator<Item = Token<'a>>>,
        depth: usize,
    ) -> Self {
        const DEEPEST: usize = 16;
        let mut written = Self { name: String::new(), arguments: Vec::new() };
        while let Some(token) = tokens.next_if(|token| !matches!(token.text, "," | ">" | "]")) {
            match token.text {
                "[" if tokens.next_if(|token| token.text == "]").is_some() => {
                    written = Self { name: ARRAY.into(), arguments: vec![written] }
                }
                "<" | "[" if depth < DEEPEST => loop {
                    written.arguments.push(Self::read(tokens, depth + 1));
                    if tokens.next().is_none_or(|token| token.text != ",") {
                        break;
                    }
                },
                "*" => written.name += "*",
                word if token.kind != Kind::Symbol && !IGNORED.contains(&word) => {
                    written.name = format!("{} {}", written.name, token.bare()).trim().to_owned()
                }
                _ => {}
            }
        }
        written
    }

    /// This type, or else the `noted` one if none is written.
    pub fn or(self, noted: Option<Self>) -> Self {
        noted.filter(|_| self.name.is_empty()).unwrap_or(self)
    }

    /// The type, or the name of the part of it that banrye cannot pass or compare.
    pub fn kind(&self, family: Family, is_result: bool) -> Result<Type, String> {
        let name = self.name.as_str();
        let is_dynamic = matches!(family, Family::Python | Family::JavaScript);
        let inner = self.arguments.iter().map(|inner| inner.kind(family, is_result));
        let inner = inner.collect::<Result<Vec<_>, _>>()?;
        match (&inner[..], self.linked()) {
            (_, Some(linked)) => return Ok(Type::Linked(linked)),
            ([nodes @ Type::Linked(_)], _) if name == "Optional" => return Ok(nodes.clone()),
            _ if is_result && NOTHING.contains(&name) => return Ok(Type::Nothing),
            _ => {}
        }
        let is_list = [ARRAY, "vector", "list"].contains(&name)
            || LISTS.contains(&name)
            || is_result && SEQUENCES.contains(&name);
        let is_refused = name.split([' ', '*']).any(|word| OTHER_NODES.contains(&word))
            || name.contains('*')
            || family == Family::Cpp && !is_result && [ARRAY, "list"].contains(&name);
        let kind = match (&inner[..], self.primitive_array()) {
            _ if is_refused => None,
            ([item], _) if is_list => Some(Type::Array(Box::new(item.clone()))),
            ([], Some(item)) => scalar(item, family).map(|item| Type::Array(Box::new(item))),
            // A C++ compiler knows what a `typedef` stands for, and the caller asks it.
            ([], None) if family == Family::Cpp => scalar(name, family).or(Some(Type::Any)),
            ([], None) => scalar(name, family),
            _ => None,
        };
        let is_free = is_dynamic || is_result && ["", "Any", "Object"].contains(&name);
        kind.or((is_free && !is_refused).then_some(Type::Any)).ok_or_else(|| name.to_owned())
    }

    /// What `ListNode*`, `TreeNode?` or `TreeNode | None` is a node of.
    fn linked(&self) -> Option<Linked> {
        let is_named = |it: &Linked| self.name.split([' ', '*']).any(|word| word == it.class());
        Linked::ALL.into_iter().find(is_named)
    }

    /// `Int` for Kotlin's `IntArray`.
    fn primitive_array(&self) -> Option<&str> {
        self.name.strip_suffix(ARRAY).filter(|item| !item.is_empty())
    }

    /// The Java statement with which `caller` reads a value of this type into `variable`.
    pub fn java_reader(&self, variable: &str) -> String {
        let (mut inner, mut lists) = (self, 0);
        while let ([item], true) = (&inner.arguments[..], inner.name != ARRAY) {
            (inner, lists) = (item, lists + 1);
        }
        format!(
            "{} {variable} = caller.read({}.class, {lists});",
            self.java(true),
            inner.java(false)
        )
    }

    fn java(&self, is_boxed: bool) -> String {
        match (&self.arguments[..], self.name.as_str()) {
            ([item], ARRAY) => format!("{}[]", item.java(false)),
            ([item], list) => format!("java.util.{list}<{}>", item.java(true)),
            (_, "int") if is_boxed => "Integer".into(),
            (_, "char") if is_boxed => "Character".into(),
            (_, name) if is_boxed => name[..1].to_uppercase() + &name[1..],
            (_, name) => name.into(),
        }
    }

    /// Likewise in Kotlin.
    pub fn kotlin_reader(&self, variable: &str) -> String {
        format!("val {variable} = {};", self.kotlin())
    }

    fn kotlin(&self) -> String {
        let scalar = |name: &str| match name {
            "String" => "caller.text()".to_owned(),
            "ListNode" | "TreeNode" => {
                format!("banrye{name}(caller.list {{ caller.word().toIntOrNull() }})")
            }
            "Char" => "caller.text()[0]".to_owned(),
            _ => format!("caller.word().to{name}()"),
        };
        match (&self.arguments[..], self.primitive_array()) {
            ([item], _) if self.name == ARRAY => {
                format!("caller.list {{ {} }}.toTypedArray()", item.kotlin())
            }
            ([item], _) => format!("caller.list {{ {} }}", item.kotlin()),
            (_, Some(item)) => format!("caller.list {{ {} }}.to{item}Array()", scalar(item)),
            _ => scalar(&self.name),
        }
    }
}

/// A JSDoc comment or a docstring. People do not keep one up to date, so it is believed only in what
/// nothing else can tell: that an array stands for nodes, and that nothing is returned.
pub struct Comment<'a>(pub &'a str);

impl Comment<'_> {
    pub fn parameter(&self, place: usize) -> Option<Written> {
        self.types(["@param", ":type"]).nth(place)?
    }

    pub fn result(&self) -> Option<Written> {
        self.types(["@return", ":rtype"]).next()?
    }

    fn types(&self, tags: [&'static str; 2]) -> impl Iterator<Item = Option<Written>> {
        let lines = self.0.lines().filter(move |line| tags.iter().any(|tag| line.contains(tag)));
        lines.map(|line| {
            let (_, rest) =
                line.split_once('{').or_else(|| line.trim_start().get(1..)?.split_once(':'))?;
            let spelling = rest.split('}').next()?.split_whitespace().next()?;
            let is_telling = Linked::ALL.iter().any(|it| spelling.contains(it.class()))
                || NOTHING.contains(&spelling)
                || OTHER_NODES.contains(&spelling);
            is_telling.then(|| Written::parse(&lexer::tokens(spelling, Family::Python)))
        })
    }
}

fn scalar(name: &str, family: Family) -> Option<Type> {
    Some(match name {
        "int" if family == Family::Python => Type::Integer { bits: i128::BITS },
        "int" | "Int" | "Integer" => Type::Integer { bits: 32 },
        "long" | "Long" | "long long" | "long long int" => Type::Integer { bits: 64 },
        "double" | "Double" | "float" | "Float" => Type::Decimal,
        "bool" | "boolean" | "Boolean" => Type::Boolean,
        "char" | "Char" | "Character" => Type::Character,
        "str" | "string" | "String" => Type::Text,
        _ => return None,
    })
}
