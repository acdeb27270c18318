"""Deleting pictures and names, so that `referee verify` still finds the log whole."""

import json
from collections.abc import Sequence
from contextlib import suppress

from referee.entries import EVERY_STILL, Author, Entry, Pruned, Video
from referee.match.footage import unpruned
from referee.match.match import Match
from referee.observations import Observation
from referee.store.folder import video_folder
from referee.store.log import Log, new_id
from referee.store.stills import Stills

# The same video, read twice, gives the same stills.
_SHARED = f"""
select json_extract(detail, '$.picture') as name from events as seen
where author = 'camera' and match != ? and name in (select value from json_each(?))
and not exists (
    select 1 from events where match = seen.match and position > seen.position
    and kind = 'pruned' and json_extract(detail, '$.name') = '{EVERY_STILL}'
)
"""


def delete_video(log: Log, match: Match, going: Sequence[Video], by: Author) -> None:
    act = new_id()
    if going:
        match.add(*(Entry(f"{act}+{video.name}", Pruned(video.name), by) for video in going))
    # Including any that a crash left after their pruning was recorded.
    for video in set(match.videos) - set(unpruned(match.entries)):
        with suppress(OSError):
            (video_folder(log.path, match.id) / video.name).unlink()


def erase_pictures(log: Log, match: Match, by: Author) -> None:
    delete_video(log, match, unpruned(match.entries), by)
    seen = (entry.body for entry in match.entries if isinstance(entry.body, Observation))
    names = {one.still for one in seen if one.still}
    match.add(Entry(new_id(), Pruned(EVERY_STILL), by))
    with log.reading() as db:
        shared = {name for (name,) in db.execute(_SHARED, [match.id, json.dumps([*names])])}
    for name in names - shared:
        Stills(log.path).path(name).unlink(missing_ok=True)


def forget_player(log: Log, player: int) -> None:
    """A tag takes the place of their name, and of any that were merged into it."""
    with log.writing() as db:
        for row in list(db.table("players").rows_where("? in (id, same_as)", [player])):
            stand_in = f"Player {new_id()[:6]}"
            db.table("players").update(row["id"], {"name": stand_in})
            db.table("passes").delete_where("role = 'player' and holder = ?", [row["id"]])
            for step in list(db.table("steps").rows_where("kind in ('entered', 'renamed')")):
                entry = json.loads(step["detail"])
                if row["name"] in (entry["team"], *entry["players"]):
                    names = (entry["team"], *entry["players"])
                    team, *players = (stand_in if one == row["name"] else one for one in names)
                    detail = entry | {"team": team, "players": players}
                    db.table("steps").update(
                        (step["tournament"], step["position"]),
                        {"detail": json.dumps(detail, ensure_ascii=False)},
                    )
        for worked_out in ("summaries", "reviews"):  # which may quote the name
            db.table(worked_out).delete_where()
    log.forget_what_was_replaced()
