import time

from referee import parse_record

# East leads. West asks in trick 2, and South's club in trick 1 is proved a revoke in trick 3.
SHORT_DEAL = """
game twenty-nine
deal N
W contract 17
trick E 9H 8H QH 7C
E play JD
N play 7D
W ask
reveal 3S
W play 8S
S play 8D
trick W AH KH JH 7H
"""


def record_text(lines, game="twenty-nine"):
    """Lines may be separated by semicolons."""
    return f"game {game}\n" + lines.replace(";", "\n")


def match_of(lines, game="twenty-nine"):
    return parse_record(record_text(lines, game)).judge().to_json()


def deal_of(lines, game="twenty-nine"):
    """North deals, so East leads; with two players, South."""
    return match_of(f"deal N; {lines}", game)["deals"][-1]


def findings(deal):
    return [(finding["kind"], finding["seat"], finding["trick"]) for finding in deal["findings"]]


def questions(deal):
    return [question["kind"] for question in deal["questions"]]


def plays(deal):
    return [[(p["seat"], p["card"]) for p in trick["plays"]] for trick in deal["tricks"]]


def assert_holds(expected, actual, where="verdict"):
    """Every key given must match, and a time must be within half a second."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(value, actual[key], f"{where}.{key}")
    elif isinstance(expected, list):
        assert len(actual) == len(expected), f"{where}: {actual}"
        for place, (value, found) in enumerate(zip(expected, actual, strict=True)):
            assert_holds(value, found, f"{where}[{place}]")
    elif where.endswith(".at"):
        assert abs(actual - expected) < 0.5, where
    else:
        assert actual == expected, where


def assert_refused(result, cause):
    """One sentence that names the cause, and no traceback."""
    assert result.returncode == 2
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr


def eventually(look, patience=60):
    deadline = time.monotonic() + patience
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return found


def ruled(options, lines, game="twenty-nine"):
    """A match under house rules, given as "holding on, min-bid 14". North deals first."""
    head = "".join(f"option {option};" for option in options.split(",") if option)
    return match_of(f"{head} deal N; {lines}", game)
