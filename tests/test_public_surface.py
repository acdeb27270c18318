"""What has been released, and so must keep working. Lines are added here, and never removed.

The keys of the verdict are pinned by the files in store/released.
"""

import inspect
import json

import click
import pytest

import referee
from referee.cli import main
from referee.entries import Role
from referee.games.registry import all_call_cards
from referee.store.log import Log
from referee.tournament.plan import Format, Plan
from referee_web.app import create_app
from referee_web.service.club import Club
from referee_web.service.demo import RECORD

COMMANDS = """
analyse --calls --game --pictures --json --pack --model
backup --db
bench --stock-frames --json --model
check --json
demo --host --port --browser --no-browser --tables
entries --game --json
export --db
film --seed --loose --call-cards
import --db
launch --db --host --port --browser --no-browser
pack --game --draw --json --pack --model
passphrase --db
ratings --game --db --json
read --json --draw --pack --model
restore --db
review --json --luck --csv --html
serve --db --host --port --tls-port --model
station --table --folder --model
stop --db --before-upgrade
teach --game --is --match --db --model
train --out --seed --steps --only --from --large --threads --art
verify --db --hash
watch --json --pack --model
"""
ROUTES = """
/healthz /api/matches/1 /matches/1 /matches/1/table /matches/1/camera /matches/1/record
/matches/1/replay /matches/1/review.json /matches/1/review.csv /matches/1/review.html
/help/ /packs /desk /ladder /find /hall /practice /tournaments/1 /tournaments/1/results.csv
"""
FUNCTIONS = {"read_record": ["path"], "parse_record": ["text"], "format_record": ["record"]}
FUNCTIONS |= {"advise": ["record", "seat", "hand", "trump"]}
PRINTED = (
    "14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 double redouble "
    "10 20 30 40 50 60 70 80 90 100 104 20 30 40 50 thunee double khanuck"
)


@pytest.mark.parametrize("line", COMMANDS.strip().splitlines())
def test_a_command_keeps_its_flags(line):
    name, *flags = line.split()
    command = main.get_command(click.Context(main), name)
    assert {*flags} <= {flag for one in command.params for flag in (*one.opts, *one.secondary_opts)}


def test_the_routes_answer_and_a_printed_code_still_admits(tmp_path):
    with Log(tmp_path / "m.db") as log:
        log.import_record(referee.read_record(RECORD))
        (club := Club(log)).organiser.create(Plan("Cup", "thunee", Format.SWISS), 1, "")
        client = create_app(club).test_client()
        client.get(f"/join/{club.passes.grant(Role.DIRECTOR).key}")
        answers = {route: client.get(route).status_code for route in ROUTES.split()}
        club.close()
    assert {route for route, status in answers.items() if status not in (200, 202)} == set()


def test_the_python_api_keeps_its_names():
    assert {*FUNCTIONS, "Record", "Verdict", "RefereeError", "RecordError"} <= {*referee.__all__}
    for name, parameters in FUNCTIONS.items():
        assert [*inspect.signature(getattr(referee, name)).parameters][
            : len(parameters)
        ] == parameters
    assert isinstance(referee.read_record(RECORD).judge(), referee.Verdict)
    with pytest.raises(referee.RefereeError) as refusal:
        referee.parse_record("game thunee\nshuffle")
    assert (refusal.value.line, "shuffle" in refusal.value.cause) == (2, True)


def test_a_review_keeps_its_keys(run):
    deal = json.loads(run("review", RECORD, "--json").stdout)["deals"][1]
    assert {"needs", "makeable", "lost_at", "reached", "stops"} <= deal["review"].keys()
    assert {"cost", "best", "ask_cost", "reach", "line"} <= deal["tricks"][0]["plays"][0].keys()


def test_printed_call_cards_keep_their_meanings():
    meanings = [str(card.number or card.verb) for card in map(all_call_cards().get, range(1, 37))]
    assert meanings == PRINTED.split()
