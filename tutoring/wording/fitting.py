"""Fitting a model's reply to the words that we put round it. What comes of it still goes through the guard."""

import re

from problems.language.cues import clauses, in_sentences, words
from problems.language.pack import Language
from problems.maths.checking.compare import same_value
from problems.maths.parsing.stretches import stretches
from problems.maths.working.content import told_in
from problems.maths.working.drafts import as_said
from prompts.models import Category
from tutoring.turn.dialogue import Move, Scene
from tutoring.wording import guard
from tutoring.wording.reading import WORDS_OF_TEACHING, is_question, numbers

# A short clause with no number in it, which is a whole sentence or leads into more words.
_OPENER = re.compile(r"([^\d,;:.!?…—\n]{2,50})(?:[.!…]+(?:\s+|$)|[,;:—]\s*(?=[¿¡]?[^\W\d]+[^\W\d ]|[aI] ))")
_EMPHASIS = re.compile(r"(?<![\w)])\*\*(\S[^*]*)\*\*|\\\(\s*([^\\]*?)\s*\\\)")
_STRAY_JSON = re.compile(r"(?<=[.!?'\"])\}\]?(?= |$)")  # A small model may close its object early, and then go on.
_FIRST_WORD = re.compile(r"^([¿¡]?)([^\W\d](?=[^\W\d]|')|a(?= [^\W\d]{3}))")  # Not the letter of "x is".
_A_WHOLE_LINE = 3  # numbers
_WORDS_PUT_IN_THEIR_MOUTH = 3  # Fewer may only name what they wrote: "You said the answer is 44".


def fitted(reply: str, scene: Scene, move: Move) -> str:
    """Without bold type or its own verdicts. Its praise is cut only where it teaches: elsewhere our words do."""
    reply = reply if "{" in reply else _STRAY_JSON.sub("", reply)
    reply = _EMPHASIS.sub(lambda marked: marked[1] or marked[2] or "", reply)
    said = in_sentences(without_tags(reply, scene.language))
    said = [each for each in said if not (_misquotes(each, scene) or _only_echoes(each, scene, move))]
    reply = "".join(each if move.stance == "right" else _without_conceding(each, scene.language) for each in said)
    kept = _without_verdicts(reply.removeprefix(f"{move.opening} "), scene, move, praise_too=False)
    if not move.open_ended:
        return kept or reply
    unpraised = _without_verdicts(kept, scene, move, praise_too=move.stance != "right")
    if len(words(unpraised)) >= WORDS_OF_TEACHING and not _builds_on_error(unpraised, scene, move):
        kept = unpraised
    return kept or reply


def _misquotes(sentence: str, scene: Scene) -> bool:
    """A small model takes our draft for the child's words: "You said that percent means out of a hundred"."""
    language = scene.language
    quoted = next(
        (cues.since("quoting", sentence) for cues in guard.cues_for(language) if cues.within("quoting", sentence)), ""
    )
    theirs = " ".join((scene.facts.message, *(as_said(line, language) for line in scene.work.state.written)))
    told = told_in(next(iter(clauses(quoted)), ""), language)
    return len(told - told_in(theirs, language)) >= _WORDS_PUT_IN_THEIR_MOUTH


def _only_echoes(sentence: str, scene: Scene, move: Move) -> bool:
    """Our own opening again, or what the child has just typed: "You said 'help'"."""
    if sentence.strip() in map(str.strip, in_sentences(move.opening)):
        return True
    line = numbers(move.opening) if move.stance == "right" else set()
    for cues in guard.cues_for(scene.language):
        if (
            cues.starts("quoting", sentence)
            and cues.since("quoting", sentence).strip(" .!'\"‘’“”") == scene.facts.message.lower()
        ):
            return True
        if len(line) >= _A_WHOLE_LINE and line <= numbers(sentence) and cues.starts("their_doing", sentence):
            return True
    return False


def _without_conceding(sentence: str, language: Language) -> str:
    """Of "You're right that 4 × 9 counts each side, but the corners are shared", all but the verdict teaches."""
    for cues in guard.cues_for(language):
        if cues.starts("conceding", sentence) and cues.within("contrast", sentence):
            return _as_a_start(sentence[cues.spans("conceding", sentence)[0][1] :].lstrip(), language)
    return sentence


def without_tags(reply: str, language: Language) -> str:
    return "".join(_without_tag(sentence, language) for sentence in in_sentences(reply))


def _without_tag(sentence: str, language: Language) -> str:
    """With "..., right?" it tells, and does not ask."""
    told, comma, tag = sentence.rpartition(",")
    is_tagged = comma and is_question(tag) and any(cues.is_all("tag", tag) for cues in guard.cues_for(language))
    return f"{told}. " if is_tagged else sentence


def _without_verdicts(reply: str, scene: Scene, move: Move, *, praise_too: bool) -> str:
    language, asked = scene.language, move.category == Category.CONCEPTUAL_QUESTION

    def is_verdict(clause: str) -> bool:
        return _is_spare(clause, move, language) or (praise_too and guard.praises(clause, language, yes_too=not asked))

    kept, follows_cut = [], False
    for sentence in in_sentences(reply):
        if praise_too and _is_praise_of_them(sentence, language):
            follows_cut = True
            continue
        while (opener := _OPENER.match(sentence)) and is_verdict(opener[1]):
            sentence, follows_cut = _as_a_start(sentence[opener.end() :], language), True
        kept.append(_as_a_start(sentence, language) if follows_cut else sentence)
        follows_cut = follows_cut and not sentence
    return "".join(kept).strip()


def _is_praise_of_them(sentence: str, language: Language) -> bool:
    """ "You did that correctly with -6 and -7" teaches nothing that would go with it."""
    is_of_them = any(cues.starts("addressing", sentence) for cues in guard.cues_for(language))
    is_praise = is_of_them and not is_question(sentence) and guard.praises(sentence, language, yes_too=False)
    return is_praise or guard.gives_credit(sentence, language)


def _is_spare(clause: str, move: Move, language: Language) -> bool:
    """It says our verdict again, or says that they are on the way, which nobody has checked."""
    if move.opening and any(cues.is_all("nod", clause) for cues in guard.cues_for(language)):
        return True
    if move.stance == "right":
        is_ours_again = len(words(clause)) > 1 and clause.lower() in move.opening.lower()
        is_too_little = move.work.closed and any(cues.is_all("on_the_way", clause) for cues in guard.cues_for(language))
        return is_ours_again or is_too_little or (bool(move.opening) and guard.is_only_a_cheer(clause, language))
    names = ("on_the_way", "blame", "groan") if move.stance == "wrong" and move.opening else ("on_the_way",)
    return any(cues.is_all(names, clause) for cues in guard.cues_for(language))


def _as_a_start(rest: str, language: Language) -> str:
    for cues in guard.cues_for(language):
        if cues.starts("contrast", rest):
            rest = rest[cues.spans("contrast", rest)[0][1] :].lstrip(", ")
    return _FIRST_WORD.sub(lambda first: first[1] + first[2].upper(), rest)


def _builds_on_error(reply: str, scene: Scene, move: Move) -> bool:
    """A model that took a wrong value for right may go on from it."""
    student_said, language = scene.facts.message, scene.language
    theirs = [stretch.sides[-1] for stretch in stretches(student_said, language)[-1:]] if move.stance == "wrong" else []
    return any(
        same_value(side, value) for value in theirs for stretch in stretches(reply, language) for side in stretch.sides
    )
