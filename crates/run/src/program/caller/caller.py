# Follows a solution that is a function. The solution may have rebound any built-in name.

import json as _banrye_json
import sys as _banrye_sys


def _banrye_arguments() -> "list[object]":
    arguments: list[object] = _banrye_json.loads(_banrye_sys.stdin.read())
    return arguments


def _banrye_report(result: "object") -> None:
    text = _banrye_json.dumps(result, default=lambda items: [*items])
    _banrye_sys.stdout.write(f"\n\x1ereturned {text}\n")
