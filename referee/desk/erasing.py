"""Deleting pictures and names, so that `referee verify` still finds the log whole."""

from collections.abc import Sequence

from referee.entries import EVERY_STILL, Author, Entry, Pruned, Video
from referee.match.footage import unpruned
from referee.match.match import Match
from referee.observations import Observation
from referee.store.busy_files import delete_when_free
from referee.store.folder import video_folder
from referee.store.log import Log, new_id
from referee.store.players import new_tag
from referee.store.shapes import to_json
from referee.store.stills import Stills

# The same video, read twice, gives the same stills.
_STILLS_KEPT_BY_OTHERS = f"""
select json_extract(detail, '$.picture') as name from events as seen
where author = 'camera' and match != ? and name in (select value from json_each(?))
and not exists (
    select 1 from events where match = seen.match and position > seen.position
    and kind = 'pruned' and json_extract(detail, '$.name') = '{EVERY_STILL}'
)
"""


def delete_video(log: Log, match: Match, videos: Sequence[Video], by: Author) -> None:
    act = new_id()
    if videos:
        match.add(*(Entry(f"{act}+{video.name}", Pruned(video.name), by) for video in videos))
    # Including any that a crash left after their pruning was recorded.
    for video in set(match.videos) - set(unpruned(match.entries)):
        delete_when_free(video_folder(log.path, match.id) / video.name)


def erase_pictures(log: Log, match: Match, by: Author) -> None:
    delete_video(log, match, unpruned(match.entries), by)
    reports = [entry.body for entry in match.entries if isinstance(entry.body, Observation)]
    names = {report.still for report in reports if report.still}
    match.add(Entry(new_id(), Pruned(EVERY_STILL), by))
    with log.reading() as db:
        rows = db.execute(_STILLS_KEPT_BY_OTHERS, [match.id, to_json(names)])
        shared = {name for (name,) in rows}
    for name in names - shared:
        delete_when_free(Stills(log.path).path(name))


def forget_player(log: Log, player: int) -> None:
    """A tag takes the place of their name, and of any that were merged into it."""
    with log.writing() as db:
        for row in list(db.table("players").rows_where("? in (id, same_as)", [player])):
            db.table("players").update(row["id"], {"name": new_tag()})
            db.table("passes").delete_where("role = 'player' and holder = ?", [row["id"]])
            db.table("puzzles").delete_where("player = ?", [row["id"]])
        for worked_out in ("summaries", "reviews"):  # which may quote the name
            db.table(worked_out).delete_where()
    log.empty_write_ahead_log()
