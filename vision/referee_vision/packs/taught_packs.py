"""Taught packs, saved by name. docs/storage.md describes the files."""

import os
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote
from zipfile import BadZipFile

import numpy as np

from referee.cards import Card
from referee.errors import RefereeError
from referee.messages import Message
from referee.store.busy_files import patiently
from referee.store.folder import data_folder, write_whole
from referee_models.layout import Floats
from referee_models.networks import Networks
from referee_models.teaching import learn
from referee_vision.packs.examples import Example

_FORMAT = 1
_LONGEST_NAME = 24  # characters
_LONGEST_QUOTED_NAME = 230  # characters; quoted for any file system, one letter can take nine
_MOST_EXAMPLES = 300
_MOST_THREADS = 4


class _Saved(NamedTuple):
    examples: list[Example]
    reader_hash: str  # of the reader that the lesson fits
    lesson: Floats


def _folder() -> Path:
    return data_folder() / "packs"


def tidy_name(name: str) -> str:
    """Lower case, because Windows and macOS would not tell two names apart by it."""
    name = unicodedata.normalize("NFC", " ".join(name.split()).lower())
    if not 0 < len(name) <= _LONGEST_NAME or len(quote(name)) > _LONGEST_QUOTED_NAME:
        raise RefereeError(
            Message("a pack needs a name of 1 to {most} characters", most=_LONGEST_NAME)
        )
    return name


def _path(name: str) -> Path:
    return _folder() / f"pack-{quote(tidy_name(name), safe='')}.npz"


def names() -> list[str]:
    return sorted(unquote(path.stem.removeprefix("pack-")) for path in _folder().glob("pack-*.npz"))


def known(name: str) -> str:
    """The name as it is saved. It is refused if no such pack has been taught."""
    if not _path(name).is_file():
        taught = ", ".join(names()) or Message("none yet")
        raise RefereeError(
            Message(
                "no pack called {name!r} has been taught (taught packs: {taught})",
                name=name,
                taught=taught,
            )
        )
    return tidy_name(name)


def as_saved(name: str) -> bytes:
    return _path(known(name)).read_bytes()


def keep(name: str, saved: bytes) -> None:
    """Saves a pack that another machine was taught."""
    _folder().mkdir(parents=True, exist_ok=True)
    patiently(lambda: write_whole(_path(name), saved))


def examples(name: str) -> list[Example]:
    return _load(name).examples if _path(name).exists() else []


def teach(networks: Networks, name: str, more: Sequence[Example]) -> None:
    """Adds to what the pack was taught before. `networks` then read with it."""
    if not more:
        raise RefereeError(
            Message("there is nothing to teach from: no card could be found and named")
        )
    _learn_and_save(networks, name, [*examples(name), *more][-_MOST_EXAMPLES:])


def use(networks: Networks, name: str) -> None:
    saved = _load(known(name))
    if saved.reader_hash == networks.reader_hash:
        networks.lesson = saved.lesson
    else:  # a lesson fits one reader, so a new release learns it again from the pictures
        _learn_and_save(networks, name, saved.examples)


def load_networks(model: Path | None, pack: str | None, threads: int | None = None) -> Networks:
    """The networks for a command's --model and --pack."""
    networks = Networks(model, threads or min(_MOST_THREADS, os.cpu_count() or 1))
    if pack is not None:
        use(networks, pack)
    return networks


def _learn_and_save(networks: Networks, name: str, examples: Sequence[Example]) -> None:
    patches, cards = zip(*examples, strict=True)
    networks.lesson = lesson = learn(networks, patches, cards)
    _folder().mkdir(parents=True, exist_ok=True)
    partial = _path(name).with_suffix(".partial")
    with partial.open("wb") as file:
        np.savez_compressed(
            file,
            format=_FORMAT,
            patches=np.array(patches),
            cards=[str(card) for card in cards],
            reader=networks.reader_hash,
            lesson=lesson,
        )
    try:
        patiently(lambda: partial.replace(_path(name)))  # a camera may be loading it
    except PermissionError as error:
        raise RefereeError(
            Message("the pack {name!r} is open in another program; try again", name=name)
        ) from error


def _load(name: str) -> _Saved:
    try:
        with np.load(_path(name)) as saved:
            if saved["format"] > _FORMAT:
                raise RefereeError(
                    Message("the pack {name!r} was taught by a later release; upgrade", name=name)
                )
            pairs = zip(saved["patches"], saved["cards"], strict=True)
            examples = [Example(patch, Card.parse(str(card))) for patch, card in pairs]
            return _Saved(examples, str(saved["reader"]), saved["lesson"])
    except (BadZipFile, EOFError, KeyError, ValueError) as error:
        raise RefereeError(
            Message("{path} is damaged; delete it, and teach it again", path=_path(name))
        ) from error
