"""Questions about what a record leaves out, as against those about an offence."""

from collections.abc import Iterator

from referee.events import Verb
from referee.messages import Message
from referee.rules.by_score import what_is_missing
from referee.rules.deal import Deal
from referee.rules.moments import Moment
from referee.rules.moved_camera import leaves_seats_in_doubt
from referee.rules.verdict import Question, Topic

_MOST_GUESSES = 4
_CAMERA_MOVED = Message(
    "The camera was moved. Is North at the top of the picture? Until that is known, the camera "
    "accuses nobody."
)
_WRONG_WAY_ROUND = Message(
    "Is the table playing clockwise, or is the picture mirrored? The cards are "
    "followed with W and E changed over, and no offences are looked for."
)


def set_up_questions(deal: Deal) -> Iterator[Question]:
    """Faults in the table's set-up, which the next deal will have too unless they are mended."""
    if deal.said(Verb.CLOCKWISE):
        yield Question(Topic.SET_UP, _WRONG_WAY_ROUND)
    if leaves_seats_in_doubt(deal):
        yield Question(Topic.SET_UP, _CAMERA_MOVED, answer=Verb.SEATED)
    for twice in deal.said(Verb.TWICE):
        sentence = Message("Is the pack faulty? {card} lay in two places at once.", card=twice.sign)
        yield Question(Topic.SET_UP, sentence)


def unread_questions(deal: Deal) -> Iterator[Question]:
    """About cards that were not read, and a trump card that may have been misread."""
    for play in deal.plays:
        if play.card is None:
            yield _which_card(deal, play)
    reveal = deal.reveal
    if reveal is None:
        return
    if reveal.event.doubt:
        yield _which_trump_card(deal, reveal)
    play_of_it = deal.played.get(reveal.card) if reveal.card else None
    if play_of_it and deal.bidder not in (None, play_of_it.seat):
        sentence = Message(
            "{name} played the trump card: was the contract {name}'s?",
            name=deal.setup.name(play_of_it.seat),
        )
        yield Question(Topic.CONTRACT, sentence)


def unfinished_questions(deal: Deal) -> Iterator[Question]:
    """For a deal that has begun and has no award."""
    if (deal.bids and deal.bidder is None) or deal.said(Verb.UNHEARD):
        yield Question(Topic.CONTRACT, Message("Who had the contract, and at what bid?"))
    elif deal.is_by_score:
        yield what_is_missing(deal)
    elif deal.over:
        return  # its unread cards have questions of their own
    elif spread := deal.first_said(Verb.SPREAD):
        name = deal.setup.name(spread.seat)
        sentence = Message("{name} laid several cards down: was that a claim?", name=name)
        yield Question(Topic.CLAIM, sentence, seat=spread.seat)
    else:
        sentence = Message(
            "Play stopped before the deal was decided: was it conceded, or dealt again?"
        )
        yield Question(Topic.UNFINISHED, sentence)


def _which_card(deal: Deal, play: Moment) -> Question:
    sentence = Message(
        "Which card did {name} play to trick {trick}?",
        name=deal.setup.name(play.seat),
        trick=play.trick,
    )
    guesses = play.event.guesses
    if not guesses and deal.played_out:
        unplayed = deal.game.pack.difference(deal.played)
        if len(unplayed) <= _MOST_GUESSES:
            guesses = tuple(sorted(unplayed))
    return Question(Topic.CARD, sentence, play.trick, play.seat, guesses)


def _which_trump_card(deal: Deal, reveal: Moment) -> Question:
    sentence = Message(
        "Was {card} the trump card in trick {trick}?", card=reveal.sign, trick=reveal.trick
    )
    asker = None
    if any(play.trick == reveal.trick and play.order < reveal.order for play in deal.plays):
        asker = next((play.seat for play in deal.plays if play.order > reveal.order), deal.turn)
    guesses = (reveal.card,) if reveal.card else ()
    return Question(Topic.TRUMP, sentence, reveal.trick, asker, guesses)
