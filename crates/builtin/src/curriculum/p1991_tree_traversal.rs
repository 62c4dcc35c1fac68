//! Baekjoon 1991, tree traversal: a binary tree's nodes in preorder, inorder and postorder.

use std::collections::HashMap;

use super::prelude::*;

/// The left and the right child of each node. A dot stands for no child.
type Tree = HashMap<char, [char; 2]>;

#[derive(Default)]
struct Orders {
    preorder: String,
    inorder: String,
    postorder: String,
}

fn solve(input: &str) -> String {
    let mut orders = Orders::default();
    visit(&read(input), 'A', &mut orders);
    one_per_line([orders.preorder, orders.inorder, orders.postorder])
}

fn read(input: &str) -> Tree {
    let mut scanner = Scanner::new(input);
    let nodes: usize = scanner.read();
    (0..nodes).map(|_| (scanner.read(), [scanner.read(), scanner.read()])).collect()
}

fn visit(tree: &Tree, node: char, orders: &mut Orders) {
    if let Some(&[left, right]) = tree.get(&node) {
        orders.preorder.push(node);
        visit(tree, left, orders);
        orders.inorder.push(node);
        visit(tree, right, orders);
        orders.postorder.push(node);
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1991",
    title: ("트리 순회", "tree traversal"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "세 순회는 모두 왼쪽 서브트리 다음에 오른쪽 서브트리를 도는 같은 재귀입니다. 노드를 두 \
         호출의 앞, 사이, 뒤 중 어디에서 적는지만 다릅니다. 시간 O(N)입니다.",
        "All three traversals are the same recursion, into the left subtree and then the right. \
         They differ only in whether a node is written before, between or after the two calls. It \
         takes O(N) time.",
    ),
    promise: validate,
    solve,
    examples: &[("4\nA C B\nC . D\nB . .\nD . .\n", "ACDB\nCDAB\nDCBA\n")],
    generate: Some(generate),
    edges: &["1\nA . .\n", "2\nA B .\nB . .\n", "2\nA . B\nB . .\n"],
    // The deepest trees, which overrun an array that keeps the children of i at 2i and 2i + 1.
    worst_cases: &[|| chain(|child| [child, '.']), || chain(|child| ['.', child])],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn validate(input: &str) -> Result<(), Message> {
    let mut lines = input.lines();
    let nodes = number(lines.next().unwrap_or(""), 1..=26)? as usize;
    let is_row =
        |line: &str| matches!(line.as_bytes(), [b'A'..=b'Z', b' ', b'.'..=b'Z', b' ', b'.'..=b'Z']);
    require(
        lines.clone().count() == nodes && lines.all(is_row),
        "노드와 두 자식을 공백으로 구분한 줄이 N개 있어야 합니다",
        "N lines must follow, each with a node and its two children between spaces",
    )?;
    let mut unreached = read(input);
    let mut reached = vec!['A'];
    let mut index = 0;
    while let Some(children) = reached.get(index).and_then(|node| unreached.remove(node)) {
        reached.extend(children.into_iter().filter(|&child| child != '.'));
        index += 1;
    }
    reached.sort_unstable();
    require(
        unreached.is_empty() && index == nodes && reached.into_iter().eq(('A'..='Z').take(nodes)),
        "처음 N개의 알파벳이 A를 루트로 하는 트리를 이루어야 합니다",
        "the first N letters must form a tree whose root is A",
    )
}

/// The statement leaves the order of the lines open. Here a node's line follows its parent's.
fn generate(random: &mut Random, size: Size) -> String {
    let mut names = Vec::from_iter(('A'..='Z').take(count(random, size, 1..=26)));
    if random.chance(1, 2) {
        random.shuffle(&mut names[1..]);
    }
    let mut rows = Vec::from_iter(names.iter().map(|&name| [name, '.', '.']));
    let mut vacancies = vec![(0, 1), (0, 2)];
    for (index, &name) in names.iter().enumerate().skip(1) {
        let (parent, side) = vacancies.swap_remove(random.below(vacancies.len()));
        rows[parent][side] = name;
        vacancies.extend([(index, 1), (index, 2)]);
    }
    spaced([rows.len()]) + &String::from_iter(rows.iter().map(spaced))
}

fn chain(children: fn(char) -> [char; 2]) -> String {
    let rows = ('A'..='Z').zip(('B'..='Z').chain(['.'])).map(|(node, child)| {
        let [left, right] = children(child);
        spaced([node, left, right])
    });
    spaced([26]) + &String::from_iter(rows)
}

/// Starts from the text `a`, and rewrites each small letter as its node between its children.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let tree = read(input);
    let order = |place| {
        let mut text = "a".to_owned();
        while let Some(small) = text.chars().find(char::is_ascii_lowercase) {
            let node = small.to_ascii_uppercase();
            let mut part = String::from_iter(tree[&node]).to_lowercase();
            part.insert(place, node);
            text = text.replace(small, &part);
        }
        text.replace('.', "") + "\n"
    };
    Some((0..3).map(order).collect())
}
