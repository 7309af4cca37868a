"""Reading an event on a coin, a die, a numbered spinner or a deck of cards."""

import operator
import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from problems.language.cues import Cues, words
from problems.language.phrases import plain

_CARDS = {"face_card": 12, "suit": 13, "card_colour": 26, "rank": 4}
_DECK = 52
_KINDS_OF_NUMBER: dict[str, Callable[[int], bool]] = {
    "even": lambda number: number % 2 == 0,
    "odd": lambda number: number % 2 == 1,
    "prime": lambda number: number > 1 and all(number % factor for factor in range(2, number)),
}
# Each has one number in its phrase. Where phrases overlap, the earlier has them.
_WITH_A_NUMBER: dict[str, Callable[[int, int], bool]] = {
    "at_least": operator.ge,
    "at_most": operator.le,
    "greater": operator.gt,
    "less": operator.lt,
    "multiple": lambda number, of: of > 0 and number % of == 0,
    "factor": lambda number, of: of % number == 0,
    "exactly": operator.eq,
}


def winning(event: str, numbers: Sequence[int], outcomes: range, cues: Cues) -> list[int]:
    """The outcomes that `event` names. It is an outline, and `numbers` are those that it holds."""
    conditions = cues.in_turn((*_KINDS_OF_NUMBER, *_WITH_A_NUMBER), event)
    if not conditions or sum(name in _WITH_A_NUMBER for name in conditions) != len(numbers):
        return []
    unused, chosen = iter(numbers), []
    for name in conditions:
        if name in _KINDS_OF_NUMBER:
            chosen.append(set(filter(_KINDS_OF_NUMBER[name], outcomes)))
        else:
            given = next(unused)
            chosen.append({outcome for outcome in outcomes if _WITH_A_NUMBER[name](outcome, given)})
    any_of = cues.within("either", cues.without(("at_least", "at_most"), event)) or set(conditions) == {"exactly"}
    named = set.union(*chosen) if any_of else set.intersection(*chosen)
    return [outcome for outcome in outcomes if (outcome in named) != cues.within("not", event)]


def of_letters(text: str, event: str, cues: Cues) -> tuple[int, int] | None:
    """How many letters of the word in capitals are vowels, consonants or the letter named; and how many it has."""
    spelled = re.findall(r"\b[A-ZÑ]{3,}\b", text)
    if len(spelled) != 1:
        return None
    word = spelled[0]
    named = re.findall(r"(?<![.?!] )(?<!^)\b[A-ZÑ]\b(?!\()", text)
    vowels = sum(letter in "AEIOU" for letter in word)
    if cues.within("vowel", event) != cues.within("consonant", event) and not named:
        count = vowels if cues.within("vowel", event) else len(word) - vowels
    elif named and not cues.within(("vowel", "consonant"), event):
        count = sum(letter in named for letter in word)
    else:
        return None
    return (len(word) - count if cues.within("not", event) else count), len(word)


def of_cards(event: str, cues: Cues) -> tuple[int, int] | None:
    """How many cards of a standard deck it names, out of how many. Only one kind of card is understood."""
    named = cues.in_turn(tuple(_CARDS), event)
    if len(named) != 1 or "#" in event:
        return None
    return (_DECK - _CARDS[named[0]] if cues.within("not", event) else _CARDS[named[0]]), _DECK


def of_coin_and_die(event: str, numbers: Sequence[int], sides: int, cues: Cues) -> list[Fraction]:
    """The probability of each part of an event on two things, such as "heads and an even number"."""
    coins = len(cues.spans("coin_side", event))
    on_die = winning(cues.without("coin_side", event), numbers, range(1, sides + 1), cues)
    if cues.within("mixed_outcomes", event) or (numbers and not on_die):
        return []
    parts = [*[Fraction(1, 2)] * coins, *([Fraction(len(on_die), sides)] if on_die else [])]
    if coins == 1 and on_die and not cues.within("coin_side", event.partition("#")[0]) and "#" in event:
        parts.reverse()
    return parts * 2 if len(parts) == 1 and cues.within("both", event) else parts


def of_tosses(outline: str, cues: Cues) -> tuple[int, int, int] | None:
    """How many coins there are, and the fewest and the most that are to show one side."""
    lexicon, event = cues.language.lexicon(cues.topic), cues.pattern("so_many_heads").search(plain(outline))
    coins = [lexicon["tosses"].get(word) for word in words(cues.without("so_many_heads", outline))]
    if event is None or len(coins := list(filter(None, coins))) != 1:
        return None
    fewest = next(lexicon["heads"][word] for word in words(event[0]) if word in lexicon["heads"])
    return coins[0], fewest, coins[0] if cues.within("no_fewer", event[0]) else fewest
