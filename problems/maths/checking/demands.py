"""What a problem asks of the way that its answer is written, and which of those words we do not understand."""

from dataclasses import dataclass

from problems.language.cues import Cues, sentences, words
from problems.language.phrases import phrases
from problems.language.stems import stem
from problems.maths.checking.compare import same_value
from problems.maths.checking.finding.cues import mathematical_stems
from problems.maths.checking.forms import Form, has_form, written_places
from problems.maths.checking.instructions import Instructions
from problems.maths.checking.keys import Key
from problems.maths.checking.keys.vocabulary import is_filler
from problems.maths.checking.manners import MANNERS, Manner
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.statements import mentions

_UNDERSTOOD = ("in_order", "any_order", "any_form", "no_demand", "roman", *(manner.name for manner in MANNERS))


@dataclass(frozen=True)
class Demands:
    """`original` is what the problem gives to be written another way."""

    manners: tuple[Manner, ...] = ()
    original: v.Value | None = None
    unread: tuple[str, ...] = ()


def forms_of(instructions: Instructions, required: str, key: Key) -> tuple[Form, ...]:
    if required in list(Form):
        return (Form(required),)
    asked, value = instructions.forms() | ({Form.ROUNDED} if key.is_approximate else set()), v.content(key.value)
    asked |= implied_forms(instructions) if isinstance(value, v.Expression) else set()
    # The key is an answer the teacher accepts, so words that it does not bear out were not a demand.
    return tuple(form for form in Form if form in asked and value and (form is Form.PERCENT or _bears_out(value, form)))


def implied_forms(instructions: Instructions) -> set[Form]:
    """For an expression: "Subtract" does not name a form, but its answer has its terms collected."""
    implied = {"multiplies": Form.EXPANDED, "combines": Form.SIMPLIFIED}
    return {form for name, form in implied.items() if instructions.says(name)}


def places_of(instructions: Instructions, key: v.Value | None) -> int | None:
    tree, asked = v.tree_of(key), instructions.places()
    if tree is None:
        return None
    if asked is not None:
        return asked + 2 * isinstance(t.unsigned(tree), t.Percent)
    written, whole = written_places(tree), str(t.evaluate(tree))
    return written or (len(whole.rstrip("0")) - len(whole) if whole != "0" else 0)


def demands_of(instructions: Instructions, key: v.Value | None) -> Demands:
    if key is None or isinstance(key, v.Word | v.Choice) or instructions.says("any_form"):
        return Demands()
    manners = tuple(manner for manner in MANNERS if instructions.says(manner.name) and manner.fits(key, key))
    given = [mention.value for mention in mentions(instructions.text, instructions.language)]
    is_one_number = len(given) == 1 and v.is_plain(given[0]) and isinstance(key, v.Number)
    is_restated = is_one_number and type(v.tree_of(given[0])) is not type(v.tree_of(key))
    rewrites = (is_restated or instructions.says("rewrites")) and not instructions.says("wants_name")
    original = next((value for value in given if same_value(value, key)), None) if rewrites else None
    unread = _unread_phrases(instructions) or (_unread_words(instructions) if original and len(given) == 1 else ())
    return Demands(manners, original, unread)


def _bears_out(key: v.Value, form: Form) -> bool:
    tree = v.tree_of(key)
    if form is Form.FACTORED:
        return tree is not None and isinstance(t.unsigned(tree), t.Mul | t.Pow)
    if form is Form.ROUNDED:
        return tree is not None and written_places(tree) is not None
    return has_form(key, form, key)


def _unread_phrases(instructions: Instructions) -> tuple[str, ...]:
    """ "As a ...", "in ... form" and their like, where no phrase that we know fills the gap."""
    cues, unread = Cues(instructions.language, "instructions"), []
    for sentence in _instructing(instructions):
        known = sentence.known_spans(_UNDERSTOOD)
        for start, end in cues.spans("demand_frames", sentence.text):
            if not any(first < end and start < last for first, last in known):
                unread.append(sentence.text[start:end].strip())
    return tuple(unread)


def _unread_words(instructions: Instructions) -> tuple[str, ...]:
    """Where the problem is only to write one thing another way, any word may be the one that says how."""
    language, unread = instructions.language, []
    for sentence in _instructing(instructions):
        maths = [(mention.start, mention.end) for mention in mentions(sentence.text, language)]
        letters = list(sentence.text)
        for start, end in [*sentence.known_spans((*_UNDERSTOOD, "bare", "rewrites")), *maths]:
            letters[start:end] = " " * (end - start)
        unread += words("".join(letters).partition(": ")[0])
    plain = mathematical_stems(language) | {stem(word, language) for word in phrases(language, "instructions", "bare")}
    return tuple(
        word for word in unread if len(word) > 1 and stem(word, language) not in plain and not is_filler(word, language)
    )


def _instructing(instructions: Instructions) -> list[Instructions]:
    """The sentences that tell the student what to do, as against those that tell a story."""
    cues = Cues(instructions.language, "instructions")
    told = (
        each
        for each in sentences(instructions.text)
        if cues.starts("instructs", each) or cues.within("your_answer", each)
    )
    return [Instructions(sentence, instructions.language) for sentence in told]
