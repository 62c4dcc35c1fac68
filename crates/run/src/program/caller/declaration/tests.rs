use super::*;
use crate::program::{Languages, settings::Settings};

fn found(name: &str, text: &str) -> Option<Declaration> {
    let languages = Languages::with(Settings::default()).unwrap();
    let language = languages.for_path(name.as_ref()).unwrap().clone();
    Declaration::find(&Source::new(name, text, &language))
}

fn outline(name: &str, text: &str) -> String {
    let Signature { name, parameters, result, .. } = match found(name, text).unwrap().signature() {
        Ok(signature) => signature,
        Err(reason) => return reason.to_string(),
    };
    let parameters: Vec<_> =
        parameters.iter().map(|it| format!("{} {}", it.kind, it.name)).collect();
    format!("{result} {name}({})", parameters.join(", "))
}

#[test]
fn the_function_is_found_in_each_way_of_declaring_it() {
    for (name, text, expected) in [
        (
            "a.py",
            "def f(x): pass\ndef solution(a, b=[1, 2]):\n  pass",
            "any solution(any a, any b)",
        ),
        (
            "a.py",
            "class Solution:\n  def go(self, i): self.go(i)\n  def top(self, a: List[int]) -> bool:\n    def inner(x): pass\n    self.go(0)",
            "boolean top(integer[] a)",
        ),
        ("a.js", "const solution = (a, b) => a;", "any solution(any a, any b)"),
        (
            "a.js",
            "/**\n * @param {ListNode[]} a\n * @param {number} k\n * @return {void} Do not return anything.\n */\nvar join = function(a, k) { go(a); };\nvar go = function(a) {};",
            "void join(ListNode[] a, any k)",
        ),
        (
            "a.py",
            "class Solution:\n  def f(self, k, a):\n    \"\"\"\n    :type k: int\n    :type a: Optional[TreeNode]\n    :rtype: ListNode\n    \"\"\"",
            "ListNode f(any k, TreeNode a)",
        ),
        (
            "a.py",
            "class Solution:\n  def f(self, a: TreeNode | None) -> None: pass",
            "void f(TreeNode a)",
        ),
        (
            "a.cpp",
            "class Solution { public: TreeNode *f(vector<ListNode*>& a) {} };",
            "TreeNode f(ListNode[] a)",
        ),
        (
            "a.js",
            "var f = function(head, k) { return go(head).next; };",
            "any f(ListNode head, any k)",
        ),
        (
            "a.py",
            "class Solution:\n  def f(self, a):\n    if a: return\n    a.sort()",
            "void f(any a)",
        ),
        ("a.js", "let solution = n => n;", "any solution(any n)"),
        (
            "a.java",
            "class Solution { int[] x = f(1); public long[] solution(int []a, String b[], List<List<Integer>> c) {} }",
            "int64[] solution(int32[] a, string[] b, int32[][] c)",
        ),
        (
            "a.kt",
            "class Solution { fun solution(a: Array<IntArray>, b: Long): String = \"\" }",
            "string solution(int32[][] a, int64 b)",
        ),
        (
            "a.cpp",
            "#include <vector>\nstd::vector<ll> solution(const vector<vector<char>>& a, long long b) {}",
            "any[] solution(char[][] a, int64 b)",
        ),
        (
            "a.cpp",
            "class Solution { int f(int a) {} public: double mean(vector<int>& a) { f(1); } };",
            "double mean(int32[] a)",
        ),
    ] {
        assert_eq!(outline(name, text), expected);
        assert!(!found(name, text).unwrap().is_started, "{text}");
    }
}

#[test]
fn a_type_that_cannot_be_passed_is_named() {
    for (name, text, refused) in [
        ("a.py", "class Solution:\n  def f(self, a: Optional['Node']): pass", "Node"),
        ("a.java", "class Solution { public int f(NestedInteger a) {} }", "NestedInteger"),
        ("a.js", "/**\n * @param {_Node} a\n */\nvar f = function(a) {};", "_Node"),
        ("a.cpp", "int solution(map<int, int> a) {}", "map"),
    ] {
        assert!(outline(name, text).contains(&format!("`{refused}`")), "{text}");
    }
}

#[test]
fn a_program_that_merely_has_such_a_function_is_told_apart() {
    assert!(found("a.py", "def solution():\n  print(1)").is_none());
    assert!(found("a.java", "class Solution { public static void main(String[] a) {} }").is_none());
    for (name, text) in [
        ("a.py", "def solution(n):\n  return n\nprint(solution(input()))"),
        ("a.js", "function solution(n) {}\nsolution(require('fs').readFileSync(0));"),
        ("a.cpp", "int solution(int n) {} int main() { cin >> n; }"),
    ] {
        let declaration = found(name, text).unwrap();
        assert!(declaration.is_started && declaration.reads_input, "{text}");
    }
}

#[test]
fn a_javascript_program_with_a_helper_is_no_function() {
    assert!(found("a.js", "var sum = function(a) {};\nrequire('fs').readFileSync(0);").is_none());
    assert!(found("a.js", "function unused(a) {}\nconsole.log('Hello');").is_none());
}
