"""Steps before they are put into a language. A route is one way through a problem, as a list of these."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction

from problems.language.number_names import number_name
from problems.language.pack import Language
from problems.maths.core.figures import Figure
from problems.maths.core.results import in_decimals as in_decimals
from problems.maths.core.tree import Equation, Node, Num, number
from problems.maths.core.values import Notation, Number
from problems.maths.core.write import Writable, write


class Term(StrEnum):
    """A word that answers a step. The ways of saying each are in the `steps` lexicon."""

    LEFT = auto()
    RIGHT = auto()
    POSITIVE = auto()
    NEGATIVE = auto()
    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()
    BRACKETS = auto()
    POWER = auto()
    ROOT = auto()
    BIGGER = auto()
    SMALLER = auto()
    SAME = auto()
    UP = auto()
    DOWN = auto()
    FLIP = auto()
    STAY = auto()
    YES = auto()
    NO = auto()
    EVEN = auto()
    ODD = auto()
    PRIME = auto()
    COMPOSITE = auto()
    FACTOR = auto()
    MULTIPLE = auto()
    NUMERATOR = auto()
    DENOMINATOR = auto()
    RATIONAL = auto()
    IRRATIONAL = auto()
    UNDEFINED = auto()
    COMMUTATIVE = auto()
    ASSOCIATIVE = auto()
    DISTRIBUTIVE = auto()
    IDENTITY = auto()
    INVERSE = auto()
    MILLIONS = auto()
    HUNDRED_THOUSANDS = auto()
    TEN_THOUSANDS = auto()
    THOUSANDS = auto()
    HUNDREDS = auto()
    TENS = auto()
    ONES = auto()
    TENTHS = auto()
    HUNDREDTHS = auto()
    THOUSANDTHS = auto()
    TEN_THOUSANDTHS = auto()
    NO_SOLUTION = auto()
    ONE_SOLUTION = auto()
    INFINITELY_MANY = auto()
    MONOMIAL = auto()
    BINOMIAL = auto()
    TRINOMIAL = auto()
    UNFACTORABLE = auto()
    HYPOTENUSE = auto()
    OPPOSITE = auto()
    ADJACENT = auto()
    SINE = auto()
    COSINE = auto()
    TANGENT = auto()


@dataclass(frozen=True)
class Place:
    """The plural name of the place worth 10 to this power: -2 is "hundredths"."""

    power: int


@dataclass(frozen=True)
class Grouped:
    """A whole number with its digits set apart in threes."""

    number: int


Field = Writable | Place | Grouped | str
"""A bare Fraction is written as a decimal where that ends; `tree.number` makes one that stays a fraction."""
Sentences = str | tuple[str, ...]
Drawing = Callable[[Language], Figure | None]


@dataclass(frozen=True)
class Line:
    sentences: Sentences
    fields: Mapping[str, "Field | Line"]

    def say(self, language: Language) -> str:
        templates = (self.sentences,) if isinstance(self.sentences, str) else self.sentences
        fields = {name: _field(value, language) for name, value in self.fields.items()}
        return " ".join(language.say(template, **fields) for template in templates)


@dataclass(frozen=True)
class Draft:
    """One step. `rule` names it in a student's stored place, so it must outlast a change of wording."""

    rule: str
    question: Line
    nudge: Line
    reason: Line
    answer: Writable | Term
    accepts: tuple[Writable | Term, ...] = ()
    figure: Drawing | None = None
    fact: Equation | None = None
    line: Node | None = None
    verb: str = ""
    purpose: Line | None = None

    @property
    def id(self) -> str:
        about = self.fact.left if self.fact else self.answer
        return f"{self.rule} {about if isinstance(about, Term) else shown(about)}"

    def establishing(self, left: Node, right: Node) -> "Draft":
        """It finds that left = right. That goes on the student's paper, and is not asked if they say it first."""
        return replace(self, fact=Equation(left, right))

    def leading_to(self, line: Node) -> "Draft":
        """Once it is done the whole problem reads `line`, and the steps go on from there."""
        return replace(self, line=line)

    def choosing(self, verb: str) -> "Draft":
        """Other replies may be right too. Each is read as the move `verb`, for the kind's `follow` to judge."""
        return replace(self, verb=verb)

    def because(self, purpose: Sentences, /, **more: "Field | Line") -> "Draft":
        """What a student who asks why is told: how this step helps, and where any number that we brought in is from.

        It knows the fields of the step's other texts. It does not state the step's answer.
        """
        return replace(self, purpose=Line(purpose, {**self.question.fields, **self.reason.fields, **more}))

    def led_by(self, remark: Line) -> "Draft":
        return replace(self, question=Line("{remark} {question}", {"remark": remark, "question": self.question}))


@dataclass(frozen=True)
class Route:
    """One way through a problem. `working` solves it in brief."""

    steps: Sequence[Draft]
    working: Line


def ask(
    rule: str,
    question: Sentences,
    nudge: Sentences | Line,
    reason: Sentences,
    answer: Writable | Term,
    /,
    *,
    accepts: Sequence[Writable | Term] = (),
    figure: Drawing | None = None,
    **fields: Field | Line,
) -> Draft:
    """A step whose three texts share `fields`, and `{answer}`. For an operation, `{amount}` is by how much."""
    fields["answer"] = answer
    easier = nudge if isinstance(nudge, Line) else Line(nudge, fields)
    return Draft(rule, Line(question, fields), easier, Line(reason, fields), answer, tuple(accepts), figure)


def route(steps: Sequence[Draft], working: str, *chain: Writable | str, **fields: Field) -> Route:
    """`working` is one sentence that solves the problem; its `{chain}` is the given forms joined by equals signs."""
    forms = dict.fromkeys(form if isinstance(form, str) else shown(form) for form in chain)
    return Route(steps, Line(working, {"chain": " = ".join(forms), **fields}))


def told(steps: Sequence[Draft]) -> Route:
    """A route whose working in brief is the reasons of its steps."""
    reasons = {f"r{place}": step.reason for place, step in enumerate(steps)}
    return Route(steps, Line("{" + "} {".join(reasons) + "}", reasons))


def shown(thing: Writable) -> str:
    return write(thing, decimal=True)


def decimal(value: Fraction | int) -> Node:
    return number(value, decimal=True)


def spoken(maths: str, language: Language) -> str:
    """`maths` with a percent of an amount written as people say it."""
    return maths.replace("% × ", f"% {language.lexicon('steps')['of']} ")


def spelled_out(number: Node) -> Number:
    """An answer or a field that is written in words."""
    return Number(number, notation=Notation.WORDS)


def as_said(maths: Writable, language: Language) -> str:
    return language.decimals(spoken(shown(maths), language))


def _field(value: Field | Line, language: Language) -> str:
    if isinstance(value, Line):
        return value.say(language)
    if isinstance(value, Grouped):
        return f"{value.number:,}".replace(",", "," if language.decimal_mark == "." else "\N{NO-BREAK SPACE}")
    if isinstance(value, Number) and value.notation is Notation.WORDS and isinstance(value.tree, Num):
        return number_name(value.tree.text, language)
    if isinstance(value, Place):
        return language.lexicon("steps")["places"].get(value.power) or shown(Fraction(10) ** value.power)
    return spoken(value if isinstance(value, str) else shown(value), language)
