"""Deals the cards that a seat cannot see, in ways that fit the play, the bidding and the calls."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from math import comb, log
from random import Random

import numpy as np
from numpy.typing import NDArray

from referee.cards import SUITS, Card
from referee.events import NO_TRUMPS, Verb
from referee.record.lines import write_event
from referee.rules.coaching import FIRST_CARDS, ChoseTrumps, Claim, Clue, NotTrumps, Strength
from referee.rules.deal import Deal
from referee.rules.knowledge import Knowledge
from referee.rules.sampling import World, sample_world
from referee.rules.variant import variant_of
from referee.solver import moves, worlds
from referee.solver.packing import HAS_RANK, Bits, Packed, bits_for, suit_number

# As log likelihoods.
_RULED_OUT = -30.0
_CLAIMED, _NOT_CLAIMED = 15, -2  # a call can go unmade, or unrecorded
_NO_TRUMPS = -3.0
_TRUMP_HONOURS = 4.0  # for the whole pack's points
# The chance that a suit is chosen, by how many of it are among the first cards.
_CHOSEN_WITH = (0.002, 0.06, 0.8, 1.0, 1.0)


def seed_of(knowledge: Knowledge, salt: int = 0) -> int:
    """The same knowledge always gives the same advice."""
    # A record may give the trump card before the table has seen it.
    events = (event for event in knowledge.events if event.verb is not Verb.REVEAL)
    told = [write_event(replace(event, words="")) for event in events]
    own = [knowledge.seat, *map(str, sorted(knowledge.hand)), str(salt)]
    return zlib.crc32("\n".join([*told, *own]).encode())


def worlds_in_play(knowledge: Knowledge, size: int, salt: int = 0) -> Packed:
    """For a seat that has its whole hand."""
    deal, view = knowledge.deal, knowledge.view
    bits, seed = bits_for(view.ranks), seed_of(knowledge, salt)
    # After a revoke no way fits, and the walk finds those that fit least badly.
    no_voids = replace(view, voids={seat: set() for seat in view.voids})
    first = sample_world(view, Random(seed)) or sample_world(no_voids, Random(seed))
    assert first

    known = np.zeros(worlds.KNOWN, np.int64)
    placed = {*view.own_cards, *view.shown, *deal.played}
    every_card = (
        card
        for hands in (first.hands, first.next_hands)
        for hand in hands.values()
        for card in hand
    )
    known[worlds.UNSEEN] = bits.mask(card for card in every_card if card not in placed)
    known[worlds.THE_BIDDER] = (
        view.game.seats.index(view.bidder) if view.bidder in view.game.seats else 0
    )
    known[worlds.GUESS_FACE_DOWN] = first.face_down is not None and view.face_down is None
    known[worlds.GUESS_TRUMP] = view.trump is None
    for place, seat in enumerate(view.game.seats):
        own = (play for play in deal.plays if play.seat == seat and play.trick in view.hand_tricks)
        known[worlds.ALREADY_PLAYED + place] = bits.mask(play.card for play in own)
        # The bidder may have shown out of trumps while one lay face down.
        excused = {view.trump} if seat == view.bidder and deal.trump_card_from_hand else set()
        lacked = view.voids[seat] - excused
        known[worlds.LACKS + place] = bits.mask(card for card in bits.of if card.suit in lacked)
    clues = list(variant_of(deal.setup).coaching.clues(deal))
    return _walk(deal, _packed(first, view.game.seats, bits), known, clues, size, seed)


def worlds_at_the_bidding(knowledge: Knowledge, size: int) -> Packed:
    """The rest of this seat's own hand is unseen too. Their trumps are left to the caller."""
    deal, seed = knowledge.deal, seed_of(knowledge)
    game, bits = deal.game, bits_for(tuple(deal.ranks))
    unseen = sorted(game.pack.difference(knowledge.hand))
    known = np.zeros(worlds.KNOWN, np.int64)
    known[worlds.UNSEEN] = bits.mask(unseen)
    Random(seed).shuffle(unseen)
    cards = {seat: list(knowledge.hand) if seat == knowledge.seat else [] for seat in game.seats}
    for own in cards.values():
        own += [unseen.pop() for _ in range(game.tricks - len(own))]
    hands = {seat: own[: game.hand] for seat, own in cards.items()}
    first = World(hands, {seat: own[game.hand :] for seat, own in cards.items()}, NO_TRUMPS, None)
    every_clue = variant_of(deal.setup).coaching.clues(deal)
    clues = [one for one in every_clue if isinstance(one, Strength) and one.seat != knowledge.seat]
    return _walk(deal, _packed(first, game.seats, bits), known, clues, size, seed)


def _packed(world: World, seats: Sequence[str], bits: Bits) -> Packed:
    packed = np.zeros(worlds.WORLD, np.int64)
    for place, seat in enumerate(seats):
        packed[worlds.HELD + place] = bits.mask(world.hands[seat])
        packed[worlds.NEXT_HELD + place] = bits.mask(world.next_hands[seat])
    packed[worlds.ITS_TRUMP] = suit_number(world.trump)
    packed[worlds.ITS_FACE_DOWN] = bits.mask([world.face_down])
    return packed


def _walk(
    deal: Deal, first: Packed, known: Packed, clues: Sequence[Clue], size: int, seed: int
) -> Packed:
    game, bits = deal.game, bits_for(tuple(deal.ranks))
    share = bits.points(game) / game.pack_points
    suit_fits = np.zeros((worlds.MOST_SEATS, 2, moves.SUIT_SETS))
    trump_fits = np.zeros(len(SUITS) + 1)
    has_no_trumps = NO_TRUMPS in deal.possible_trumps() or deal.possible_trumps() == [None]
    trump_fits[moves.NO_SUIT] = _NO_TRUMPS if has_no_trumps else _RULED_OUT
    claims = []
    for clue in clues:
        if isinstance(clue, NotTrumps):
            trump_fits[SUITS.index(clue.suit)] = _RULED_OUT
        elif clue.seat not in game.seats:
            continue
        elif isinstance(clue, Strength):
            suit_fits[game.seats.index(clue.seat)] += clue.tilt * share
        elif isinstance(clue, ChoseTrumps):
            suit_fits[game.seats.index(clue.seat), 1] += _chosen(game.hand) + _TRUMP_HONOURS * share
        else:
            claims.append(_claim_row(deal, clue, bits))
    rows = np.array(claims, np.int64).reshape(-1, worlds.CLAIM_FIT + 1)
    return np.asarray(worlds.sample(first, known, suit_fits, trump_fits, rows, size, seed))


def _chosen(hand: int) -> NDArray[np.float64]:
    """For each set of one suit's cards in a whole hand, the log of the chance that it is trumps."""

    def with_length(length: int) -> float:
        others = max(0, hand - length)
        ways = [comb(length, n) * comb(others, FIRST_CARDS - n) for n in range(FIRST_CARDS + 1)]
        return log(np.dot(ways, _CHOSEN_WITH) / max(1, sum(ways)) or _CHOSEN_WITH[0])

    by_length = np.array([with_length(length) for length in range(moves.SUIT_BITS + 1)])
    return np.asarray(by_length[HAS_RANK.sum(axis=1)])


def _claim_row(deal: Deal, claim: Claim, bits: Bits) -> list[int]:
    since: list[Card | None] = [
        play.card for play in deal.plays if play.seat == claim.seat and play.order > claim.order
    ]
    fit = _CLAIMED if claim.was_made else _NOT_CLAIMED
    seat = deal.game.seats.index(claim.seat)
    return [seat, bits.of_ranks(claim.ranks), claim.in_trumps, bits.mask(since), fit]
