// Builds LeetCode's nodes from arrays, and back.
private fun banryeListNode(values: List<Int?>): ListNode? =
    values.foldRight(null as ListNode?) { value, rest -> ListNode(value!!).also { it.next = rest } }

private fun banryeTreeNode(values: List<Int?>): TreeNode? {
    val nodes = values.map { value -> value?.let { TreeNode(it) } }
    nodes.filterNotNull().forEachIndexed { place, node ->
        node.left = nodes.getOrNull(2 * place + 1)
        node.right = nodes.getOrNull(2 * place + 2)
    }
    return nodes.firstOrNull()
}

private fun banryeUnlinked(result: Any?): Any? {
    if (result is Iterable<*>) return result.map { banryeUnlinked(it) }
    if (result is Array<*>) return result.map { banryeUnlinked(it) }
    if (result !is ListNode && result !is TreeNode) return result
    val queue = arrayListOf<Any?>(result)
    var turn = 0
    while (turn < queue.size) {
        if (queue.size > 1 shl 20) return "cycle"
        when (val node = queue[turn++]) {
            is ListNode -> queue.add(node.next)
            is TreeNode -> queue.addAll(listOf(node.left, node.right))
        }
    }
    return queue.dropLastWhile { it == null }.map { (it as? ListNode)?.`val` ?: (it as? TreeNode)?.`val` }
}
