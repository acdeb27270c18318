"""Referees Twenty-Nine and Thunee. The names listed here are the public API.

>>> record = parse_record('''
... game twenty-nine
... player S Chitra
... deal N
... W contract 17
... trick E 9H 8H QH 7C
... trick E JH 7H 10H KH
... ''')
>>> record.judge().to_json()["deals"][0]["findings"][0]["sentence"]
'Chitra played 7♣ on a heart lead in trick 1, then played K♥ in trick 2.'
"""

from referee.advice import advise
from referee.errors import RecordError, RefereeError
from referee.record.reading import parse_record, read_record
from referee.record.record import Record
from referee.record.writing import format_record
from referee.rules.verdict import Verdict

__all__ = [
    "Record",
    "RecordError",
    "RefereeError",
    "Verdict",
    "advise",
    "format_record",
    "parse_record",
    "read_record",
]
