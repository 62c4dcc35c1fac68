"""The warm runner for Python and PyPy: compile once, then fork where the system can.

Usage: python server.py ORDERS REPLIES SCRIPT

It imports next to nothing, and forgets even that, so that a program finds the interpreter as a
fresh one would be. A fork costs more than a small case does, so a child takes the next case too
if the last one has left no trace in it. Without `fork`, as on Windows or with `-X nofork`, the
server itself runs cases for as long as they leave no trace.
"""

from __future__ import annotations

import sys

INITIAL_MODULES = set(sys.modules) - {"__future__"}
INITIAL_GLOBALS = {name: value for name, value in globals().items() if name.startswith("__")}
if "__annotations__" in INITIAL_GLOBALS:
    INITIAL_GLOBALS["__annotations__"] = {}

import _ast
import _io
import _thread
import gc
import os

from survey import Survey, imports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, NoReturn

SCRIPT = sys.argv[3]
IS_CPYTHON = sys.implementation.name == "cpython"
CAN_FORK = hasattr(os, "fork") and "nofork" not in sys._xoptions
if CAN_FORK:
    import resource
# Windows would otherwise translate line ends.
BINARY: int = getattr(os, "O_BINARY", 0)
ORDERS = os.open(sys.argv[1], os.O_RDONLY | BINARY)
REPLIES = os.open(sys.argv[2], os.O_WRONLY | BINARY)
# Keeps this module alive once the program has taken its name.
SERVER = sys.modules["__main__"]

# Modules that are imported once for all cases, if the program begins by importing them. None
# prints, reads input or keeps anything that a fork does not renew.
PRELOADED = """
    __future__ array bisect calendar cmath collections collections.abc copy dataclasses datetime
    decimal enum fractions functools heapq io itertools json math operator os pprint queue random
    re statistics string struct threading time typing
""".split()

# What makes each module as a fresh process has it.
RESETS = {"random": "seed", "re": "purge"}


def refuse(construct: str) -> NoReturn:
    """Tells banrye to run this program cold. Either the server or a case may."""
    os.write(REPLIES, f"unsupported {construct}\n".encode())
    os._exit(0)


def neighbours() -> set[str]:
    """The modules beside the script, which come before the standard library's."""
    return {name.partition(".")[0] for name in os.listdir(os.path.dirname(SCRIPT))}


def preload(tree: _ast.Module) -> None:
    for name in set(sys.modules) - INITIAL_MODULES:
        del sys.modules[name]
    for statement in tree.body:
        for name in imports(statement):
            if name in PRELOADED:
                __import__(name)
    for name in sorted(neighbours().intersection(sys.modules) - INITIAL_MODULES):
        refuse(f"{name}.py")
    if sys.path and os.path.realpath(sys.path[0]) == os.path.dirname(os.path.realpath(__file__)):
        sys.path[0] = os.path.dirname(os.path.realpath(SCRIPT))


def prepare() -> tuple[CodeType, Survey]:
    with open(SCRIPT, "rb") as file:
        source = file.read()
    # A script must be UTF-8 throughout, while `compile` overlooks its comments.
    source.decode()
    tree: Any = compile(source, SCRIPT, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    survey = Survey(tree)
    for construct in survey.forbidden():
        refuse(construct)
    if not CAN_FORK and survey.untidy:
        refuse(survey.untidy[0])
    preload(tree)
    return compile(source, SCRIPT, "exec", dont_inherit=True), survey


def headroom() -> int:
    """How many calls deeper the caller can go."""
    try:
        return headroom() + 1
    except RecursionError:
        return 0


def hide_own_frames(top_level_headroom: int) -> None:
    """Raises the recursion limit by what `run` and `exec` take of it, without showing it."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    # Called from the top level, this stands exactly as deep as `run` will.
    taken: int = top_level_headroom - eval("headroom()")
    set_limit(get_limit() + taken)

    def getrecursionlimit() -> int:
        return get_limit() - taken

    def setrecursionlimit(limit: int) -> None:
        set_limit(limit + taken if 0 < limit < 2**31 - taken else limit)

    vars(sys).update(getrecursionlimit=getrecursionlimit, setrecursionlimit=setrecursionlimit)


def next_order() -> bytes:
    return os.read(ORDERS, 512) or os._exit(0)


def report(status: int, is_a_childs: bool) -> None:
    """A child that takes a further case answers for the last one itself."""
    peak = 0
    if CAN_FORK:
        # The largest case so far will do: banrye replaces a server that reports too much.
        usage = resource.getrusage(
            resource.RUSAGE_CHILDREN if is_a_childs else resource.RUSAGE_SELF
        )
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    os.write(REPLIES, b"exit %d %d\n" % (status, peak))


def serve() -> bytes:
    """Forks for each order. Returns only in a child, with its order."""
    if IS_CPYTHON:
        # The first `repr` of a container makes a list that stays, and would pass for a case's.
        repr([None])
        # The collector then sees only what a case makes, and dirties no other page.
        gc.collect()
        gc.freeze()
    while True:
        order = next_order()
        child = os.fork() if CAN_FORK else 0
        if not child:
            return order
        _, status = os.waitpid(child, 0)
        if os.WIFEXITED(status):
            report(os.WEXITSTATUS(status), is_a_childs=True)
        else:
            os.write(REPLIES, b"unsure\n")


def run(code: CodeType, order: bytes) -> int:
    """Runs the program as `__main__`, and returns its status. PyPy ends in its usual way."""
    sys.argv[:] = [SCRIPT, *order.decode().split("\t")[:-1]]
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(INITIAL_GLOBALS)
    try:
        # A plain call would in time be specialised, and take less of the recursion limit.
        exec(*(code, vars(main)))
    except SystemExit as request:
        flush()
        if request.code is None or IS_CPYTHON and isinstance(request.code, int):
            return int(request.code or 0) & 0xFF
        raise
    except Exception as error:
        flush()
        if not IS_CPYTHON or "excepthook" in SURVEY.words:
            raise
        # A whole traceback costs more than the case, and is shown only from a fresh process.
        trace = error.__traceback__
        while trace and trace.tb_next:
            trace = trace.tb_next
        place = f'"{trace.tb_frame.f_code.co_filename}", line {trace.tb_lineno}' if trace else ""
        name = type(error).__name__ + (f": {error}" if str(error) else "")
        words = f"Traceback (most recent call last):\n  File {place}\n{name}\n"
        os.write(FILES[2], words.encode(errors="replace"))
        return 1
    flush()
    return 0


def flush() -> bool:
    """The interpreter does this when the script ends, and again when it shuts down."""
    try:
        for stream in sys.stderr, sys.stdout:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
    except Exception:
        return False
    return True


def shut_down() -> None:
    """Does what can be seen of CPython's shutdown, which in full costs more than a case."""
    modules: dict[str, Any] = sys.modules
    if "threading" in modules:
        modules["threading"]._shutdown()
    if "atexit" in modules:
        modules["atexit"]._run_exitfuncs()
    if _thread._count():
        refuse("Thread(daemon=True)")
    if not flush():
        os._exit(120)
    refuse_last_words()


def refuse_last_words() -> None:
    """Refuses a program whose objects still print as they are destroyed.

    Whether that output survives, and in what order, depends on when the collector last ran.
    """
    objects = gc.get_objects()
    mortal = {kind for kind in set(map(type, objects)) if hasattr(kind, "__del__")}
    if not mortal and sys.stdout is STDOUT:
        return
    objects = [item for item in objects if type(item) in mortal]
    streams = [item for item in objects if isinstance(item, _io._IOBase)]
    finalisers = [item.__del__ for item in objects if not isinstance(item, _io._IOBase)]
    before = printed()
    for action in finalisers + [
        stream.flush for stream in [*streams, sys.stdout, STDOUT] if stream
    ]:
        try:
            action()
        except BaseException:
            continue
    if printed() != before:
        refuse("__del__" if finalisers else 'open(1, "w")')


def printed() -> bytes:
    place = os.lseek(FILES[1], 0, os.SEEK_CUR)
    os.lseek(FILES[1], 0, os.SEEK_SET)
    text = os.read(FILES[1], os.fstat(FILES[1]).st_size)
    os.lseek(FILES[1], place, os.SEEK_SET)
    return text


def forget_case() -> bool:
    """Lets go of the program. Returns whether all that it made has gone with it."""
    sys.modules["__main__"] = SERVER
    sys.stdin = sys.__stdin__
    sys.setrecursionlimit(RECURSION_LIMIT)
    for name, reset in RESETS.items():
        if name in sys.modules:
            getattr(sys.modules[name], reset)()
    gc.collect()
    return not gc.get_objects()


def unspecialised(code: CodeType) -> CodeType:
    """A copy that has never run. Code that has run often takes less of the recursion limit."""
    if sys.version_info < (3, 11):
        return code
    parts = [unspecialised(part) if type(part) is type(code) else part for part in code.co_consts]
    return code.replace(co_consts=tuple(parts))


def reopen_streams() -> None:
    """Makes the standard streams as the interpreter does at its start."""
    for number, (name, mode, options) in enumerate(STREAMS):
        os.dup2(FILES[number], number)
        is_raw = options["write_through"] and mode == "w"
        buffer: Any = _io.open(number, mode + "b", 0 if is_raw else -1, closefd=False)
        (buffer if is_raw else buffer.raw).name = f"<{name}>"
        stream: Any = _io.TextIOWrapper(buffer, newline="\n", **options)
        stream.mode = mode
        vars(sys)[name] = vars(sys)[f"__{name}__"] = stream


def stream_options(name: str) -> dict[str, Any]:
    options = "encoding", "errors", "line_buffering", "write_through"
    return {option: getattr(vars(sys)[name], option) for option in options}


CODE, SURVEY = prepare()
STDOUT = sys.stdout
# Still open when a program has closed its standard streams.
FILES = [os.dup(number) for number in range(3)]
STREAMS = [
    (name, "r" if name == "stdin" else "w", stream_options(name))
    for name in ("stdin", "stdout", "stderr")
]
RECURSION_LIMIT = sys.getrecursionlimit()
INITIAL_GLOBALS.update(__doc__=None, __file__=SCRIPT)
IS_UNREAD = not SURVEY.packages.isdisjoint(neighbours())
IS_SALTED = sys.flags.hash_randomization and (IS_UNREAD or SURVEY.sees_salt())
os.write(REPLIES, b"ready salted\n" if IS_SALTED else b"ready\n")

# Each `run` is called from the top level, so that it stands as deep as the last.
if not IS_CPYTHON:
    # PyPy limits the bytes of its stack and not the calls, and has no slow shutdown to avoid.
    run(CODE, serve())
else:
    hide_own_frames(headroom())
    ORDER = serve()
    while True:
        # Hides what the fork's hooks or the new streams made, so the collector sees the case alone.
        gc.freeze()
        STATUS = run(CODE, ORDER)
        shut_down()
        IS_SPOILT = IS_UNREAD or SURVEY.untidy or not forget_case()
        if IS_SPOILT and CAN_FORK:
            os._exit(STATUS)
        report(STATUS, is_a_childs=False)
        if IS_SPOILT:
            os._exit(0)
        ORDER = next_order()
        reopen_streams()
        CODE, STDOUT = unspecialised(CODE), sys.stdout
