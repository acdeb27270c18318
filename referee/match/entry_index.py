"""Finds a match's entries without reading its whole log, so that a long match costs no more."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeVar

from referee.entries import Entry, Undo, act_of, deal_named_by

_Kind = TypeVar("_Kind")


class EntryIndex:
    """A match's entries, by their ids, their kinds and their deals."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.by_people: list[Entry] = []
        self._by_act: dict[str, list[Entry]] = defaultdict(list)
        self._by_kind: dict[type, list[Entry]] = defaultdict(list)
        self._by_deal: dict[int, list[Entry]] = defaultdict(list)  # only those by people
        self._undos: dict[str, list[Entry]] = defaultdict(list)  # by the id that each names
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        self._by_act[entry.act].append(entry)
        self._by_kind[type(entry.body)].append(entry)
        if isinstance(entry.body, Undo):
            self._undos[entry.body.entry].append(entry)
        if entry.by_a_person:
            self.by_people.append(entry)
            self._by_deal[deal_named_by(entry.body)].append(entry)

    def has(self, act: str) -> bool:
        return act in self._by_act

    def named(self, id_: str) -> list[Entry]:
        """The entry with this id, or all of that act."""
        return [
            entry for entry in self._by_act.get(act_of(id_), ()) if id_ in (entry.id, entry.act)
        ]

    def stands(self, entry: Entry) -> bool:
        """Whether it still counts. An undo that was itself undone takes nothing back."""
        undos = (undo for id_ in {entry.id, entry.act} for undo in self._undos.get(id_, ()))
        return not any(map(self.stands, undos))

    def standing(self, id_: str) -> list[Entry]:
        return list(filter(self.stands, self.named(id_)))

    def standing_in(self, deal: int) -> list[Entry]:
        """What people entered that names this deal."""
        return list(filter(self.stands, self._by_deal.get(deal, ())))

    def standing_of(self, kind: type[_Kind]) -> Iterator[tuple[Entry, _Kind]]:
        """Each with its body, the latest first."""
        for entry in reversed(self._by_kind.get(kind, ())):
            if isinstance(entry.body, kind) and self.stands(entry):
                yield entry, entry.body

    def latest_of(self, kind: type) -> Entry | None:
        """Of those that stand."""
        return next((entry for entry, _ in self.standing_of(kind)), None)
