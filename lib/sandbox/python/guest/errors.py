"""Says what went wrong, and on which of the owner's lines."""

import sys
import traceback

from .forms import FILENAME

HTTP_CLIENTS = {"requests", "httpx", "aiohttp", "urllib3"}


def describe_syntax_error(error):
    return {"kind": "syntax", "message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}


def describe_exception(error):
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return {
        "kind": "memory" if isinstance(error, MemoryError) else "exception",
        "message": ": ".join(filter(None, [type(error).__name__, explain(error)])),
        "line": find_line(reversed([*traceback.walk_tb(error.__traceback__)])),
    }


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
