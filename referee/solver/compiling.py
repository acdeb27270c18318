"""How the solver is compiled, and the few machine instructions that numba has no name for."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

from numba import config, njit, types
from numba.extending import intrinsic
from platformdirs import user_cache_path

Ints: TypeAlias = Any  # an array of int64, or a pointer into one, whose items numba takes as ints
Floats: TypeAlias = Any

# numba notices a change to a function's own file, but not to the files of those that it calls.
_SOURCE = b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py"))))
_EDITION = f"solver-{zlib.crc32(_SOURCE):08x}"
config.CACHE_DIR = config.CACHE_DIR or str(user_cache_path("referee", appauthor=False) / _EDITION)

Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function) -> Function:
    return cast("Function", njit(cache=True, error_model="numpy")(function))


def lean(function: Function) -> Function:
    """For a small one that makes no array, and so need not count references to any."""
    compile_ = njit(cache=True, error_model="numpy", _nrt=False, forceinline=True)
    return cast("Function", compile_(function))


def _count(_: Any, cards: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), code


def _bit_length(_: Any, cards: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], context.get_constant(types.boolean, False))
        return builder.sub(context.get_constant(types.int64, 64), zeros)

    return types.int64(types.int64), code


def _pointer(_: Any, array: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.make_array(array)(context, builder, arguments[0]).data

    return types.CPointer(array.dtype)(array), code


def _onward(_: Any, start: Any, places: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.gep(arguments[0], [arguments[1]])

    return start(start, types.int64), code


count: Callable[[int], int] = intrinsic(_count)  # of the bits that are set
bit_length: Callable[[int], int] = intrinsic(_bit_length)
# Indexing a pointer is a third quicker than indexing an array. The caller keeps the array alive.
pointer: Callable[[Ints], Ints] = intrinsic(_pointer)
onward: Callable[[Ints, int], Ints] = intrinsic(_onward)
