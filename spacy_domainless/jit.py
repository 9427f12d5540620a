"""The one way in which kernels are compiled: serial, free of the GIL, cached where possible."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from numba import njit, types


def kernel(function: Callable[..., Any], **options: Any) -> Callable[..., Any]:
    """Compile on first call. Never `parallel`, whose threads do not survive `n_process`."""
    compiled = njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    with suppress(RuntimeError):  # no writable cache folder
        compiled.enable_caching()
    # Numba would compile a kernel anew for each constant that another kernel passes to it.
    resolve = compiled.get_call_template
    compiled.get_call_template = lambda args, kws: resolve(tuple(map(types.unliteral, args)), kws)
    return compiled


def inlined(function: Callable[..., Any]) -> Callable[..., Any]:
    """A helper of a hot loop, where a call would cost more than its body. Only kernels call it."""
    return kernel(function, forceinline=True, no_cpython_wrapper=True)


def vectorized(function: Callable[..., Any]) -> Callable[..., Any]:
    """A kernel whose sums may be reordered. Unlike `fastmath=True`, this respects infinities."""
    return kernel(function, fastmath={"reassoc", "contract", "nsz"})


def _drop_stale_caches() -> None:
    """Numba notices a change to a kernel's own file, but not to the kernels that it calls."""
    with suppress(OSError):
        indexes = list(Path(__file__).parent.glob("*/__pycache__/*.nbi"))
        sources = {path.parent.parent / f"{path.name.split('.')[0]}.py" for path in indexes}
        edited = max((path.stat().st_mtime for path in sources if path.exists()), default=0.0)
        for path in indexes:
            if path.stat().st_mtime < edited:
                path.unlink()


_drop_stale_caches()
