"""What a program's syntax tree says about how it can be run warm."""

from __future__ import annotations

import _ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# A process that a case starts could outlive it, and C code could print after Python is done.
FORBIDDEN_MODULES = {"cffi", "concurrent", "ctypes", "multiprocessing", "pty", "subprocess"}
FORBIDDEN_CALLS = {"fork", "forkpty", "getppid", "killpg", "popen", "posix_spawn", "system"}

# What can show the salt of string hashes. PyPy's sets keep their order of insertion.
SALTED = {"hash", "__hash__"}
if sys.implementation.name == "cpython":
    SALTED |= {"Set", "SetComp", "set", "frozenset", "keys", "items", "eval", "exec"}

# Modules, and parts of `sys`, whose functions keep nothing that the server does not put back.
TIDY_MODULES = """
    __future__ array bisect cmath collections copy datetime fractions functools heapq io itertools
    json math operator queue random re string sys typing
""".split()
TIDY_IN_SYS = """
    argv exit float_info getrecursionlimit maxsize setrecursionlimit stderr stdin stdout
""".split()
UNTIDY_IN_SYS = set(vars(sys)).difference(TIDY_IN_SYS)
# Through these a program reaches what its text does not name.
REFLECTIVE = {"delattr", "eval", "exec", "getattr", "globals", "locals", "setattr", "vars"}


class Survey:
    def __init__(self, tree: _ast.AST) -> None:
        self.packages: set[str] = set()
        self.words: set[str] = set()
        # What may change more than the program's own objects, so that cases cannot share a process.
        self.untidy: list[str] = []
        own = {field for node in nodes(tree) for field in own_fields(node)}
        for node in nodes(tree):
            self.packages.update(name.partition(".")[0] for name in imports(node))
            word = getattr(node, "id", None) or getattr(node, "attr", None)
            self.words.add(word or type(node).__name__)
            if node not in own and not is_tidy(node):
                self.untidy.append(word or getattr(node, "name", "import"))
        self.untidy += sorted(self.packages.difference(TIDY_MODULES))

    def forbidden(self) -> list[str]:
        """What it uses that a fork cannot reproduce."""
        calls = self.words & FORBIDDEN_CALLS if "os" in self.packages else ()
        return sorted(self.packages & FORBIDDEN_MODULES) + sorted(f"os.{name}" for name in calls)

    def sees_salt(self) -> bool:
        return not self.words.isdisjoint(SALTED)


def nodes(tree: _ast.AST) -> Iterator[Any]:
    pending: list[Any] = [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, list):
            pending += node
        elif isinstance(node, _ast.AST):
            yield node
            pending += (getattr(node, field, None) for field in node._fields)


def imports(node: _ast.AST) -> list[str]:
    if isinstance(node, _ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, _ast.ImportFrom) and node.module:
        return [node.module]
    return []


def own_fields(node: _ast.AST) -> Iterator[_ast.Attribute]:
    """Each `self.name` in a class."""
    for field in nodes(node) if isinstance(node, _ast.ClassDef) else ():
        is_field = isinstance(field, _ast.Attribute) and not field.attr.endswith("__")
        if is_field and getattr(field.value, "id", None) == "self":
            yield field


def is_tidy(node: _ast.AST) -> bool:
    if isinstance(node, _ast.Attribute):
        is_public = not node.attr.startswith("_") and node.attr not in UNTIDY_IN_SYS
        # Many a program opens its input as `sys.stdin`, which the server makes anew for each case.
        is_renewed = node.attr == "stdin" and getattr(node.value, "id", None) == "sys"
        return is_renewed or is_public and isinstance(node.ctx, _ast.Load)
    if isinstance(node, _ast.Name):
        is_special = node.id.startswith("__") and node.id not in ("__", "__name__", "__slots__")
        return not is_special and node.id not in REFLECTIVE
    if isinstance(node, _ast.ImportFrom):
        names = [alias.name for alias in node.names]
        if node.module == "sys":
            return all(name in TIDY_IN_SYS for name in names)
        return not any(name.startswith("_") for name in names)
    return not (isinstance(node, _ast.FunctionDef) and node.name == "__del__")
