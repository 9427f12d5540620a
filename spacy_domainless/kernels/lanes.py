"""Sixteen float32 numbers as one value that a kernel keeps in vector registers.

The compiler vectorizes a plain loop through memory. It does not hold a tile of sums in registers,
and it leaves the end of a short loop to scalar code. LLVM lowers these vectors for any processor.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

LANES = 16
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_INDEXES = ir.VectorType(cgutils.int32_t, LANES)


class _Lanes(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


_lanes = _Lanes()
register_model(_Lanes)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _repeat(builder: Any, value: Any, vector: Any) -> Any:
    first = builder.insert_element(vector(ir.Undefined), value, cgutils.int32_t(0))
    return builder.shuffle_vector(first, first, _INDEXES(None))


def _as_lanes(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    if kind == _lanes:
        return value
    return _repeat(builder, context.cast(builder, value, kind, types.float32), _VECTOR)


def _is_flat(kind: Any) -> bool:
    return (kind.dtype, kind.layout) == (types.float32, "C")


def _address(context: Any, builder: Any, kind: Any, row: Any, start: Any) -> Any:
    data = context.make_array(kind)(context, builder, row).data
    return builder.bitcast(builder.gep(data, [start]), _VECTOR.as_pointer())


def _masked(builder: Any, name: str, result: Any, count: Any, arguments: Callable) -> Any:
    limit = _repeat(builder, builder.trunc(count, cgutils.int32_t), _INDEXES)
    values = arguments(builder.icmp_signed("<", _INDEXES(list(range(LANES))), limit))
    shape = ir.FunctionType(result, [value.type for value in values])
    name = f"llvm.masked.{name}.v{LANES}f32.p0"
    return builder.call(cgutils.get_or_insert_function(builder.module, shape, name), values)


@intrinsic
def load(_: Any, row: Any, start: Any, count: Any) -> Any:
    """`row.flat[start : start + min(count, LANES)]`, padded with zeros."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address, found = _address(context, builder, row, *args[:2]), _VECTOR(None)
        result, alignment = cgutils.alloca_once(builder, _VECTOR), cgutils.int32_t(4)
        is_whole = builder.icmp_signed(">=", args[2], args[2].type(LANES))
        with builder.if_else(is_whole, likely=True) as (whole, part):
            with whole:
                builder.store(builder.load(address, align=4), result)
            with part:
                masked = _masked(
                    builder, "load", _VECTOR, args[2], lambda m: [address, alignment, m, found]
                )
                builder.store(masked, result)
        return builder.load(result)

    return (_lanes(row, types.intp, types.intp), generate) if _is_flat(row) else None


@intrinsic
def store(_: Any, row: Any, start: Any, count: Any, lanes: Any) -> Any:
    """The inverse of `load`."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        address, alignment = _address(context, builder, row, *args[:2]), cgutils.int32_t(4)
        is_whole = builder.icmp_signed(">=", args[2], args[2].type(LANES))
        with builder.if_else(is_whole, likely=True) as (whole, part):
            with whole:
                builder.store(args[3], address, align=4)
            with part:
                void = ir.VoidType()
                _masked(builder, "store", void, args[2], lambda m: [args[3], address, alignment, m])

    return (types.void(row, types.intp, types.intp, _lanes), generate) if _is_flat(row) else None


def _define(function: Callable[..., Any], build: Callable[[Any, Any, Any], Any]) -> None:
    """Extend a function of two numbers to lanes. A plain number stands in every lane."""

    @type_callable(function)
    def infer(_: Any) -> Any:
        return lambda left, right: _lanes if _lanes in (left, right) else None

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        pairs = zip(signature.args, args, strict=True)
        return build(builder, *(_as_lanes(context, builder, *pair) for pair in pairs))

    for kinds in ((_Lanes, _Lanes), (_Lanes, types.Number), (types.Number, _Lanes)):
        lower_builtin(function, *kinds)(generate)


_FUSED = ("contract",)
_define(operator.add, lambda builder, a, b: builder.fadd(a, b, flags=_FUSED))
_define(operator.sub, lambda builder, a, b: builder.fsub(a, b, flags=_FUSED))
_define(operator.mul, lambda builder, a, b: builder.fmul(a, b, flags=_FUSED))
_define(operator.truediv, lambda builder, a, b: builder.fdiv(a, b))
_define(min, lambda builder, a, b: builder.select(builder.fcmp_ordered("<", a, b), a, b))
_define(max, lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b))
