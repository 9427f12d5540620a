"""The one way in which kernels are compiled: serial, free of the GIL, cached where possible.

Numba is slow to recognise a named tuple. So the kernels that Python calls for every query take
plain tuples, and name them again inside.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils, event
from numba.extending import intrinsic

from .cache import KernelCache

_REORDER = {"reassoc", "contract", "nsz"}


def kernel(function: Callable[..., Any], **options: Any) -> Callable[..., Any]:
    """Compile on first call. Never `parallel`, whose threads do not survive `n_process`."""
    compiled = njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    with suppress(RuntimeError):  # no writable cache folder
        compiled._cache = KernelCache(function)
    # Numba would compile a kernel anew for each constant that another kernel passes to it.
    resolve = compiled.get_call_template
    compiled.get_call_template = lambda args, kws: resolve(tuple(map(types.unliteral, args)), kws)
    return compiled


def inlined(function: Callable[..., Any]) -> Callable[..., Any]:
    """A helper of a hot loop. Only kernels call it, and it neither makes nor returns an array, so
    it can do without reference counts, which would cost more than its body.
    """
    return kernel(function, forceinline=True, no_cpython_wrapper=True, _nrt=False)


def vectorized(function: Callable[..., Any]) -> Callable[..., Any]:
    """A kernel whose sums may be reordered. Unlike `fastmath=True`, this respects infinities."""
    return kernel(function, fastmath=_REORDER)


def inner_loop(function: Callable[..., Any]) -> Callable[..., Any]:
    """A `vectorized` kernel that makes no array, and so can slice without reference counts."""
    return kernel(function, fastmath=_REORDER, _nrt=False)


@intrinsic
def prefetch(_: Any, matrix: Any, row: Any) -> Any:
    """Start to bring a row of a matrix into the cache. A row out of range does no harm."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        array = context.make_array(matrix)(context, builder, args[0])
        cell = cgutils.get_item_pointer(context, builder, matrix, array, [args[1], args[1].type(0)])
        word, address = cgutils.int32_t, cgutils.voidptr_t
        shape = ir.FunctionType(ir.VoidType(), [address, word, word, word])
        hint = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        builder.call(hint, [builder.bitcast(cell, address), word(0), word(3), word(1)])

    return types.void(matrix, types.intp), generate


class CompileNotice(event.Listener):
    """Explains the silence of a first run. Numba reports only what its cache lacks."""

    def __init__(self, say: Callable[[str], Any]) -> None:
        self.say, self.is_said = say, False

    def on_start(self, started: event.Event) -> None:
        if not self.is_said:
            self.is_said = True
            self.say("Compiling the kernels. That can take a few minutes, and they are cached.")

    def on_end(self, ended: event.Event) -> None:
        pass
