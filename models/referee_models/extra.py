"""A plain error in place of a traceback when the `train` extra is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from referee.errors import RefereeError


@contextmanager
def needing_train_extra(purpose: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise RefereeError(
            f"{purpose} needs the train extra ({error.name} is missing); "
            'in the project\'s folder, run: pip install ".[train]"'
        ) from error
