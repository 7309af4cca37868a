"""What a problem's own words say: its language, its options, the form it asks for and the calculation it sets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

from problems.language.cues import Cues, Names, any_of, sentences
from problems.language.pack import Language, get_language, language_codes
from problems.language.phrases import fold, phrases, split, table
from problems.language.stems import stem
from problems.maths.checking.find import Expecting, Mention, mentions
from problems.maths.checking.finding.cues import topic_of
from problems.maths.checking.forms import Form
from problems.maths.checking.rounding import roundings
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.write import write
from problems.maths.parsing.context import ANYTHING
from problems.maths.parsing.markup import plain_text
from problems.maths.parsing.read import read_tree
from problems.maths.parsing.tokens import Cursor, tokenise
from problems.maths.parsing.units import read_unit, simple_units, unit_named

_OPTION = re.compile(r"(?:^|(?<=[\s,;:?]))\(?([A-Ha-h])(?:\)\s*|[.:]\s+)")
# With nothing after its letter, an option is told from the article by its place in a row of three or more.
_BARE_OPTION = re.compile(r"(?:^|(?<=\s))([A-H]) +(?![=<>×÷+]|(?:is|and|or|to|has|are|at|y|es|o)\b)")
_LEAST_BARE_OPTIONS = 3
_LETTERED_NAME = re.compile(r"\b(?!(?i:option|choice|opción))([^\W\d_]{3,}) ([A-HJ-Z])\b")
_WORD = re.compile(r"[a-zñ]+")
_SENTENCE_BREAK = re.compile(r"[.?!] ")
# The n of "find n", but not the s of "Ana's", the m of "5 m" or the b of "b)".
_LONE_LETTER = re.compile(r"(?<![\w'°/\\])(?<![\d°] )[a-z](?![\w'.)]\w|\w|\))")
# The letters of "I = Prt", which would otherwise be read as words.
_FORMULA = re.compile(r"\b([a-z]{1,2}) ?= ?(?:[a-z] ?[-+] ?)?[-(\d/)]*([a-z]{2,3})\b")
_AFTER_A_NUMBER = re.compile(r"\d ?([a-z]{2,})\b")
_AFTER_A_BLANK = re.compile(r"\d ?[a-z]+\.? ?= ?[_?□]+ ?([a-z]+)\.?$")
_COUNTED_IN_A_BLANK = re.compile(r"[_□] ?([a-z]+)\.?$")
_BLANK = re.compile(r"(?<![a-zA-Z_])_+|__+|□|\?(?= ?[-+×÷*/=)])|(?<=[-+×÷*/] )\?|(?<=/)\?")
_UNIT_WANTED = re.compile(r"(?:[_?□] ?|\b(?:to|into|in|many|a|en) )([mgls])(?:/([sh]))?(?![\w(']| ?[-+=*^])")
# These two read a problem in which each stretch of maths has been replaced by @.
_EQUALS_BLANK = re.compile(r"(?<=@)\s*=[\s?_□]*%?")
_UNREAD_MATHS = re.compile(r"[^\w\s@.,:;?¿!()'\u200b]|_|\d|@[\s(]*[!(@]|\([\s]*@")
_NOTATIONS = {Form.DECIMAL, Form.FRACTION, Form.IMPROPER, Form.MIXED, Form.PERCENT}


def language_of(text: str, likely: Language) -> Language:
    """The language `text` is written in: a bank in one language may be taught in another."""
    words = _WORD.findall(fold(text))

    def known(language: Language) -> int:
        vocabulary = _everyday_words(language)
        return sum(word in vocabulary for word in words)

    return max([likely, *_languages()], key=known)


@cache
def _languages() -> list[Language]:
    return [get_language(code) for code in language_codes()]


@cache
def _everyday_words(language: Language) -> set[str]:
    words = phrases(language, "answers", "common") | phrases(language, "instructions", "bare")
    return {word for word in words if len(word) > 1}


def split_options(text: str) -> tuple[str, list[str]]:
    """ "Which is prime? A) 9 B) 17" as its question and its options."""
    marks = _in_a_row(_OPTION, text)
    if len(marks) < 2:
        marks = _in_a_row(_BARE_OPTION, text)
        if len(marks) < _LEAST_BARE_OPTIONS or not text[: marks[0].start()].rstrip(" ").endswith(tuple("?:.\n")):
            return text, []
    if all(mark[0].rstrip().endswith(":") for mark in marks) and lettered_names(text):
        return text, []
    ends = [mark.start() for mark in marks[1:]] + [len(text)]
    return text[: marks[0].start()], [text[m.end() : end].strip(" \n,;.") for m, end in zip(marks, ends, strict=True)]


def lettered_names(text: str) -> list[str]:
    """ "plan a" and "plan b", where one word goes with several letters."""
    names = sorted({(word.lower(), letter.lower()) for word, letter in _LETTERED_NAME.findall(text)})
    return [f"{word} {letter}" for word, letter in names if sum(word == other for other, _ in names) > 1]


def _in_a_row(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    marks: list[re.Match[str]] = []
    for mark in pattern.finditer(text):
        if mark[1].lower() == "a" and len(marks) < 2:
            marks = [mark]
        elif marks and ord(mark[1]) == ord(marks[-1][1]) + 1:
            marks.append(mark)
    return marks


def glued_letter(value: v.Value | None) -> str:
    """The m of "5m" or "5m²", which may be a unit."""
    match v.tree_of(value):
        case t.Mul(size, t.Var(name) | t.Pow(t.Var(name))) if t.is_literal(size):
            return name
        case t.Mul(t.Mul(size, t.Pi() | t.Root()), t.Var(name) | t.Pow(t.Var(name))) if t.is_literal(size):
            return name
    return ""


@cache
def _forms(language: Language) -> re.Pattern[str]:
    return re.compile(any_of(table(language, "instructions", "forms")))


@cache
def _unit_names(language: Language) -> re.Pattern[str]:
    return re.compile(any_of(name for name in table(language, "units", "names") if len(name) > 2))


@lru_cache(maxsize=8192)  # Each answer to a problem asks the same of its words.
def _says(text: str, language: Language, name: Names) -> bool:
    return Cues(language, "instructions").within(name, text)


@dataclass(frozen=True)
class Instructions:
    """A problem's text, read in its own language."""

    text: str
    language: Language

    @cached_property
    def _words(self) -> str:
        return plain_text(self.text).replace("'", " ")

    def says(self, name: Names) -> bool:
        return _says(self.text, self.language, name)

    def forms(self) -> set[Form]:
        words, names = self._words, table(self.language, "instructions", "forms")
        asked = set()
        for found in _forms(self.language).finditer(words):
            form = Form(names[found[0]])
            neighbours = {*words[: found.start()].split()[-1:], *words[found.end() :].lstrip(",").split()[:1]}
            # "As a fraction or as a decimal" asks for neither.
            if not (form in _NOTATIONS and neighbours & phrases(self.language, "answers", "or")):
                asked.add(form)
            # "As a simplified fraction" asks for two things.
            inner = (Form(names[word]) for word in found[0].split() if word in names)
            asked.update(each for each in inner if each in (Form.SIMPLEST, Form.SIMPLIFIED))
        if self.says("rounds") and self.places() is not None:
            asked.add(Form.ROUNDED)
        return asked & {Form.EXACT, Form.ROUNDED} if self.says("any_form") else asked

    def places(self) -> int | None:
        """The decimal places to round to: 1 for tenths, -2 for hundreds."""
        return next((found.places for found in roundings(self._words, self.language)), None)

    def unit(self) -> v.Unit | None:
        """The unit of "how many minutes" or "in square centimetres"."""
        units = {unit for cursor in self._asked_in() if (unit := read_unit(cursor))}
        names = table(self.language, "units", "names")
        units |= {unit_named(names[word]) for word in _AFTER_A_BLANK.findall(self._words) if word in names}
        return units.pop() if len(units) == 1 else None

    def units(self) -> set[v.Unit]:
        """Every unit that it measures in or names."""
        names = table(self.language, "units", "names")
        given = (mention.value for mention in mentions(self.text, self.language, Expecting(v.Number)))
        units = [value.unit for value in given if isinstance(value, v.Number) and value.unit]
        units += [
            unit_named(names[word])
            for word in _WORD.findall(self._words)
            if word in names and word not in _everyday_words(self.language) and len(word) > 1
        ]
        units += [unit_named(names[letter]) for letter in self._units_wanted()] + list(filter(None, [self.unit()]))
        return {simple for unit in units for simple in simple_units(unit)}

    def scale(self) -> int:
        """The million of "how many million", or 1."""
        scales = table(self.language, "notation", "scales")
        sizes = {stem(word, self.language): size for word, size in scales.items()}
        asked = (stem(cursor.peek().text, self.language) for cursor in self._asked_in())
        return next((sizes[word] for word in asked if word in sizes), 1)

    def nouns(self) -> frozenset[str]:
        """Number words that are things here: the tens of "how many tens", and quarters among coins."""
        places, parts = (table(self.language, "notation", name) for name in ("places", "parts"))
        counted = {topic_of(self.text, self.language).counted}
        counted |= {stem(word, self.language) for word in _COUNTED_IN_A_BLANK.findall(self._words)}
        nouns = {word for word in (*places, *parts) if stem(word, self.language) in counted and " " not in word}
        are_money = self.says("about_coins") and not (self.says("about_chance") or self.says("tosses_coins"))
        coins = phrases(self.language, "instructions", "coins") if are_money else frozenset()
        return frozenset(nouns - table(self.language, "notation", "cardinals").keys()) | coins

    @property
    def last_sentence(self) -> str:
        return _SENTENCE_BREAK.split(self._words.strip(" .?!"))[-1]

    @property
    def last_question(self) -> str:
        """The last sentence that asks, since "Explain." may follow it."""
        asking = [sentence for sentence in sentences(self.text) if sentence.endswith("?")]
        if not asking and (spans := Cues(self.language, "instructions").spans("whether", self.text)):
            return sentences(self.text[spans[-1][0] :])[0]
        return asking[-1] if asking else self.last_sentence

    @property
    def has_a_blank(self) -> bool:
        return bool(_BLANK.search(self.text))

    @property
    def has_several_blanks(self) -> bool:
        return len(_BLANK.findall(self.text)) > 1

    @cached_property
    def asks_one_thing(self) -> bool:
        """Whether it has no more than one question or task, leaving aside "Explain" and how to write the answer."""
        cues = Cues(self.language, "instructions")
        asked = [
            each
            for each in sentences(self.text)
            if (each.endswith("?") or cues.starts(("instructs", "another_thing"), each))
            and not (cues.starts("wants_reason", each) or cues.within("your_answer", each))
        ]
        return (
            len(asked) < 2
            and not self.has_several_blanks
            and not any(cues.within("another_thing", each) for each in (*asked, self.last_sentence))
        )

    def known_spans(self, names: tuple[str, ...]) -> list[tuple[int, int]]:
        """Where it names a form, a rounding or a unit, or has a phrase from one of these lists."""
        spans = [found.span() for found in _forms(self.language).finditer(self._words)]
        spans += [(found.start, found.end) for found in roundings(self._words, self.language)]
        units = _unit_names(self.language).finditer(self._words)
        cues = Cues(self.language, "instructions")
        return (
            spans + [found.span() for found in units] + [span for name in names for span in cues.spans(name, self.text)]
        )

    def _asked_in(self) -> Iterator[Cursor]:
        """What follows each "how many" or "in" of the last sentence."""
        for _, end in Cues(self.language, "instructions").spans("wants_unit", self.last_sentence):
            tokens = tokenise(self.last_sentence[end:], self.language, ANYTHING)
            if tokens and len(tokens[0].text) > 1:
                yield Cursor(tokens, self.language, ANYTHING)

    def letters(self) -> frozenset[str]:
        """The letters that stand for numbers in the problem."""
        return self._letters

    @cached_property
    def _letters(self) -> frozenset[str]:
        units = table(self.language, "units", "names")
        found = [mention for mention in mentions(self.text, self.language) if glued_letter(mention.value) not in units]
        used = {
            name
            for mention in found
            for side in mention.sides
            for tree in v.trees_in(side)
            for name in t.variables(tree)
        }
        alone = set(_LONE_LETTER.findall(plain_text(self.text)))
        if self.says("rearranges"):
            used |= {letter for sides in _FORMULA.findall(plain_text(self.text)) for letter in "".join(sides)}
        letters = used | (alone - phrases(self.language, "notation", "one_letter_words"))
        return frozenset(letters - self._units_wanted())

    def _units_wanted(self) -> set[str]:
        """The m of "Convert 5 km to m" or "5 km = ___ m", and the m and s of "72 km/h in m/s"."""
        text, units = plain_text(self.text), table(self.language, "units", "names")
        if not any(word in units for word in _AFTER_A_NUMBER.findall(text)):
            return set()
        wanted = {letter for found in _UNIT_WANTED.findall(text) for letter in found}
        return set() if self.says("rearranges") else wanted & units.keys()

    def task(self, *, other_reading: bool = False) -> tuple[t.Node | None, bool]:
        """The one calculation, expression or equation that is set, and whether the problem is nothing more."""
        text = self.text
        for found in roundings(self._words, self.language):
            text = text[: found.start] + " " * (found.end - found.start) + text[found.end :]
        found_maths = mentions(text, self.language, Expecting(other_reading=other_reading))
        text, maths = self._worded_calculation(text, list(found_maths))
        given = {m.value.name: m.value.tree for m in maths if isinstance(m.value, v.Number) and m.value.name}
        trees = [v.tree_of(m.value) for m in maths if not (isinstance(m.value, v.Number) and m.value.name)]
        work = [tree for tree in trees if tree and not t.is_literal(tree)] or (trees if len(trees) == 1 else [])
        if len(work) != 1 or work[0] is None or any(mention.partial for mention in maths):
            return None, False
        task = work[0]
        bare = len(trees) == 1 and self._is_bare(text, maths) and given.keys() <= t.variables(task)
        if given and isinstance(task, t.Equation | t.Inequality):
            return (task if not given.keys() & t.variables(task) else None), False
        if t.is_literal(task) and not bare:
            return None, False
        return _with_values(task, given), bare

    def _worded_calculation(self, text: str, maths: list[Mention]) -> tuple[str, list[Mention]]:
        """Read "the sum of 3 and 4" as one piece of maths."""
        if len(maths) != 2 or not all(isinstance(m.value, v.Number) and v.is_plain(m.value) for m in maths):
            return text, maths
        a, b = maths
        words = plain_text(text)
        verb = words[a.start : a.end].partition(" ")[0]
        if table(self.language, "notation", "signs").get(verb) == "+":  # The "add" of "add 3 and 4" was read as a sign.
            a = replace(a, start=a.start + len(verb))
        outline = " ".join(f"{words[: a.start]} {{a}} {words[a.end : b.start]} {{b}}".split())
        for shape, entry in self.language.lexicon("instructions")["calculations"].items():
            if phrase := next((phrase for phrase in split(entry) if outline.endswith(phrase)), None):
                written = {
                    name: write(t.Group(tree) if isinstance(tree, t.Neg) else tree)
                    for name, m in (("a", a), ("b", b))
                    for tree in v.trees_in(m.value)
                }
                if tree := read_tree(shape.format_map(written), get_language()):
                    start = words.rfind(phrase.split()[0], 0, a.start)
                    return text, [replace(a, start=start, end=b.end, value=v.Number(tree))]
        return text, maths

    def _is_bare(self, text: str, maths: list[Mention]) -> bool:
        words = plain_text(text)
        if any(isinstance(m.value, v.Number) and m.value.unit for m in maths):
            return False
        for mention in reversed(maths):
            words = f"{words[: mention.start]} @ {words[mention.end :]}"
        # A blank or an equals sign is fine after the calculation ("3 + 4 = __"), but not inside it ("3 + __ = 7").
        words = _EQUALS_BLANK.sub(" ", _forms(self.language).sub(" ", words), count=1)
        if _UNREAD_MATHS.search(words):
            return False
        allowed = phrases(self.language, "instructions", "bare")
        allowed |= {name for mention in maths for tree in v.trees_in(mention.value) for name in t.variables(tree)}
        return set(_WORD.findall(words.replace("'", ""))) <= allowed and not self.says("not_bare")


def _with_values(task: t.Node, given: dict[str, t.Node]) -> t.Node:
    """`task` with the given numbers in place of its letters, and a × where letters stood side by side."""
    values = {name: tree if isinstance(tree, t.Num) else t.Group(tree) for name, tree in given.items()}

    def spelled_out(node: t.Node) -> t.Node:
        return t.Mul(node.left, node.right) if isinstance(node, t.Mul) and not isinstance(node.right, t.Group) else node

    if not values.keys() & t.variables(task):
        return task
    filled = t.substitute(task, values)
    return filled if t.variables(filled) else t.transform(filled, spelled_out)
