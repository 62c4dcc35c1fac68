# Follows a solution that is a function. The solution may have rebound any built-in name.

import json as _banrye_json
import sys as _banrye_sys


def _banrye_calls() -> "list[list[object]]":
    return [_banrye_json.loads(line) for line in _banrye_sys.stdin.read().split("\n")]


def _banrye_report(result: "object") -> None:
    # A set, a deque or a `map` object is no list to a judge, so it is shown as Python shows it.
    try:
        text = _banrye_json.dumps(result)
    except TypeError:
        text = f"{result!r}".replace("\n", " ")
    _banrye_sys.stdout.write(f"\n\x1ereturned {text}\n")
