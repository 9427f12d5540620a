"""The cache of compiled kernels. It extends Numba's private one, so Numba's version is capped."""

import re
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from numba.core import caching
from numba.core.runtime import rtsys

_IMPORT = re.compile(rb"^from (\.+)([\w.]+) import", re.MULTILINE)


@cache
def source_stamp(path: Path) -> bytes:
    """Hash a module together with the modules that it imports from this package.

    Numba looks only at a kernel's own file, though it compiles in the kernels that it calls.
    """
    source = path.read_bytes()
    digest = sha256(source)
    for dots, name in _IMPORT.findall(source):
        imported = path.parents[len(dots) - 1].joinpath(*name.decode().split("."))
        if imported.with_suffix(".py").exists():
            digest.update(source_stamp(imported.with_suffix(".py")))
    return digest.digest()


def _locator(base: type) -> type:
    """Extend one of Numba's cache places, so that it also serves when it is warm but read-only."""

    class Locator(base):
        def get_source_stamp(self) -> bytes:
            return source_stamp(Path(self._py_file))

        def ensure_cache_path(self) -> None:
            try:
                super().ensure_cache_path()
            except OSError:
                indexes = f"{Path(self._py_file).stem}.*-{self._lineno}.*.nbi"
                if not any(Path(self.get_cache_path()).glob(indexes)):
                    raise

    return Locator


class _Places(caching.CompileResultCacheImpl):
    # NUMBA_CACHE_DIR, then beside the source, then the user's cache folder.
    _locator_classes = [_locator(base) for base in caching.CacheImpl._locator_classes[:3]]


class KernelCache(caching.FunctionCache):
    _impl_class = _Places

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        """Load a kernel without importing the compiler, which Numba's own cache would do.

        A kernel that calls a method such as `sum` or `argmax` still imports SciPy, if it is there.
        """
        rtsys.initialize(target_context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):  # a read-only cache that lacks this signature
            super().save_overload(sig, data)
