"""What each column of a list of entries holds, by its heading and by what is under it."""

from collections import Counter
from collections.abc import Sequence

from referee.lists import headings
from referee.lists.headings import words_in
from referee.lists.names import has_several_names, is_a_name, is_a_stand_in
from referee.lists.sheets import Row
from referee.lists.tables import Holds
from referee.messages import Message
from referee.rules.setup import folded


def what_columns_hold(
    heading: Row | None, rows: Sequence[Row], width: int, size: int
) -> list[Holds]:
    """`size` is how many players an entry has."""
    columns = [[row.cell(column) for row in rows] for column in range(width)]
    words = [words_in(heading.cell(column)) if heading else set() for column in range(width)]
    named = [place for place, cells in enumerate(columns) if _has_names(cells)]
    holds = [Holds.NOTHING] * width
    if heading:
        _by_headings(holds, words, columns, named, size)
    unknown = [place for place in named if not words[place] & headings.ABOUT_ENTRIES]
    if _players_in(holds, columns, size) >= size:
        # A team's name comes before its players. What follows them is about them.
        first = holds.index(Holds.PLAYER)
        unknown = [place for place in unknown if place < first or not words[place]]
    _by_contents(holds, columns, unknown, size)
    return holds


def question_about(
    heading: Row | None, rows: Sequence[Row], holds: Sequence[Holds], size: int
) -> str:
    """What a person should check, if it was a guess that a column holds teams or holds nothing."""
    columns = [[row.cell(column) for row in rows] for column in range(len(holds))]
    if heading and Holds.TEAM not in holds and 0 < _players_in(holds, columns, size) < size:
        return Message("A row that has only one name is taken for a team, and not for a player.")
    for column, (held, cells) in enumerate(zip(holds, columns, strict=True)):
        title = heading.cell(column) if heading else ""
        if words_in(title) & headings.ABOUT_ENTRIES or not _has_names(cells):
            continue
        if held is Holds.TEAM and title:
            return Message("The column “{heading}” is taken for the teams' names.", heading=title)
        if held is Holds.NOTHING and not title and not _is_a_category(cells, size):
            return Message("Column {number} has names in it, and is left out.", number=column + 1)
    return ""


def _has_names(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if not is_a_stand_in(cell)]
    return 2 * sum(map(is_a_name, filled)) > len(filled)


def _by_headings(
    holds: list[Holds],
    words: Sequence[set[str]],
    columns: Sequence[Sequence[str]],
    named: Sequence[int],
    size: int,
) -> None:
    teams, just_names = [], []
    for place, own in enumerate(words):
        if own & headings.OTHER:
            continue
        if place not in named:
            if own & headings.TEAM and not own & headings.PLAYER and any(columns[place]):
                teams.append(place)  # a team's number, which may be all that joins its players
            elif own & {"partner", "player"} and all(map(is_a_stand_in, columns[place])):
                is_lacking = _players_in(holds, columns, size) < size
                holds[place] = Holds.PLAYER if is_lacking else Holds.NOTHING
        elif own & headings.SURNAME:
            holds[place] = Holds.SURNAME
        elif own & headings.PLAYER or (own & {"first", "given"} and not own & headings.TEAM):
            holds[place] = Holds.PLAYER
        elif own & headings.TEAM:
            teams.append(place)
        elif own & headings.NAME:
            just_names.append(place)
    teams.sort(key=lambda place: (place not in named, not words[place] & headings.NAME))
    # "Name" is the player's if one is lacking. If not it is the team's, or whoever sent the form.
    for place in just_names:
        if _players_in(holds, columns, size) < size:
            holds[place] = Holds.PLAYER
        elif words[place] <= headings.NAME and not (teams and teams[0] in named):
            teams.insert(0, place)
    if teams:
        holds[teams[0]] = Holds.TEAM


def _by_contents(
    holds: list[Holds], columns: Sequence[Sequence[str]], unknown: list[int], size: int
) -> None:
    """Columns of names that have no heading which says what they are: a team, then its players."""
    unknown = [place for place in unknown if not _is_a_category(columns[place], size)]
    lacking = size - _players_in(holds, columns, size)
    if Holds.TEAM not in holds and size > 1:
        team = _team_among(columns, unknown, lacking, size)
        if team is not None:
            holds[team] = Holds.TEAM
            unknown.remove(team)
    is_a_player_a_row = Holds.TEAM in holds and _groups_rows(columns[holds.index(Holds.TEAM)], size)
    for place in unknown:
        if _players_in(holds, columns, size) < (1 if is_a_player_a_row else size):
            holds[place] = Holds.PLAYER


def _team_among(
    columns: Sequence[Sequence[str]], unknown: Sequence[int], lacking: int, size: int
) -> int | None:
    if lacking and (len(unknown) > 1 or lacking < size):
        for place in unknown:
            if _groups_rows(columns[place], size):
                return place
    with_pairs = [place for place in unknown if _holds_pairs(columns[place])]
    others = [place for place in unknown if place not in with_pairs]
    return others[0] if len(others) > (0 if with_pairs else lacking) else None


def _players_in(holds: Sequence[Holds], columns: Sequence[Sequence[str]], size: int) -> int:
    players = [cells for held, cells in zip(holds, columns, strict=True) if held is Holds.PLAYER]
    return sum(size if _holds_pairs(cells) else 1 for cells in players)


def _holds_pairs(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    pairs = [cell for cell in filled if has_several_names(cell) or " - " in cell]
    return any(map(has_several_names, pairs)) and 2 * len(pairs) > len(filled)


def _groups_rows(cells: Sequence[str], size: int) -> bool:
    """Whether each name is there once for each player, or once with blanks below it."""
    counts = Counter(folded(cell) for cell in cells if not is_a_stand_in(cell))
    in_groups = sum(count == size for count in counts.values())
    is_merged = len(cells) >= size and all(
        bool(cell) == (n % size == 0) for n, cell in enumerate(cells)
    )
    return size > 1 and (2 * in_groups > len(counts) or is_merged)


def _is_a_category(cells: Sequence[str], size: int) -> bool:
    """Such as a town or a club, which many rows share."""
    counts = Counter(cell for cell in cells if not is_a_stand_in(cell))
    return 2 * sum(count for count in counts.values() if count > max(size, 2)) > counts.total()
