"""`referee read`, `analyse`, `watch` and `film`."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click
import cv2
from rich.console import Console

from referee.cli import BAD_INPUT, complain, explain
from referee.command_options import json_option
from referee.errors import RecordError, RefereeError
from referee.games.registry import GAMES
from referee.match.calls_file import add_calls, check_calls
from referee.match.pictures import pictured
from referee.match.state import MatchState
from referee.observations import Observation
from referee.record.reading import read_record
from referee.record.record import Record
from referee.record.writing import format_record
from referee.report import report
from referee.rules.setup import Setup
from referee_models.layout import Picture
from referee_vision.options import model_option, pack_option
from referee_vision.packs.taught_packs import load_networks
from referee_vision.pipeline import Pipeline
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.labels import label
from referee_vision.reading.photo_files import load_photo
from referee_vision.reading.photos import SURE, NamedCard, name_cards
from referee_vision.simulator.film import film as film_record
from referee_vision.simulator.film import save_video
from referee_vision.simulator.habits import CALM, mixed_habits
from referee_vision.simulator.room import mixed_room
from referee_vision.tracking.plays import PlayList
from referee_vision.video.addresses import hide_passwords
from referee_vision.video.demuxing import SourceError
from referee_vision.video.files import CutShortError
from referee_vision.video.sources import frames_of, is_live


@click.command()
@click.argument("images", nargs=-1, required=True, metavar="IMAGE...")
@json_option
@click.option("--draw", type=Path, metavar="FOLDER", help="Save each picture with its readings.")
@pack_option
@model_option
def read(
    images: tuple[str, ...], as_json: bool, draw: Path | None, pack: str | None, model: Path | None
) -> None:
    """Name the face-up cards in photographs."""
    detector = CardDetector(load_networks(model, pack))
    failed = False
    for image in images:
        try:
            photo = load_photo(Path(image))
        except (RefereeError, OSError) as error:
            complain(hide_passwords(explain(error)))  # it may have been given a camera
            failed = True
            continue
        named = name_cards(detector, photo)
        click.echo(_as_json(image, named) if as_json else _as_text(image, named))
        if draw:
            _save_drawn(photo, named, draw / f"{Path(image).stem}.read.jpg")
    if failed:
        raise click.exceptions.Exit(BAD_INPUT)


def _as_json(image: str, named: list[NamedCard]) -> str:
    def listed(sure: bool) -> list[dict[str, object]]:
        chosen = (one for one in named if (one.confidence >= SURE) == sure)
        return [{"card": str(one.card), "confidence": round(one.confidence, 3)} for one in chosen]

    return json.dumps({"file": image, "cards": listed(True), "guesses": listed(False)})


def _as_text(image: str, named: list[NamedCard]) -> str:
    cards = [f"{one.card}{'' if one.confidence >= SURE else '?'}" for one in named]
    return f"{image}: {' '.join(cards) or 'no cards'}"


def _save_drawn(photo: Picture, named: list[NamedCard], path: Path) -> None:
    for one in reversed(named):
        corners = [corner.seen() for corner in one.corners]
        label(photo, corners, f"{one.card} {one.confidence:.0%}", one.confidence >= SURE)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(cv2.imencode(".jpg", photo)[1].tobytes())


@click.command()
@click.argument("video")
@click.option("--calls", type=Path, metavar="RECORD", help="The game, dealers and contracts.")
@click.option("--game", type=click.Choice(list(GAMES)), help="Judge the play, with no score.")
@click.option("--pictures", type=Path, metavar="FOLDER", help="Save a picture for each question.")
@json_option
@pack_option
@model_option
def analyse(
    video: str,
    calls: Path | None,
    game: str | None,
    pictures: Path | None,
    as_json: bool,
    pack: str | None,
    model: Path | None,
) -> None:
    """Referee a recording, and print its record.

    VIDEO may also be a webcam's number, webcam:NAME, or an RTSP or MJPEG address; stop those
    with Ctrl-C.
    """
    if calls and not game:
        given_calls = _read_calls(calls)
    elif game and not calls:
        given_calls = Record(Setup(GAMES[game]), ())
    else:
        raise RefereeError("give either --calls RECORD or --game GAME")
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)  # the work comes in pieces too small to share out
    pipeline = Pipeline(CardDetector(load_networks(model, pack, threads=1)), stills=bool(pictures))
    state = MatchState(given_calls.setup)
    for observation in _observe(video, pipeline):
        state.add(observation)
    record = add_calls(state, given_calls)
    verdict = record.judge()
    if not any(deal.tricks for deal in verdict.deals):
        complain("no plays were seen; the camera must look down on the middle of the table")
    if as_json:
        click.echo(json.dumps(verdict.to_json()))
    else:
        summary = (f"# {line}".rstrip() for line in report(verdict).splitlines())
        click.echo("\n".join([format_record(record), *summary]))
    if pictures:
        _save_pictures(state, pictures)


@click.command()
@click.argument("video")
@json_option
@pack_option
@model_option
def watch(video: str, as_json: bool, pack: str | None, model: Path | None) -> None:
    """List the plays in a video of any card game.

    Each has its time in seconds, and the edge of the picture at which its player sits, with N
    at the top.
    """
    cv2.setNumThreads(1)
    pipeline = Pipeline(CardDetector(load_networks(model, pack, threads=1)))
    found = PlayList()
    for _ in _observe(video, pipeline):
        assert pipeline.tracker
        found.update(pipeline.tracker)
    plays = found.plays()
    if as_json:
        listed = [{"card": str(card), "at": at, "side": seat} for card, at, seat in plays]
        click.echo(json.dumps({"plays": listed}))
    elif plays:
        click.echo("seconds  side     card")
        for card, at, seat in plays:
            click.echo(f"{at:7.1f}  {seat or 'unclear':7}  {card}")
    else:
        click.echo("No plays were seen.")


def _save_pictures(state: MatchState, folder: Path) -> None:
    for number, written in enumerate(state.deals(), 1):
        for question in written.verdict.questions:
            if seen := pictured(state, number, question):
                name = f"deal-{number}-trick-{question.trick}-{question.seat or question.kind}.jpg"
                (folder / name).write_bytes(seen.jpeg)


def _read_calls(path: Path) -> Record:
    calls = read_record(path)
    try:
        check_calls(calls)
    except RecordError as error:
        raise RefereeError(f"{path}: {error}") from error
    return calls


def _observe(video: str, pipeline: Pipeline) -> Iterator[Observation]:
    """Everything up to the end, or up to a fault: what was seen before one is kept."""
    second = None
    with Console(stderr=True).status("Watching") as status:
        try:
            for frame in frames_of(video):
                if int(frame.at) != second:
                    second = int(frame.at)
                    status.update(f"Watched {second // 60}:{second % 60:02}")
                yield from pipeline.see(frame)
        except SourceError as error:
            if second is None or not (is_live(video) or isinstance(error, CutShortError)):
                raise
            complain(error)
        except KeyboardInterrupt:
            if not is_live(video):
                raise


@click.command()
@click.argument("record", type=Path)
@click.argument("video", type=Path)
@click.option("--seed", type=int, default=0, help="Chooses the pack, and how the cards fall.")
@click.option("--loose", is_flag=True, help="Careless players, on any table and in any light.")
@click.option("--call-cards", is_flag=True, help="Bids and calls are laid on the table.")
def film(record: Path, video: Path, seed: int, loose: bool, call_cards: bool) -> None:
    """Film a match record on the simulated table, as an .mp4 video."""
    match = read_record(record)
    if video.exists():
        raise RefereeError(f"{video} already exists; name a new file")
    with Console(stderr=True).status("Filming"):
        habits = replace(mixed_habits(seed) if loose else CALM, call_cards=call_cards)
        room = mixed_room(seed) if loose else None
        save_video(film_record(match, seed, habits=habits, room=room), video)
