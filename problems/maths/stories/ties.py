"""What a quantity means in the light of those before it: a share of a share, a return, the cost of a part."""

from dataclasses import replace
from itertools import pairwise

from problems.maths.stories.quantities import Moment, Quantity, Role


def tied(stated: list[Quantity]) -> list[Quantity]:
    told = [_as_returned(each, stated[:at]) for at, each in enumerate(stated)]
    counted = {each.noun for each in told}
    return told[:1] + [
        replace(
            each,
            of_the_last=_is_a_share_of(each, last, counted)
            or _is_the_part(each, last, told[:at])
            or (at == 0 and _is_of_what_is_left(each, last)),
        )
        for at, (last, each) in enumerate(pairwise(told))
    ]


def _as_returned(quantity: Quantity, earlier: list[Quantity]) -> Quantity:
    """What comes back goes the other way from what went."""
    alike = (each for each in reversed(earlier) if each.flow and quantity.noun in (each.noun, ""))
    went = next(alike, None) if quantity.returns and quantity.role is Role.AMOUNT else None
    return replace(quantity, flow=-went.flow) if went else replace(quantity, returns=False)


def _is_a_share_of(share: Quantity, last: Quantity, counted: set[str]) -> bool:
    """ "1/4 are parrots", and then "a third of those" or "a third of the parrots"."""
    if not share.role is last.role is Role.SHARE or share.moment is Moment.END or share.compares:
        return False
    return share.of_those or bool(share.whole & last.reference - last.whole - counted)


def _is_of_what_is_left(share: Quantity, first: Quantity) -> bool:
    """ "3/4 of a cake is left", and then "a third of it" or "of what is left", though not "a third of the cake"."""
    are_shares = share.role is first.role is Role.SHARE and not share.compares
    return are_shares and first.moment is Moment.END and (share.moment is Moment.END or share.of_it)


def _is_the_part(amount: Quantity, share: Quantity, earlier: list[Quantity]) -> bool:
    """ "She spends 2/5 of her money on a kettle", and then "the kettle costs £18"."""
    if amount.role is not Role.AMOUNT or share.role is not Role.SHARE or amount.moment is not Moment.ANY:
        return False
    is_new = not amount.per and all(each.noun != amount.noun and each.role is not Role.SHARE for each in earlier)
    is_of_a_whole = bool(share.whole) and not share.compares and share.whole.isdisjoint(amount.words)
    return is_new and is_of_a_whole and bool(amount.words & share.reference)
