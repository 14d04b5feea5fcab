"""Says what went wrong, and on which of the owner's lines."""

import traceback

from .forms import FILENAME

HTTP_CLIENTS = {"requests", "httpx", "aiohttp", "urllib3"}


def describe_syntax_error(error):
    return {"kind": "syntax", "message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}


def describe_exception(error):
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
    return {
        "kind": "memory" if isinstance(error, MemoryError) else "exception",
        "message": ": ".join(filter(None, [type(error).__name__, explain(error)])),
        "line": lines[-1] if lines else None,
    }


def explain(error):
    match error:
        case ModuleNotFoundError(name=name) if name in HTTP_CLIENTS:
            return f"{error}. Use `await fetch(url)` for HTTP requests."
        case ModuleNotFoundError():
            return f"{error}. Only Python's standard library is available."
        case SystemExit():
            return "The code exited. Use `return` to give a result."
    try:
        return str(error)
    except Exception:
        return ""
