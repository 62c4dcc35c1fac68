//! Binary trees as LeetCode writes them: the values level by level, with `null` for a missing child.

use std::collections::VecDeque;

use banrye_base::value::Value;

/// The nodes, the root first, and each node's left and right child by their places.
#[derive(Default)]
pub struct Tree {
    values: Vec<Value>,
    children: Vec<[Option<usize>; 2]>,
}

impl Tree {
    /// Items that no node could be the parent of are dropped.
    pub fn read(items: &[Value]) -> Self {
        let mut tree = Self::default();
        for (turn, item) in items.iter().enumerate() {
            let link = turn.checked_sub(1).map(|link| (link / 2, link % 2));
            if link.is_some_and(|(parent, _)| parent >= tree.values.len()) {
                break;
            }
            if *item != Value::Null {
                tree.add(item.clone(), link);
            }
        }
        tree
    }

    /// Hangs each of `values` on one of the links that are free by then. Its place counts those from
    /// the oldest if it is even and from the newest if it is odd, so zeros make a complete tree and
    /// ones make a chain. Any places make a tree, so a format can shrink them freely.
    pub fn grow(values: &[Value], places: &[Value]) -> Self {
        let (mut tree, mut free) = (Self::default(), VecDeque::new());
        for (node, value) in values.iter().enumerate() {
            let place = match places.get(node) {
                Some(Value::Integer(place)) => place.unsigned_abs() as usize,
                _ => 0,
            };
            let link = (place / 2).checked_rem(free.len()).and_then(|distance| {
                free.remove(if place % 2 == 0 { distance } else { free.len() - 1 - distance })
            });
            tree.add(value.clone(), link);
            free.extend([(node, 0), (node, 1)]);
        }
        tree
    }

    fn add(&mut self, value: Value, link: Option<(usize, usize)>) {
        if let Some((parent, side)) = link {
            self.children[parent][side] = Some(self.values.len());
        }
        self.values.push(value);
        self.children.push([None; 2]);
    }

    fn root(&self) -> Option<usize> {
        (!self.values.is_empty()).then_some(0)
    }

    fn left_to_right(&self) -> Vec<usize> {
        let (mut nodes, mut waiting, mut next) = (Vec::new(), Vec::new(), self.root());
        loop {
            waiting.extend(std::iter::successors(next, |&node| self.children[node][0]));
            let Some(node) = waiting.pop() else { return nodes };
            nodes.push(node);
            next = self.children[node][1];
        }
    }

    /// Whether it is a binary search tree with distinct values.
    pub fn is_ordered(&self) -> bool {
        self.left_to_right().is_sorted_by(|&one, &next| self.values[one] < self.values[next])
    }

    /// The binary search tree with this shape and these values.
    pub fn ordered(mut self) -> Self {
        let sorted = Value::Array(self.values.clone()).sorted();
        for (node, value) in self.left_to_right().into_iter().zip(sorted.items()) {
            self.values[node] = value.clone();
        }
        self
    }

    pub fn written(&self) -> Value {
        let (mut items, mut queue) = (Vec::new(), VecDeque::from([self.root()]));
        while let Some(node) = queue.pop_front() {
            items.push(node.map_or(Value::Null, |node| self.values[node].clone()));
            queue.extend(node.into_iter().flat_map(|node| self.children[node]));
        }
        while items.pop_if(|item| *item == Value::Null).is_some() {}
        Value::Array(items)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items(text: &str) -> Vec<Value> {
        Value::parse(text).unwrap().items().to_vec()
    }

    #[test]
    fn a_tree_is_written_without_last_nulls_and_without_orphans() {
        for (text, written) in [
            ("[1, null, 2, 3, null, null]", "[1, null, 2, 3]"),
            ("[1, null, null, 4]", "[1]"),
            ("[null, 1]", "[]"),
        ] {
            assert_eq!(Tree::read(&items(text)).written().to_string(), written);
        }
    }

    #[test]
    fn places_choose_between_a_complete_tree_and_chains_to_either_side() {
        let grown = |places| Tree::grow(&items("[3, 1, 2]"), &items(places));
        assert_eq!(grown("[0, 0, 0]").written().to_string(), "[3, 1, 2]");
        assert_eq!(grown("[1, 1, 1]").written().to_string(), "[3, null, 1, null, 2]");
        assert_eq!(grown("[3, 3, 3]").written().to_string(), "[3, 1, null, 2]");
        assert!(!grown("[0, 0, 0]").is_ordered() && grown("[0, 1, 3]").ordered().is_ordered());
        assert_eq!(grown("[0, 0, 0]").ordered().written().to_string(), "[2, 1, 3]");
    }
}
