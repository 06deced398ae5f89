from contextlib import closing
from dataclasses import replace

from game.engine import (
    NAMED_GAMES,
    CallBlind,
    Concede,
    Phase,
    PlaceBid,
    PlayCard,
    Record,
    Rules,
    Start,
    replay,
)
from game.jobs import Job
from game.profile.setup import Setup
from game.tables.local import LocalTable
from tests.engine.games import BEHIND, EAST, NORTH, SOUTH, WEST, deal
from tests.tables.test_local import run


class FirstChoice:
    """A bot that takes the first legal bid or card."""

    def act(self, view, cancelled):
        return PlayCard(view.seat, view.legal_cards[0]) if view.legal_cards else PlaceBid(view.seat, view.legal_bids[0])


def table_for(rules, start=None, seed=1):
    return closing(LocalTable(Setup(seed=seed).onto(Record(rules, start or Start())), bot=FirstChoice))


def test_the_partner_waits_for_the_players_call_which_cannot_be_undone():
    with table_for(Rules(blind_bid=6), replace(BEHIND, dealer=WEST)) as table:
        table.advance(table.view())
        Job(id, queue=table._bot_queue).result()
        table.poll()
        assert (table.view().turn, table.view().bids) == (NORTH, {})
        table.submit(CallBlind(SOUTH))
        run(table)
        assert (table.view().bids[NORTH], table.view().legal_bids) == (6, (0,))
        table.submit(PlaceBid(SOUTH, 0))
        assert not table.can_undo()


def test_the_table_says_that_it_dealt_again():
    rules = Rules(misdeal="no_spades")
    seed = next(seed for seed in range(200) if Setup(seed=seed).deal(rules, 1).redeals)
    with table_for(rules, seed=seed) as table:
        assert table.poll()[0].events[0].redeals


def test_a_card_of_a_hand_with_no_bids_can_be_undone():
    with table_for(NAMED_GAMES["Cookout"]) as table:
        run(table)
        before = table.view()
        table.submit(PlayCard(SOUTH, before.legal_cards[0]))
        table.undo()
        assert table.view() == before


def test_solo_has_undo_and_concession():
    with table_for(NAMED_GAMES["Solo"], Start({EAST: 30})) as table:
        run(table)
        before = table.view()
        table.submit(PlaceBid(SOUTH, 3))
        table.undo()
        assert table.view() == before
        table.submit(Concede(SOUTH))
        assert replay(table.record()).winner is EAST


def test_a_claim_in_solo_scores_the_claimers_own_side():
    rules = Rules(sides="solo", first_hand_bids_itself=True)
    record = Record(rules, Start(dealer=WEST)).then(deal(rules))
    with closing(LocalTable(record, seat=NORTH, bot=FirstChoice)) as table:
        table.claim()
        assert (table.view().phase, table.view().scores[NORTH]) == (Phase.DEALING, 130)
