//! The values that a clause introduces: "two integers N and M", "각 도시의 인구를 나타내는 N개의 자연수".

use super::{
    phrases::{Joint, Sense},
    sketch::Kind,
    tokens::{Token, has},
};
use crate::ellipsis;

/// The nouns that make a number of whatever they count.
const COUNTS: [&str; 4] = ["수", "개수", "갯수", "횟수"];

/// One value, or one list of them.
#[derive(Clone, Debug, Default)]
pub struct Mention {
    pub name: Option<String>,
    /// The stems of the words that describe it.
    pub words: Vec<String>,
    pub count: Option<String>,
    /// Whether the count may be of something else, as in "the distance between two cities".
    pub is_count_doubtful: bool,
    /// The number of its letters.
    pub length: Option<String>,
    pub kind: Option<Kind>,
    pub is_list: bool,
    pub counts_cases: bool,
    /// What is said of it.
    pub predicates: Vec<Token>,
}

#[derive(Default)]
pub struct Mentions {
    pub all: Vec<Mention>,
    /// Whether the clause says more of them than their predicates do.
    pub promises_more: bool,
}

/// The tokens between two "and"s.
#[derive(Default)]
struct Group {
    names: Vec<(String, Option<String>)>,
    about: Mention,
    /// Whether it only describes the next group.
    describes: bool,
    /// Whether its later words are those of the groups before it too, as in "가로와 세로의 길이".
    shares_its_head: bool,
    promises_more: bool,
}

/// `is_old` says whether a name was introduced before, so that it can only describe.
pub fn find(tokens: &[Token], is_old: &dyn Fn(&str) -> bool) -> Mentions {
    let gloss = tokens.iter().position(|token| token.is(Sense::Gloss)).unwrap_or(tokens.len());
    let (tokens, gloss) = tokens.split_at(gloss);
    let mut groups = groups(tokens, is_old);
    let promises_more = groups.iter().any(|group| group.promises_more)
        || gloss.iter().any(|it| it.promises() || it.is_predicate());
    groups.retain(|group| {
        !group.names.is_empty()
            || !group.about.words.is_empty()
            || group.about.kind.is_some()
            || !group.about.predicates.is_empty()
    });
    let mut all = if groups.iter().all(|group| group.names.is_empty()) {
        unnamed(groups)
    } else {
        named(groups)
    };
    if let [only] = &mut all[..] {
        only.counts_cases |= has(gloss, Sense::CaseCount);
        only.words.extend(gloss.iter().filter_map(Token::stem));
    }
    Mentions { all, promises_more }
}

fn groups(tokens: &[Token], is_old: &dyn Fn(&str) -> bool) -> Vec<Group> {
    // In "배열 A, B의 크기" the particle of B is that of A too.
    let mut tokens = tokens.to_vec();
    for place in (1..tokens.len()).rev() {
        let is_a_name_of = |token: &Token| token.is_name() && token.joint == Joint::Of;
        if is_a_name_of(&tokens[place])
            && tokens.get(place + 1).is_some_and(|it| !it.is(Sense::Manner))
            && tokens[place - 1].is_name()
            && !has(&tokens[place.saturating_sub(2)..place - 1], Sense::Value)
        {
            tokens[place - 1].joint = Joint::Of;
        }
    }
    // What a word is made of is one list: "숫자, 영어 소문자로 이루어진".
    let spelling = tokens
        .iter()
        .position(|it| it.is(Sense::MadeOf) && it.joint == Joint::Modifier)
        .unwrap_or(0);
    let is_a_letter = |it: &&mut Token| {
        matches!(it.sense, Sense::Letters(_) | Sense::Quoted | Sense::OneOf | Sense::Value)
    };
    tokens[..spelling].iter_mut().rev().take_while(is_a_letter).for_each(|it| it.joint = Joint::As);
    let ends = |token: &Token| {
        token.joint == Joint::And
            && !matches!(
                token.sense,
                Sense::Rule(_) | Sense::Letters(_) | Sense::Quoted | Sense::Numbered | Sense::Cell
            )
            || token.is(Sense::Denotes)
    };
    tokens.split_inclusive(ends).map(|tokens| group(tokens, is_old)).collect()
}

fn group(tokens: &[Token], is_old: &dyn Fn(&str) -> bool) -> Group {
    let shares_its_head = matches!(tokens, [first, _, ..] if first.is(Sense::Noun) && matches!(first.joint, Joint::Of | Joint::As));
    let mut group =
        Group { describes: has(tokens, Sense::Denotes), shares_its_head, ..Group::default() };
    let about = &mut group.about;
    let last = |is_wanted: &dyn Fn(&Token) -> bool| tokens.iter().rposition(is_wanted);
    let is_a_noun =
        |token: &Token| matches!(token.sense, Sense::Noun | Sense::Value | Sense::Length);
    // "N이 초 단위로" has its noun after its name.
    let last_noun = last(&is_a_noun).filter(|&last| tokens[last].joint != Joint::As);
    let last_owner =
        last(&|it| is_a_noun(it) && matches!(it.joint, Joint::Of | Joint::Object | Joint::At));
    let last_quantity = last(&|it| {
        matches!(it.sense, Sense::Value | Sense::Length)
            || it.stem().is_some_and(|stem| COUNTS.contains(&&*stem))
    });
    let is_measured = |place: usize| {
        last_quantity.is_some_and(|it| {
            place < it && tokens[it - 1].joint == Joint::Of && !tokens[it].is(Sense::Value)
        })
    };
    let is_made_of = has(tokens, Sense::MadeOf);
    let mut last_name = None;
    for (place, token) in tokens.iter().enumerate() {
        let is_owned =
            Some(place) < last_owner && !(group.describes && Some(place + 2) == Some(tokens.len()));
        let is_a_head = match token.joint {
            Joint::None | Joint::And | Joint::As | Joint::Ends => {
                !is_owned || token.joint != Joint::None
            }
            Joint::Subject | Joint::Topic => Some(place) > last_noun,
            Joint::Object | Joint::Of => tokens
                .get(place + 1)
                .is_none_or(|next| matches!(next.sense, Sense::Denotes | Sense::Manner)),
            _ => false,
        };
        let names: Vec<_> = match token.sense {
            Sense::Formula if token.is_name() && is_a_head && !is_old(token.value()) => {
                vec![(token.value().to_owned(), None)]
            }
            Sense::Tuple if is_a_head => {
                token.values.iter().map(|name| (name.clone(), None)).collect()
            }
            Sense::Series => vec![(token.values[0].clone(), Some(token.values[1].clone()))],
            _ => Vec::new(),
        };
        if !names.is_empty() {
            if token.is(Sense::Series) || last_name.is_none_or(|last| last + 1 < place) {
                group.names.clear();
            }
            group.names.extend(names);
            last_name = Some(place);
        }
        match token.sense {
            Sense::Formula
                if token.is_name()
                    && token.joint == Joint::And
                    && is_old(token.value())
                    && last_quantity.is_some_and(|it| it + 1 == place) =>
            {
                group.promises_more = true
            }
            Sense::Count => {
                (about.count, about.is_count_doubtful) = (Some(token.value().to_owned()), is_owned)
            }
            Sense::LengthIs => about.length = Some(token.value().to_owned()),
            Sense::Integer | Sense::Whole(_) => about.kind = Some(Kind::Integer),
            Sense::Decimal => about.kind = Some(Kind::Decimal),
            Sense::Text | Sense::Letter | Sense::Letters(_)
                if Some(place) > last_quantity || token.joint == Joint::As =>
            {
                about.kind = Some(Kind::Word);
            }
            Sense::List | Sense::Item => about.is_list = Some(place) > last_quantity,
            Sense::CaseCount => about.counts_cases = true,
            Sense::Numbering if about.count.is_none() => {
                let count =
                    token.values[0].parse().map(|first| ellipsis::span(first, &token.values[1]));
                (about.count, about.is_count_doubtful) = (count.ok(), true);
            }
            // "괄호 문자열의 길이" is a number like any other.
            Sense::Promise if is_measured(place) => {}
            Sense::Sum if tokens.get(place + 1).is_some_and(Token::is_name) => {}
            Sense::Promise | Sense::Guarantee | Sense::Never | Sense::Relation(_) | Sense::Dots => {
                group.promises_more = true
            }
            Sense::Sum | Sense::Same => {
                group.promises_more |= token.joint == Joint::Subject || Some(place) > last_quantity
            }
            Sense::OneOf if !token.values.is_empty() && !is_owned => {
                about.predicates.push(token.clone())
            }
            Sense::Quoted if is_made_of => about.predicates.push(token.clone()),
            Sense::Value
                if is_made_of
                    && matches!(token.joint, Joint::And | Joint::As)
                    && token.word == "숫자" =>
            {
                about.predicates.push(token.clone());
            }
            Sense::MadeOf if !about.predicates.is_empty() => about.predicates.push(token.clone()),
            Sense::Formula if token.joint == Joint::Modifier && !token.is_name() && !is_owned => {
                group.promises_more = true
            }
            _ => {}
        }
        // In "알파벳 블록의 개수" the letters are not those of the number.
        let is_counted = matches!(token.sense, Sense::Letters(_))
            && is_owned
            && is_measured(place)
            && !is_made_of;
        if token.is_predicate()
            && !is_counted
            && !matches!(token.sense, Sense::LengthIs | Sense::Size)
        {
            let is_of_a_part =
                is_owned && matches!(token.sense, Sense::Rule(_)) && Some(place) < last_quantity;
            group.promises_more |= is_of_a_part;
            about.predicates.extend((!is_of_a_part).then(|| token.clone()));
        }
        about.words.extend(token.stem());
    }
    group
}

impl Mention {
    /// Takes on what is said in another group of the same value.
    fn join(&mut self, other: &Self) {
        self.kind = self.kind.or(other.kind);
        self.length = self.length.take().or_else(|| other.length.clone());
        self.counts_cases |= other.counts_cases;
        self.predicates.extend(other.predicates.iter().cloned());
        self.words.extend(other.words.iter().cloned());
    }
}

/// Each name is a value, and the groups without one describe them.
fn named(groups: Vec<Group>) -> Vec<Mention> {
    let (mut all, mut descriptions) = (Vec::<Mention>::new(), Vec::<Group>::new());
    // Where the names begin that share their words, as in "two integers A and B".
    let mut run = 0;
    let mut is_described = false;
    let mut glosses = Vec::new();
    let mut shared = Mention::default();
    for group in groups {
        if group.names.is_empty() {
            descriptions.push(group);
            continue;
        }
        is_described = group.describes;
        let has_own_words = !group.about.words.is_empty() || group.about.kind.is_some();
        if has_own_words || !descriptions.is_empty() || all.is_empty() {
            (run, shared) = (all.len(), group.about);
            glosses = std::mem::take(&mut descriptions);
        } else {
            shared.count = shared.count.or(group.about.count);
            shared.predicates.extend(group.about.predicates);
        }
        for (name, count) in group.names {
            let mut mention = Mention { name: Some(name), ..shared.clone() };
            (mention.is_list, mention.is_count_doubtful) =
                (mention.is_list || count.is_some(), mention.is_count_doubtful && count.is_none());
            mention.count = count.or(mention.count);
            // "The width and the height, W and H" pairs its words with its names.
            let own = glosses
                .get(all.len() - run)
                .filter(|_| glosses.len() > 1 && glosses.last().is_some_and(|it| it.describes));
            own.map_or(&glosses[..], std::slice::from_ref)
                .iter()
                .for_each(|gloss| mention.join(&gloss.about));
            all.push(mention);
        }
        let names = (all.len() - run).to_string();
        if shared.count.as_ref() == Some(&names) {
            all[run..]
                .iter_mut()
                .filter(|it| it.count.as_ref() == Some(&names))
                .for_each(|it| it.count = None);
        }
    }
    // "The point (x, y), as two integers x and y" names them twice.
    for place in (0..all.len()).rev() {
        if let Some(first) = all[..place].iter().position(|it| it.name == all[place].name) {
            let again = all.remove(place);
            all[first].join(&again);
        }
    }
    // So does "H, W, N, 세 정수".
    let counts_them = matches!(&descriptions[..], [only] if only.about.count == Some(all.len().to_string()) && only.about.words.is_empty());
    if is_described || counts_them {
        for (mention, group) in all.iter_mut().flat_map(|it| Some(it).zip(descriptions.first())) {
            mention.join(&group.about);
        }
    } else {
        all.extend(unnamed(descriptions));
    }
    all
}

/// Each group is a value, unless it describes the next.
fn unnamed(groups: Vec<Group>) -> Vec<Mention> {
    let (mut all, mut is_described) = (Vec::<Mention>::new(), false);
    for Group { mut about, describes, shares_its_head, .. } in groups {
        if !is_described {
            let bare =
                all.iter_mut().rev().take_while(|it| it.kind.is_none() && it.count.is_none());
            bare.filter(|_| shares_its_head)
                .for_each(|it| it.words.extend(about.words.iter().skip(1).cloned()));
            all.push(about);
        } else if all.len() > 1 && about.count == Some(all.len().to_string()) {
            all.iter_mut().for_each(|mention| mention.join(&about));
        } else if let Some(description) = all.pop() {
            about.join(&description);
            if about.count.is_none() {
                (about.count, about.is_count_doubtful) = (description.count, true);
            }
            all.push(about);
        }
        is_described = describes;
    }
    all
}
