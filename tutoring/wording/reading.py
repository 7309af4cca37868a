"""A reply as sentences, and what each of them does: it asks, sets a task, explains, or says next to nothing."""

from collections.abc import Callable
from itertools import takewhile

from problems.language.cues import Cues, clauses, words
from problems.language.phrases import NUMERAL

# With fewer words a reply has taught nothing: "How did you work it out?".
WORDS_OF_TEACHING = 12
# A sentence with fewer words, and no number, is a pleasantry or a tag: "Thanks for trying.", "See?"
_WORDS_OF_SUBSTANCE = 5


def numbers(text: str) -> set[str]:
    return set(NUMERAL.findall(text))


def is_question(sentence: str) -> bool:
    """One that is quoted in the middle of a sentence is only told of."""
    is_all_quoted = sentence.lstrip().startswith(tuple("\"“'"))
    return sentence.rstrip("\"”') \n" if is_all_quoted else ") \n").endswith("?")


def is_task(sentence: str, cues: Cues) -> bool:
    """ "Imagine a pizza" only sets a scene."""
    return is_question(sentence) or any(
        cues.starts("task", clause) and not cues.starts("picturing", clause) for clause in clauses(sentence)[:2]
    )


def is_slight(sentence: str) -> bool:
    return len(words(sentence)) < _WORDS_OF_SUBSTANCE and not numbers(sentence)


def before_asking(said: list[str]) -> list[str]:
    """What follows a question may answer it, or hang on it."""
    return list(takewhile(lambda sentence: not is_question(sentence), said))


def statements(said: list[str], cues: Cues) -> list[str]:
    return without(before_asking(said), lambda sentence: is_task(sentence, cues), cues)


def without(said: list[str], is_unwanted: Callable[[str], bool], cues: Cues) -> list[str]:
    """ "To do that" goes with the sentence that it speaks of."""
    kept, is_cut = [], False
    for sentence in said:
        is_cut = is_unwanted(sentence) or (is_cut and cues.starts("leaning_back", sentence))
        kept += [] if is_cut else [sentence]
    return kept


def last_task(said: list[str], cues: Cues) -> int | None:
    """Where the last question stands, or failing that an instruction that they end on."""
    asking = [at for at, sentence in enumerate(said) if is_question(sentence)]
    return asking[-1] if asking else len(said) - 1 if said and is_task(said[-1], cues) else None
