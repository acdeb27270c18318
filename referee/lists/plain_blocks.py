"""Lists in which an entry has several lines, and they have no labels."""

from collections.abc import Callable, Sequence

from referee.lists.chats import Line
from referee.lists.entry_lines import label_of
from referee.lists.names import has_several_names, names_in
from referee.lists.notes import RESERVE, WITHDRAWN, section_titled, without_notes
from referee.lists.remarks import is_about_the_event, reads_like_a_remark
from referee.lists.sheets import Row
from referee.lists.tables import Holds, Table
from referee.messages import Message

_ODD_BLOCK = Message("it does not have the same lines as the other entries")

_Lines = list[tuple[Row, Line]]


def plain_blocks(rows: Sequence[Row], lines: Sequence[Line], size: int) -> Table | None:
    """A team's name and its players' on lines of their own, parted by blank lines or by marks."""
    pairs = list(zip(rows, lines, strict=True))
    titles = {place for place, line in enumerate(lines) if section_titled(line.words) is not None}
    ways: list[Callable[[int], bool]] = [
        lambda place: rows[place].number > rows[place - 1].number + 1 or bool(lines[place].sender),
        lambda place: not lines[place].is_marked,
        lambda place: lines[place].is_marked,
    ]
    for begins_a_block in ways if size > 1 else ():
        blocks: list[_Lines] = []
        for place, pair in enumerate(pairs):
            if place == 0 or {place, place - 1} & titles or begins_a_block(place):
                blocks.append([])
            blocks[-1].append(pair)
        for has_teams in (True, False):
            fitting = [block for block in blocks if _fits(block, size, has_teams)]
            # Names that only a title such as "Group A" keeps together are that group's teams.
            are_groups = all(pairs.index(block[0]) - 1 in titles for block in fitting)
            if len(fitting) > 1 and not are_groups and 2 * sum(map(len, fitting)) > len(pairs):
                found = (_row_of(block, block in fitting, has_teams) for block in blocks)
                return Table(list(found), [Holds.TEAM, Holds.PLAYER])
    return None


def _own_words(block: _Lines) -> list[str]:
    """Without a line that is only a phone number or the like, or is for a substitute."""
    kept = (line.words for _, line in block if not is_about_the_event(label_of(line.words)))
    noted = [(words, without_notes(f"- {words}")) for words in kept]
    return [
        words
        for place, (words, (bare, doubt)) in enumerate(noted)
        if bare.strip("- ") and not (doubt == RESERVE and place > 1)
    ]


def _fits(block: _Lines, size: int, has_a_team: bool) -> bool:
    words = [without_notes(one).words for one in _own_words(block)]
    if len(words) < 2:
        return False
    players = words[1:] if has_a_team else words
    if any(label_of(one) or reads_like_a_remark(one) for one in players):
        return False
    is_a_list_of_pairs = len(players) == 1 and has_several_names(words[0])
    return sum(len(names_in(one)) for one in players) == size and not is_a_list_of_pairs


def _row_of(block: _Lines, fits: bool, has_a_team: bool) -> Row:
    first = block[0][0]._replace(written=", ".join(row.text for row, _ in block))
    words = _own_words(block) or [""]
    if len(words) == 1:
        return first._replace(cells=["", words[0]], is_chatter=True)
    team = words.pop(0).rstrip(":") if has_a_team else ""
    players = [without_notes(one) for one in words]
    doubts: list[str] = [WITHDRAWN for _, line in block if line.is_struck_out]
    doubts += [player.doubt for player in players if player.doubt]
    doubts.append("" if fits else _ODD_BLOCK)
    return first._replace(cells=[team, "\n".join(one.words for one in players)], doubt=doubts[0])
