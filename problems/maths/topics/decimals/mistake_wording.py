"""What we say about mistakes with decimals."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import PLAIN_PROBE, TOO_BIG_OR_SMALL, Wording

_PAD = _("How can you write {short} with as many decimal places as {long}, without changing its value?")


WORDING = {
    "decimals_misaligned": Wording(
        "Decimal points not lined up",
        "Lined up the last digits instead of the decimal points.",
        _("It looks like you lined up the last digits instead of the decimal points."),
        _PAD,
        method="line_up",
        note="adding_decimals",
    ),
    "decimal_parts_apart": Wording(
        "Decimal parts as whole numbers",
        "Worked on the two sides of the decimal point as separate whole numbers.",
        _("It looks like you worked on each side of the decimal point separately."),
        _("How many tenths make one whole?"),
        note="tenths_hundredths",
    ),
    "brought_digits_down": Wording(
        "Brought decimal digits down",
        "Copied the extra decimal digits into the answer instead of subtracting them.",
        _("It looks like the last digits were copied down instead of taken away."),
        _PAD,
        method="line_up",
        note="trailing_zeros",
    ),
    "decimal_point_misplaced": Wording(
        "Decimal point misplaced",
        "Found the right digits but gave them the wrong place value.",
        _("It looks like the place value slipped."),
        TOO_BIG_OR_SMALL,
        {
            "by_steps": PLAIN_PROBE,
            "product": _("Altogether, how many digits come after a decimal point in {task}?"),
            "quotient": _("Dividing is easier by a whole number. What do you multiply {divisor} by to get {whole}?"),
            "tens": _("How many places does each digit move when you multiply or divide by {power}?"),
            "percent": _("Percent means out of a hundred. What is {rate} as a decimal?"),
        },
        has_digits=True,
        rule=_("Each place that the point moves makes a number ten times as big or as small."),
        is_a_slip=True,
    ),
}
