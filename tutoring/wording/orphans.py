"""A sentence that leans on its neighbour says something else once that has been cut, or ours put in between."""

from problems.language.cues import Cues, in_sentences, words
from tutoring.wording.reading import is_question, is_slight, numbers


def orphans_in(reply: str, written: str, cues: Cues) -> list[str]:
    """`reply` is what we made of all that the model had `written`."""
    theirs, shown = (
        [each for each in in_sentences(text) if is_question(each) or not is_slight(each)] for text in (written, reply)
    )
    found = []
    for at, sentence in enumerate(shown):
        place = next((place for place, each in enumerate(theirs) if _is_from(sentence, each)), None)
        if place is None or not leans_back(sentence, cues):
            continue
        # A first sentence leans on the child's own message.
        follows_it = _is_from(shown[at - 1], theirs[place - 1]) if at and place else at == place
        taken_back = [each for each in theirs[place + 1 : place + 2] if cues.starts("contrast", each)]
        if not follows_it or any(each.strip() not in reply for each in taken_back):
            found.append(sentence.strip())
    return found


def leans_back(sentence: str, cues: Cues) -> bool:
    if is_question(sentence):
        return not numbers(sentence) and cues.starts("asking_of_them", sentence)
    return cues.starts(("contrast", "pointing_back"), sentence)


def _is_from(shown: str, written: str) -> bool:
    """It may have lost an opening word of praise."""
    return " ".join(words(written)).endswith(" ".join(words(shown))) and numbers(shown) <= numbers(written)
