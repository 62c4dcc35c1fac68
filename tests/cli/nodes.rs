//! LeetCode's linked lists and binary trees, and its methods that return nothing.

use serde_json::json;

use crate::support::{PYTHON, Sandbox, require};

/// Each solution has three methods, and is cut down to one at a time. `pick` returns its last list,
/// `flip` swaps the root's children in place, and `knot` points a list at itself.
fn takes_every_shape(file: &str, class: &str, methods: [&str; 3]) {
    let tests: [&[(&str, &str)]; 3] = [
        &[("pick([[1], [4, -5, 6]])", "[4, -5, 6]"), ("pick([[2], []])", "[]")],
        &[("flip(7, [1, 2, null, null, 3])", "[1, null, 2, null, 3]")],
        &[("knot([1])", "\"cycle\"")],
    ];
    for (method, tests) in methods.into_iter().zip(tests) {
        let sandbox = Sandbox::new();
        for (place, (call, result)) in tests.iter().enumerate() {
            sandbox.write(&format!("{place}.in"), call).write(&format!("{place}.out"), result);
        }
        let result = sandbox.write(file, class.replace("METHOD", method)).check(file);
        // Each call is also made after each call.
        assert_eq!(
            (&result["verdict"], &result["compared_cases"]),
            (&json!("OK"), &json!(tests.len() * (1 + tests.len()))),
            "{result}"
        );
    }
}

#[test]
fn in_python() {
    require!(PYTHON);
    takes_every_shape(
        "a.py",
        "ListNode.__lt__ = None\nclass Solution:\n    def METHOD",
        [
            "pick(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]: return lists[-1]",
            "flip(self, k: int, root: TreeNode) -> None: root.left, root.right = root.right, root.left",
            "knot(self, head: ListNode) -> ListNode: head.next = head; return head",
        ],
    );
}

#[test]
fn in_javascript() {
    require!("node");
    takes_every_shape(
        "a.js",
        "/**\n * METHOD;",
        [
            "@param {ListNode[]} lists\n * @return {ListNode}\n */\nvar pick = function(lists) { return lists.at(-1); }",
            "@param {number} k\n * @param {TreeNode} root\n * @return {void}\n */\n\
        var flip = function(k, root) { [root.left, root.right] = [root.right, root.left]; }",
            "@param {ListNode} head\n */\nvar knot = function(head) { return head.next = head; }",
        ],
    );
}

#[test]
fn in_java() {
    require!("javac");
    takes_every_shape(
        "a.java",
        "class Solution { public METHOD }",
        [
            "ListNode pick(ListNode[] lists) { return lists[lists.length - 1]; }",
            "void flip(int k, TreeNode root) { TreeNode left = root.left; root.left = root.right; root.right = left; }",
            "ListNode knot(ListNode head) { return head.next = head; }",
        ],
    );
}

#[test]
fn in_cpp() {
    require!("g++");
    takes_every_shape(
        "a.cpp",
        "class Solution { public: METHOD };",
        [
            "ListNode* pick(vector<ListNode*>& lists) { return lists.back(); }",
            "void flip(int k, TreeNode* root) { swap(root->left, root->right); }",
            "ListNode* knot(ListNode* head) { return head->next = head; }",
        ],
    );
}

#[test]
fn in_kotlin() {
    require!("kotlinc");
    let sandbox = Sandbox::new();
    sandbox.write("1.in", "graft([1, null, 2], [8, 9])").write("1.out", "[1, 9, 2]");
    let code = "class Solution { fun graft(root: TreeNode?, head: ListNode?): Unit { root!!.left = TreeNode(head!!.next!!.`val`) } }";
    let result = sandbox.write("a.kt", code).check("a.kt");
    assert_eq!(
        (&result["verdict"], &result["compared_cases"]),
        // The call is made alone, and then twice in one process.
        (&json!("OK"), &json!(2)),
        "{result}"
    );
}

#[test]
fn a_tree_from_the_statement_is_shrunk_to_its_fewest_nodes() {
    require!(PYTHON, "node");
    let sandbox = Sandbox::new();
    sandbox.write(
        "README.md",
        "Count the leaves of a binary tree.\n\nExample 1:\n\nInput: root = [1,2,3,4,null,5,6]\n\nOutput: 3\n\n\
        Constraints:\n\n- The number of nodes in the tree is in the range [0, 100].\n- 0 <= Node.val <= 9\n",
    );
    sandbox.write(
        "right.py",
        "class Solution:\n    def leaves(self, root: Optional[TreeNode]) -> int:\n        \
        return max(1, self.leaves(root.left) + self.leaves(root.right)) if root else 0\n",
    );
    sandbox.write(
        "a.js",
        "var leaves = function(root) { return !root ? 0 : !root.left ? 1 : leaves(root.left) + leaves(root.right); };",
    );
    let result = sandbox.check("a.js --reference right.py");
    assert_eq!(
        [&result["outcome"], &result["counterexample"]["call"]],
        ["failed", "leaves([0, null, 0, 0, 0])"],
        "{result}"
    );
}

#[test]
fn a_library_that_only_the_judge_has_blames_nobody() {
    require!("node");
    let sandbox = Sandbox::new();
    sandbox.write("1.in", "least([2, 1])").write("1.out", "1");
    sandbox.write("a.js", "var least = function(a) { return new MinPriorityQueue(a).front(); };");
    sandbox.run("check a.js").refused(3, &["datastructures-js"]);
}
