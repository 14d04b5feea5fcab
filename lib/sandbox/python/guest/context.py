"""The two arguments of `handle`."""

from . import host


class Record(dict):
    """Plain data whose keys can also be read as attributes. An absent one is None."""

    __slots__ = ()
    __setattr__ = dict.__setitem__

    def __getattr__(self, name):
        if name.startswith("_") and name not in self:
            raise AttributeError(name)
        return self.get(name)

    def __missing__(self, key):
        """The gate always has a candidate and Auto-check may not, which should not break a check that works at the gate."""
        if key != "candidate_value":
            raise KeyError(key)


class Tools:
    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return self[name]

    def __getitem__(self, name):
        async def tool(fields=None, /, **keywords):
            if fields is not None and not isinstance(fields, dict):
                raise TypeError(f"ctx.tools.{name} takes a dict or keywords, not {type(fields).__name__}")
            return await host.request(kind="tool", name=name, input={**(fields or {}), **keywords})

        tool.__qualname__ = f"ctx.tools.{name}"
        return tool

    __iter__ = None


class Context:
    def __init__(self, identity):
        vars(self).update(identity, tools=Tools())

    def audit(self, event, data=None):
        """The note is sent at once, so it is kept even if the result is never awaited."""
        return audit_recorded(host.request(kind="audit", event=str(event), data=data))


async def audit_recorded(answer):
    return await answer
