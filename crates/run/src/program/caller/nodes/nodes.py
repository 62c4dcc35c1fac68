# LeetCode's nodes. This runs before the solution, which may extend the classes or define its own.

import typing as _banrye_typing


class ListNode:
    def __init__(self, val: int = 0, next: "ListNode | None" = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(
        self, val: int = 0, left: "TreeNode | None" = None, right: "TreeNode | None" = None
    ) -> None:
        self.val, self.left, self.right = val, left, right


def _banrye_links(node: object) -> "list[str]":
    return ["left", "right"] if hasattr(node, "left") else ["next"]


def _banrye_linked(values: "list[_banrye_typing.Any]", kind: type, arrays: int) -> object:
    """The first node of a list or a tree, or so many nested arrays of those."""
    if arrays > 0:
        return [_banrye_linked(value, kind, arrays - 1) for value in values]
    nodes = [None if value is None else kind(value) for value in values]
    links = ((node, link) for node in nodes if node is not None for link in _banrye_links(node))
    for (parent, link), child in zip(links, nodes[1:]):
        setattr(parent, link, child)
    return nodes[0] if nodes else None


def _banrye_unlinked(result: object) -> object:
    """`result` with each list or tree as the array of its values."""
    if isinstance(result, list):
        return [_banrye_unlinked(item) for item in result]
    if not hasattr(result, "val"):
        return result
    values: list[object] = []
    seen: set[int] = set()
    level: list[_banrye_typing.Any] = [result]
    depth = 0
    while level:
        values += [None if node is None else node.val for node in level]
        level = [node for node in level if node is not None]
        seen.update(map(id, level))
        depth += bool(level)
        if depth > len(seen):
            return "cycle"
        level = [getattr(node, link) for node in level for link in _banrye_links(node)]
    while values and values[-1] is None:
        values.pop()
    return values
