"""A table's phone, as the forms that its page sends."""

import html
import json
import re

from referee import format_record, parse_record
from referee.entries import Role
from referee.match.entered import entered_in
from referee.match.match import Match
from referee.store.log import new_id


def words_of(page):
    """What a reader would see of it."""
    text = re.sub(r"</?bdi>", "", page.partition("<body")[2].partition(">")[2])
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", text)).split())


def refusal_in(answer):
    """Its words, its field, and the fields of each answer that is offered."""
    field, answers, words = re.search(
        r'id="problem"[^>]*data-field="(.*?)"\s+data-answers="(.*?)">(.*?)</p>', answer.text, re.S
    ).groups()
    return html.unescape(words), field, [more for _, more in json.loads(html.unescape(answers))]


class Phone:
    """It has started a match, at a table of its own."""

    def __init__(self, club, holding, game="twenty-nine", directed=False, **set_up):
        self.club = club
        self.director = holding(Role.DIRECTOR)
        table = club.tables.next_name()
        form = {"game": game, "table": table, "dealer": "N", **set_up}
        started = self.director.post("/", data=form | ({"directed": "on"} if directed else {}))
        self.id = int(started.location.split("/")[-1])
        self.client = holding(Role.TABLE, table)
        self.address = f"/matches/{self.id}"

    def send(self, **fields):
        return self.client.post(f"{self.address}/table", data={"entry": new_id(), **fields})

    def tap(self, **fields):
        answer = self.send(**fields)
        assert answer.status_code == 303, (fields, refusal_in(answer))
        return self

    def say(self, *lines, deal=1, **fields):
        for line in lines:
            self.tap(say=line, deal=deal, **fields)
        return self

    def cards(self, cards):
        """Each goes to whoever is on turn, as when taps have waited on the phone."""
        for card in cards.split():
            self.tap(card=card)
        return self

    def save(self, deal, **fields):
        return self.tap(result="save", deal=deal, **fields)

    def key_of(self, verb, deal=1, last=False):
        with self.club.matches.open(self.id) as match:
            keys = [item.key for item in entered_in(match.state, deal) if item.event.verb == verb]
        return keys[-1 if last else 0]

    def page(self, path="table", who=None):
        answer = (who or self.client).get(path if path[:1] == "/" else f"{self.address}/{path}")
        assert answer.status_code == 200
        return words_of(answer.text)

    @property
    def live(self):
        with self.club.matches.open(self.id) as match:
            return match.state.verdict().to_json()

    @property
    def verdict(self):
        """The database and the notation must both agree with the server."""
        stored = Match(self.club.log, self.id).state
        assert stored.verdict().to_json() == self.live
        assert parse_record(format_record(stored.record())).judge().score == self.live["score"]
        return self.live

    @property
    def deal(self):
        return self.verdict["deals"][0]


def house_rules(game, rules):
    """As fields of the form that starts a match."""
    return {f"{game.family}.{name}": value.split() for name, value in rules.items()}
