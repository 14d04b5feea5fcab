"""HTTP requests, which the host makes on the code's behalf."""

import json

from . import host


async def fetch(url, options=None, /, **keywords):
    """Takes its options as keywords, or as one dict in the manner of JavaScript."""
    return Response(**await send(url, **(options or {}), **keywords))


def send(url, method="GET", headers=None, body=None, **unknown):
    if unknown:
        raise TypeError(f"fetch takes method, headers and body, not {', '.join(unknown)}")
    if isinstance(body, bytes | bytearray):
        body = body.decode()
    if not isinstance(body, str | None):
        raise TypeError(f"The body of fetch must be text, not {type(body).__name__}. Use json.dumps(body).")
    headers = {name: str(value) for name, value in dict(headers or {}).items()}
    return host.request(kind="fetch", url=str(url), method=method.upper(), headers=headers, body=body)


class Headers(dict):
    """Names match in any letter case."""

    def __getitem__(self, name):
        return super().__getitem__(name.lower())

    def __contains__(self, name):
        return super().__contains__(name.lower())

    def get(self, name, default=None):
        return super().get(name.lower(), default)


class Response:
    def __init__(self, url, status, headers, body):
        self.url = url
        self.status = status
        self.ok = 200 <= status < 300
        self.headers = Headers({name.lower(): value for name, value in headers.items()})
        self._body = body

    async def text(self):
        return self._body

    async def json(self):
        return json.loads(self._body)

    def __repr__(self):
        return f"<Response {self.status} {self.url}>"
