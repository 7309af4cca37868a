"""Whether "greater than 4" takes in the 4."""

from problems.language.cues import Cues
from problems.language.pack import gettext_noop as _
from problems.maths.checking.question import Question

_SAID = {
    "takes_it_in": _("The words “{bound}” take in that number itself."),
    "leaves_it_out": _("The words “{bound}” leave out that number itself."),
}


def whether_it_counts(message: str, question: Question) -> str:
    """Empty unless they ask that, and the problem sets just one such bound."""
    if not Cues(question.language, "queries").within("does_it_count", message):
        return ""
    cues, text = Cues(question.instructions.language, "queries"), question.text
    for name, wording in _SAID.items():
        if len(bounds := cues.spans(name, text)) == len(cues.spans(tuple(_SAID), text)) == 1:
            return question.language.say(wording, bound=text[slice(*bounds[0])])
    return ""
