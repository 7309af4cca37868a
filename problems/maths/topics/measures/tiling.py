"""Square tiles on a floor, where the tile is measured in a smaller unit than the floor is."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.parsing.units import conversion
from problems.maths.topics.conversions.units import labels_in
from problems.maths.working.counts import counts_in
from problems.maths.working.drafts import decimal
from problems.maths.working.formulas import values_of
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Task

_ALONG = _("how many tiles fit along that side")
TILING = Staged(
    "square_tiles_in_another_unit",
    _("A floor is {a} by {b}. How many square tiles with sides of {c} does it take to cover it?"),
    Stage(
        "a × d",
        _("that side in the tile's unit"),
        _("A tile is {c} long. How long is the side of {a}, in that unit?"),
        because=_(
            "We can only compare the floor with a tile when both are in the same unit. "
            "Each of the bigger units is {d} of the smaller ones, so we multiply by {d}."
        ),
    ),
    Stage(
        "u ÷ c",
        _ALONG,
        _("How many tiles of {c} fit along that side?"),
        because=_(
            "The tiles lie edge to edge, and each takes up {c} of the side. Dividing shows how many make one row."
        ),
    ),
    Stage(
        "b × d ÷ c",
        _ALONG,
        _("In the same way, how many tiles fit along the side of {b}?"),
        because=_(
            "The tiles along this side tell how many rows there are. "
            "Multiplying by {d} puts the side in the tile's unit, so we can see how many fit."
        ),
    ),
    Stage(
        "v × w",
        _("the number of tiles"),
        _("So there are {w} rows of {v} tiles. How many tiles is that?"),
        because=_(
            "The tiles cover the whole floor, not just its edges. "
            "Every row has {v} tiles, so multiplying by the number of rows counts them all."
        ),
    ),
    quantities=values_of("a × b", "b × d", "c × c", "c ÷ d"),
    variant=lambda random, _a, _b, *tile: (*map(decimal, random.sample(range(2, 10), 2)), *tile),
)


def in_words(statement: Statement) -> Iterator[Task]:
    counts = counts_in(statement) if statement.says("how_many_tiles") and statement.key else ()
    lengths = [count for count in counts if count.measures("length") and count.unit]
    lengths.sort(key=lambda count: count.unit.size if count.unit else 0)
    if len(lengths) != len(counts) or len(lengths) not in (3, 4):
        return
    *tile, first, second = lengths
    is_square = len({(each.size, each.unit) for each in tile}) == 1
    if is_square and tile[0].unit and first.unit and first.unit == second.unit != tile[0].unit:
        factor = decimal(conversion(first.unit, tile[0].unit) or 0)
        labels = labels_in(first.unit, "a", "b") | labels_in(tile[0].unit, "c")
        yield TILING.task(first.number, second.number, tile[0].number, factor, labels=labels)
