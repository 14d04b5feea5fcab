"""Turns the owner's values into JSON."""

import json
import math
from collections.abc import Mapping
from datetime import date, time
from decimal import Decimal

MAX_SAFE_INTEGER = 2**53 - 1
LONGEST_NOTE = 100_000

write_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def to_json(value):
    """As UTF-8. A lone surrogate has no place in that, and gets the escape that JSON has for it."""
    return write_json(to_plain(value, ())).encode(errors="backslashreplace")


def to_plain(value, parents):
    match value:
        case None | str():
            return value
        case int():
            return value if abs(value) <= MAX_SAFE_INTEGER else int.__repr__(value)
        case float():
            return value if math.isfinite(value) else unsupported(json.dumps(value))
        case _ if id(value) in parents:
            return unsupported("circular reference")
        case dict() | Mapping():
            return {str(key): to_plain(item, (*parents, id(value))) for key, item in value.items()}
        case list() | tuple():
            return [to_plain(item, (*parents, id(value))) for item in value]
        case Decimal():
            return format(value, "f") if value.is_finite() else unsupported(str(value))
        case date() | time():
            return value.isoformat()
    return unsupported(type(value).__name__)


def cut_note(returned):
    """A verdict's note is cut later in any case. It must not first make the verdict too large to return."""
    note = returned.get("note") if isinstance(returned, dict) and "status" in returned else None
    return returned | {"note": note[:LONGEST_NOTE]} if isinstance(note, str) and len(note) > LONGEST_NOTE else returned


def unsupported(kind):
    return {"$unsupported": kind}
