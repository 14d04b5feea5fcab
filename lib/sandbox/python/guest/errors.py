"""Says what went wrong, and on which of the owner's lines."""

import sys
import traceback

from .forms import FILENAME

HTTP_CLIENTS = {"requests", "httpx", "aiohttp", "urllib3"}
# A vast message must not make an exception look like a returned value that is too large.
LONGEST_DETAIL = 10_000


def describe_syntax_error(error):
    return describe("syntax", error, error.msg, error.lineno)


def describe_exception(error):
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    line = find_line(reversed([*traceback.walk_tb(error.__traceback__)]))
    return describe("memory" if isinstance(error, MemoryError) else "exception", error, explain(error), line)


def describe(kind, error, detail, line):
    message = ": ".join(filter(None, [type(error).__name__, detail[:LONGEST_DETAIL]]))
    return {"kind": kind, "message": message} | ({"line": line} if line else {})


def find_line(innermost_first):
    return next((line for frame, line in innermost_first if frame.f_code.co_filename == FILENAME), None)


def explain(error):
    match error:
        case ModuleNotFoundError(name=name) if name in HTTP_CLIENTS:
            return f"{error}. Use `await fetch(url)` for HTTP requests."
        case ModuleNotFoundError(name=name) if name in sys.stdlib_module_names:
            return f"{error}. This part of the standard library is not available in the sandbox."
        case ModuleNotFoundError():
            return f"{error}. Only Python's standard library is available."
        case SystemExit():
            return "The code exited. Use `return` to give a result."
    try:
        return str(error)
    except Exception:
        return ""
