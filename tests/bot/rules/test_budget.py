"""The budget for costly work."""

from upstander.rules.budget import FOR_A_SERVER, FOR_AN_AUTHOR, PERIOD, Budget
from upstander.rules.snowflakes import span_of


def test_an_author_spends_only_their_own_share_and_gets_another_later():
    budget = Budget()
    assert budget.spend(1, 7, 0, FOR_AN_AUTHOR) and not budget.spend(1, 7, 1, 1)
    assert budget.spend(1, 8, 1, 1) and budget.spend(2, 7, 1, 1)
    assert budget.spend(1, 7, span_of(PERIOD), FOR_AN_AUTHOR)


def test_a_few_accounts_cannot_use_up_the_others_first_piece_and_many_are_bounded():
    budget, shares = Budget(), FOR_A_SERVER // FOR_AN_AUTHOR
    assert all(budget.spend(1, author, 0, FOR_AN_AUTHOR) for author in range(shares))
    assert budget.spend(1, 99, 0, 1) and not budget.spend(1, 99, 0, 1)
    assert sum(budget.spend(1, author, 0, FOR_AN_AUTHOR) for author in range(100, 200)) < shares
