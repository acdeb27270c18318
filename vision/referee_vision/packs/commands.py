"""`referee pack` and `referee teach`."""

import json
from pathlib import Path

import click
import cv2
from rich.console import Console

from referee.cards import Card
from referee.command_options import database_option, json_option
from referee.errors import RefereeError
from referee.games.registry import GAMES
from referee.match.match import Match
from referee.match.pictures import known_cards
from referee.store.log import Log
from referee.store.stills import Stills
from referee_vision.options import model_option, pack_option
from referee_vision.packs import taught_packs
from referee_vision.packs.examples import Example, from_match, from_spread
from referee_vision.packs.spread import Spread, check_spread
from referee_vision.packs.taught_packs import load_networks
from referee_vision.reading.detector import CardDetector
from referee_vision.video.sources import picture_from

_game_option = click.option(
    "--game", type=click.Choice(list(GAMES)), default="twenty-nine", show_default=True
)


@click.command()
@click.argument("spread")
@_game_option
@click.option("--draw", type=Path, metavar="FILE", help="Save the picture, with doubts numbered.")
@json_option
@pack_option
@model_option
def pack(
    spread: str, game: str, draw: Path | None, as_json: bool, pack: str | None, model: Path | None
) -> None:
    """Check a pack: which cards are weak or missing.

    SPREAD is a photograph of it, a webcam's number or an address.
    """
    checked = check_spread(
        CardDetector(load_networks(model, pack)), picture_from(spread), GAMES[game]
    )
    click.echo(json.dumps(_as_json(checked)) if as_json else _as_text(checked))
    if draw:
        draw.write_bytes(cv2.imencode(".jpg", checked.drawn())[1].tobytes())


def _as_json(spread: Spread) -> dict[str, list[str]]:
    lists = {
        "good": spread.cards(good=True),
        "weak": spread.cards(good=False),
        "missing": spread.missing,
        "twice": spread.twice,
        "foreign": spread.foreign,
    }
    return {name: [str(card) for card in cards] for name, cards in lists.items()}


def _as_text(spread: Spread) -> str:
    lines = [spread.summary]
    faults = {name: cards for name, cards in _as_json(spread).items() if cards and name != "good"}
    lines += [f"{name}: {' '.join(cards)}" for name, cards in faults.items()]
    lines += [f"card {number}: {one.doubt}" for number, one in spread.doubtful.items()]
    return "\n".join(lines)


@click.command()
@click.argument("name")
@click.argument("spread", required=False)
@_game_option
@click.option("--is", "names", multiple=True, metavar="N=CARD", help="Name a numbered card.")
@click.option("--match", type=int, metavar="ID", help="Learn from this match, as corrected.")
@database_option
@model_option
def teach(
    name: str,
    spread: str | None,
    game: str,
    names: tuple[str, ...],
    match: int | None,
    db: Path,
    model: Path | None,
) -> None:
    """Teach the reader an unusual pack, and save it by NAME.

    In SPREAD, as for `referee pack`, the cards lie in order with a row for each suit.
    """
    name = taught_packs.tidy_name(name)
    corrections = dict(map(_correction, names))
    if spread is None and match is None:
        raise RefereeError("give a SPREAD of the pack, or --match ID")
    networks = load_networks(model, name if name in taught_packs.names() else None)
    detector = CardDetector(networks)
    before = None
    examples: list[Example] = []
    with Console(stderr=True).status("Learning"):
        if spread is not None:
            before = check_spread(detector, picture_from(spread), GAMES[game]).corrected(
                corrections
            )
            examples += from_spread(before)
        if match is not None:
            with Log(db, create=False) as log:
                examples += from_match(detector, known_cards(Match(log, match).state), Stills(db))
        taught_packs.teach(networks, name, examples)
    cards = len({example.card for example in examples})
    click.echo(f"Saved {name!r}, taught from {cards} cards. Choose it with --pack, or for a match.")
    if before:
        after = check_spread(detector, before.picture, before.game)
        click.echo(f"Before: {before.summary}\nNow: {_as_text(after)}")


def _correction(words: str) -> tuple[int, Card]:
    number, _, card = words.partition("=")
    if not (number.strip().isdecimal() and card):
        raise RefereeError(f"write --is as a number and a card, such as 12=QH, not {words!r}")
    return int(number), Card.parse(card.strip())
