# Runs the script that the first argument names, as `__main__`. Before each of its lines, and when a
# function of it ends, it writes a line of JSON to the file that the second argument names.
from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any


def start() -> None:
    import io
    import json
    import os
    import reprlib
    import sys

    names = globals()
    most, path, steps_path = sys.argv[1:]
    del names["start"], names["TYPE_CHECKING"], names["annotations"], sys.argv[1:]
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    steps = os.open(steps_path, os.O_WRONLY)
    brief = reprlib.Repr()
    brief.maxlist = brief.maxtuple = brief.maxset = brief.maxdict = brief.maxdeque = 12
    brief.maxlevel, brief.maxstring, brief.maxother = 3, 60, 60
    left = int(most)

    def is_data(name: str, value: object) -> bool:
        is_code = callable(value) or isinstance(value, (type(sys), io.IOBase))
        return not is_code and not name.startswith(("__", ".", "banrye", "_banrye"))

    def step(frame: FrameType, event: str, _: object) -> Any:  # noqa: ANN401
        nonlocal left
        if frame.f_code.co_filename != path or frame.f_code.co_name.endswith(("comp>", "expr>")):
            return None
        if event in ("line", "return"):
            scope = {**frame.f_globals, **frame.f_locals}.items()
            variables = [(name, brief.repr(it)[:400]) for name, it in scope if is_data(name, it)]
            record = {
                "line": frame.f_lineno,
                "function": frame.f_code.co_name,
                "is_done": event == "return",
                "variables": variables[-40:],
            }
            os.write(steps, (json.dumps(record) + "\n").encode())
            left -= 1
            if not left:
                os._exit(0)
        return step

    sys.settrace(step)
    exec(code, names)


start()
