"""Players to measure the adviser against. Each is given only what its seat knows."""

import time
from random import Random

import numpy as np
from numba import njit

from referee import parse_record
from referee.coach.adviser import USUAL_EFFORT, weigh
from referee.coach.position import Position
from referee.coach.practice import Practice, shuffled
from referee.coach.unseen import worlds_in_play
from referee.events import Event, Verb
from referee.games.registry import GAMES
from referee.record.lines import write_event
from referee.rules.coaching import PASS, Stage
from referee.rules.setup import Setup
from referee.solver import moves, weighing
from referee.solver.compiling import bit_length, count


def by_the_adviser(knowledge, options, effort=USUAL_EFFORT):
    return weigh(knowledge, effort).ranked[0].move


def by_rule_of_thumb(knowledge, options, counts_cards=True):
    """A sensible club player. One that counts cards recalls every card, and who has shown out.

    It cashes masters and draws trumps, feeds its partner's tricks, wins cheaply, asks for trumps
    when there is something to win, and otherwise throws what is worth least.
    """
    view, game = knowledge.view, knowledge.view.game
    cards = {option.card: option for option in options if option.card}
    gone = {play.card for play in (view.plays if counts_cards else view.trick)}
    voids = view.voids if counts_cards else dict.fromkeys(game.seats, ())
    unseen = game.pack - gone - set(view.own_cards)
    trump = None if view.trumps_hidden else view.trump
    ours = game.side_of(view.seat)
    later = game.round_from(view.seat)[1 : len(game.seats) - len(view.trick)]
    opponents = [seat for seat in later if seat not in ours]

    def rank(card):
        return -view.ranks.index(card.rank)

    def is_master(card):
        return not any(other.suit == card.suit and rank(other) > rank(card) for other in unseen)

    def may_be_trumped(suit):
        trumps_out = view.trumps_hidden or any(card.suit == trump for card in unseen)
        void = [seat for seat in opponents if suit in voids[seat] and trump not in voids[seat]]
        return (
            suit != trump
            and trumps_out
            and bool(void or (opponents and not any(c.suit == suit for c in unseen)))
        )

    def cheapest(among):
        return min(
            among,
            key=lambda card: (
                card.suit == view.trump,
                is_master(card),
                game.points(card),
                rank(card),
            ),
        )

    if not view.trick:
        masters = [card for card in cards if is_master(card) and not may_be_trumped(card.suit)]
        trumps = [card for card in masters if card.suit == view.trump]
        if trumps and view.bidder in ours and any(card.suit == view.trump for card in unseen):
            return cards[max(trumps, key=rank)]
        plain = [card for card in masters if card.suit != view.trump]
        return cards[max(plain, key=game.points) if plain else cheapest(cards)]

    led = view.trick[0].card.suit

    def strength(card):
        return (
            card.suit == trump,
            card.suit == led,
            rank(card) if card.suit in (trump, led) else -99,
        )

    def holds(card):
        return not opponents or card.suit != led or (is_master(card) and not may_be_trumped(led))

    best = max(view.trick, key=lambda play: strength(play.card))
    at_stake = sum(game.points(play.card) for play in view.trick)
    is_safe = best.seat in ours and holds(best.card)
    if options[-1].verb is Verb.ASK:
        has_trumps = view.trump is None or any(card.suit == view.trump for card in view.own_cards)
        if not cards or (has_trumps and at_stake and not is_safe):
            return options[-1]
    if is_safe:
        spare = [card for card in cards if card.suit != view.trump and not is_master(card)]
        return cards[
            max(spare, key=lambda card: (game.points(card), -rank(card)))
            if spare
            else cheapest(cards)
        ]
    winners = [card for card in cards if strength(card) > strength(best.card) and holds(card)]
    if winners and (at_stake or winners[0].suit == led):
        return cards[min(winners, key=rank)]
    return cards[cheapest(cards)]


@njit
def _at_random(rules, situation, sampled, tried, seed):
    np.random.seed(seed)
    taken = np.zeros((len(sampled), len(tried)), np.int64)
    state = np.empty(moves.STATE, np.int64)
    weighing._set_last(rules, situation[weighing.LAST_WORTH])
    for world in range(len(sampled)):
        for column in range(len(tried)):
            weighing._arrive(rules, situation, sampled[world], state)
            points = moves.move(rules, state, tried[column], state)
            while state[moves.LEFT]:
                allowed = moves.legal(rules, state)
                for _ in range(np.random.randint(count(allowed))):
                    allowed &= allowed - 1
                points += moves.move(rules, state, bit_length(allowed & -allowed) - 1, state)
            taken[world, column] = points
    return taken


def by_plain_rollouts(knowledge, options, seconds):
    """The card that takes the most points when all play on at random, in games for four.

    It is compiled, and has the adviser's own deals of the unseen cards.
    """
    position, game = Position(knowledge, options), knowledge.view.game
    until, totals, batch = time.process_time() + seconds, 0, 0
    while not batch or time.process_time() < until:
        batch += 1
        if batch % 8 == 1:
            sampled = worlds_in_play(knowledge, 200, batch)
        arguments = position._rules, position._situation, sampled, position._moves
        totals = totals + _at_random(*arguments, batch).sum(axis=0)
    return options[np.argmax(totals if knowledge.seat in game.sides[0] else -totals)]


def dealt_with_a_contract(game, seed, options=None):
    """Whoever has the best first four cards is the bidder, with their best suit as trumps."""
    rng, game = Random(f"{game} {seed}"), GAMES[game]
    hands = shuffled(Setup(game, options or {}), rng)
    deal = hands.deal

    def best_suit(seat):
        first = hands.dealt[seat][:4]
        suits = ([card for card in first if card.suit == suit] for suit in "SHDC")
        suit = max(suits, key=lambda cards: (len(cards), sum(map(game.points, cards))))
        return len(suit) + 14 * sum(map(game.points, first)) / game.pack_points, suit

    bidder = (
        max(game.seats, key=lambda seat: best_suit(seat)[0]) if deal.hides_trumps else deal.bidder
    )
    merit, suit = best_suit(bidder)
    if deal.hides_trumps:
        hands.say(Event(Verb.CONTRACT, bidder, number=16 + max(0, int(merit - 4.5))))
    lowest = max(suit, key=lambda card: game.ranks.index(card.rank))
    is_a_spare = deal.hides_trumps and game.has_partners
    hands.trumps = Event(Verb.REVEAL, card=None if is_a_spare else lowest, suit=lowest.suit)
    return Practice(hands, has_begun=True)


def play_out(practice, players):
    """`players` is by side. All show a pair or call a jodhi, and none makes any other call."""
    while turn := practice.turn:
        if turn.stage is Stage.CALL:
            is_a_meld = turn.options[-1].verb in (Verb.PAIR, Verb.JODHI)
            practice.choose(turn.options[-1] if is_a_meld else PASS)
        elif len(turn.options) == 1:
            practice.choose(turn.options[0])
        else:
            player = players[practice.hands.deal.game.side_of(turn.seat)]
            practice.choose(player(practice.knowledge(turn.seat), turn.options))
    return practice.verdict()


def record_text(setup, *deals):
    """Each deal is its events."""
    lines = [f"game {setup.game.name}"]
    lines += [f"option {name} {value}" for name, value in setup.options.items()]
    lines += [f"player {seat} {name}" for seat, name in setup.players.items()]
    return "\n".join([*lines, *(write_event(event) for events in deals for event in events), ""])


def advice_arguments(knowledge):
    """For `referee.advise`, as a program would give them."""
    record = parse_record(record_text(knowledge.setup, knowledge.events))
    hand = [str(card) for card in knowledge.view.own_cards]
    face_down = knowledge.view.face_down
    return record, knowledge.seat, hand, str(face_down) if face_down else knowledge.trump


def carelessly_played(game, seeds, players=None, asks=True):
    """The record of a match in which every card is chosen at random."""
    deals = []
    for seed in seeds:
        practice, rng = dealt_with_a_contract(game, seed), Random(seed)

        def at_random(_, options, rng=rng):
            return rng.choice([one for one in options if asks or one.card])

        play_out(practice, dict.fromkeys(GAMES[game].sides, at_random))
        deals.append(practice.hands.events)
    return record_text(Setup(GAMES[game], players=players or {}), *deals)
