/** A caller that builds LeetCode's nodes from arrays, and back. */
final class BanryeNodes extends BanryeCaller {
    /** Nodes that go on for longer than this are a cycle. */
    private static final int MOST = 1 << 20;

    BanryeNodes() throws java.io.IOException {}

    @Override
    Object readItem(Class<?> type) {
        if (type != ListNode.class && type != TreeNode.class) {
            return super.readItem(type);
        }
        Integer[] values = (Integer[]) readItems(Integer[].class, 0);
        return type == ListNode.class ? list(values) : tree(values);
    }

    private static ListNode list(Integer[] values) {
        ListNode before = new ListNode(0);
        ListNode last = before;
        for (int value : values) {
            last.next = new ListNode(value);
            last = last.next;
        }
        return before.next;
    }

    private static TreeNode tree(Integer[] values) {
        TreeNode[] nodes = new TreeNode[2 * values.length + 1];
        for (int place = 0; place < values.length; place++) {
            nodes[place] = values[place] == null ? null : new TreeNode(values[place]);
        }
        int turn = 0;
        for (TreeNode node : nodes) {
            if (node != null) {
                node.left = nodes[++turn];
                node.right = nodes[++turn];
            }
        }
        return nodes[0];
    }

    @Override
    void spell(Object value, StringBuilder text) {
        if (!(value instanceof ListNode || value instanceof TreeNode)) {
            super.spell(value, text);
            return;
        }
        java.util.ArrayList<Object> queue = new java.util.ArrayList<>();
        queue.add(value);
        for (int turn = 0; turn < queue.size() && turn <= MOST; turn++) {
            Object node = queue.get(turn);
            if (node instanceof ListNode) {
                queue.set(turn, ((ListNode) node).val);
                queue.add(((ListNode) node).next);
            } else if (node != null) {
                queue.set(turn, ((TreeNode) node).val);
                queue.add(((TreeNode) node).left);
                queue.add(((TreeNode) node).right);
            }
        }
        boolean isCycle = queue.size() > MOST;
        while (queue.get(queue.size() - 1) == null) {
            queue.remove(queue.size() - 1);
        }
        super.spell(isCycle ? "cycle" : queue, text);
    }
}
