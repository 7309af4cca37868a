"""What we say about mistakes with patterns."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import Wording

WORDING = {
    "pattern_as_proportion": Wording(
        "Pattern as a proportion",
        "Multiplied by the position without allowing for where the pattern starts.",
        _("It looks like you multiplied without checking where the pattern starts."),
        _("A rule has to work for every term. What should it give for the very first one?"),
        variants={"jumps": _("Term 2 is just one jump on from the first term. How many jumps on is term {wanted}?")},
        note="arithmetic_sequence",
    ),
}
