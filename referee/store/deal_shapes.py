"""The stored form of a settled deal, and of which events belong to which deal."""

from typing import Self

from referee import entries
from referee.entries import Landing, Member, Settlement, Tap, Turn
from referee.store.event_shapes import Line, Order
from referee.store.shapes import Shape


class Settled(Shape, tag="settled", omit_defaults=True):
    """How an ended deal reads."""

    deal: int
    again: bool
    lines: tuple[Line, ...]
    lapsed: tuple[Line, ...]
    landings: tuple[tuple[tuple[str, float], ...], ...]
    turn: tuple[str, bool]
    moved: bool = False

    @classmethod
    def of(cls, settled: entries.Settled) -> Self:
        settlement = settled.settlement
        return cls(
            deal=settled.deal,
            again=settled.again,
            lines=tuple(map(Line.of, settlement.lines)),
            lapsed=tuple(map(Line.of, settlement.lapsed)),
            landings=settlement.landings,
            turn=(settlement.turn.dealer, settlement.turn.known),
            moved=settlement.turn.moved,
        )

    def body(self) -> entries.Settled:
        settlement = Settlement(
            lines=tuple(line.event() for line in self.lines),
            lapsed=tuple(line.tap() for line in self.lapsed),
            landings=tuple(tuple(map(Landing._make, trick)) for trick in self.landings),
            turn=Turn(*self.turn, self.moved),
        )
        return entries.Settled(self.deal, settlement, self.again)


class _Contents(Shape, tag="contents", omit_defaults=True):
    deal: int
    lines: tuple[Line, ...] = ()
    members: tuple[str | Line | Order, ...] = ()
    spread: tuple[str, ...] = ()
    frozen: bool = False
    frozen_since: float | None = None
    pauses: tuple[tuple[float, float], ...] = ()

    @classmethod
    def of(cls, deal: int, contents: entries.Contents) -> Self:
        return cls(
            deal=deal,
            lines=tuple(map(Line.of, contents.lines)),
            members=tuple(map(_shape_of_member, contents.members)),
            spread=contents.spread,
            frozen=contents.frozen,
            frozen_since=contents.frozen_since,
            pauses=contents.pauses,
        )

    def contents(self) -> entries.Contents:
        return entries.Contents(
            lines=tuple(line.event() for line in self.lines),
            members=tuple(map(_member_of_shape, self.members)),
            spread=self.spread,
            frozen=self.frozen,
            frozen_since=self.frozen_since,
            pauses=self.pauses,
        )


class Filed(Shape, tag="filed"):
    """How many deals have begun, and the contents of those that have changed."""

    deals: int
    changed: tuple[_Contents, ...]

    @classmethod
    def of(cls, filed: entries.Filed) -> Self:
        changed = (_Contents.of(deal, contents) for deal, contents in filed.changed.items())
        return cls(filed.deals, tuple(changed))

    def body(self) -> entries.Filed:
        return entries.Filed(self.deals, {shape.deal: shape.contents() for shape in self.changed})


def _shape_of_member(member: Member) -> str | Line | Order:
    if isinstance(member, entries.Order):
        return Order(member.deal, member.trick, member.seats)
    return Line.of(member) if isinstance(member, Tap) else member


def _member_of_shape(shape: str | Line | Order) -> Member:
    if isinstance(shape, Order):
        return entries.Order(shape.deal, shape.trick, shape.seats)
    return shape.tap() if isinstance(shape, Line) else shape
