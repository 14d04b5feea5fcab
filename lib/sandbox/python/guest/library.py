"""The standard library and the time zones, served from memory: the sandbox has no file system."""

import _locale
import hmac
import io
import marshal
import zlib
from importlib.machinery import ModuleSpec
from zoneinfo import ZoneInfoNotFoundError

# Both are filled when the image is built: module name -> (is a package, bytecode), and zone name -> TZif.
modules = {}
time_zones = {}


class Importer:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        return ModuleSpec(name, cls, is_package=modules[name][0]) if name in modules else None

    @staticmethod
    def create_module(spec):
        return None

    @staticmethod
    def exec_module(module):
        module.__file__ = module.__spec__.name.replace(".", "/") + ".py"
        exec(marshal.loads(zlib.decompress(modules[module.__spec__.name][1])), vars(module))


def open_time_zone(key):
    if key not in time_zones:
        raise ZoneInfoNotFoundError(f"No time zone found with key {key}")
    return io.BytesIO(zlib.decompress(time_zones[key]))


def available_timezones():
    return set(time_zones)


def setlocale(category, name=None):
    """The C library here accepts any locale, and then goes on formatting as if it were "C"."""
    if name and name.partition(".")[0] not in ("C", "POSIX"):
        raise _locale.Error(f"The locale {name!r} is not available in the sandbox")
    return _locale.setlocale(category, name)


def pbkdf2_hmac(hash_name, password, salt, iterations, dklen=None):
    """RFC 8018. CPython takes this from OpenSSL, which Pyodide leaves out."""
    size = hmac.new(password, digestmod=hash_name).digest_size
    dklen = size if dklen is None else dklen
    if iterations < 1 or dklen < 1:
        raise ValueError("iterations and key length must be greater than 0")
    key = b""
    while len(key) < dklen:
        link, block = bytes(salt) + (len(key) // size + 1).to_bytes(4), 0
        for _ in range(iterations):
            link = hmac.digest(password, link, hash_name)
            block ^= int.from_bytes(link)
        key += block.to_bytes(size)
    return key[:dklen]
