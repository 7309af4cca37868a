"""Read a message by rule or by classifier, then place that reading in the conversation."""

from dataclasses import replace
from functools import cache

from problems.language.pack import Language
from tutoring.turn.triage import classifier, risk, rules, words
from tutoring.turn.triage.labels import Cue, Intent, Label, Triage

_RULE_CONFIDENCE = 0.97
_SURE = 0.6
# How much likelier a reply, or an account of a method, is when the tutor has just asked for one.
_ASKED_FOR = 2.0
# How much less likely a message is to be off topic when it uses the problem's own words.
_ON_TOPIC = 0.25


def classify(
    message: str, *, language: Language, problem_text: str = "", solved: bool = False, awaiting_reply: bool = False
) -> Triage:
    """What a message that is no sure answer means. Disclosures are for `safety.at_risk` to find, beforehand."""
    code = words.code_for(language.code)
    if label := _plain_label(message, code, problem_text):
        label = _in_context(label, solved=solved, awaiting_reply=awaiting_reply)
        return Triage(label.intent, label.cue, _RULE_CONFIDENCE)

    on_topic = rules.shares_words(message, code, problem_text)
    whole, reading = words.plain(message, code), risk.read(message, code)
    text = words.unpadded(whole, code)
    # A message gets one embedding, and plain maths none.
    may_embed = reading.passage == whole if reading else not words.is_schoolwork(text, code)
    to_embed = (whole if reading else text) if may_embed else ""
    weights: dict[Label, float] = {}
    for label, probability in classifier.predict(text, code, to_embed=to_embed).items():
        placed = _in_context(label, solved=solved, awaiting_reply=awaiting_reply)
        if placed.intent in (Intent.EXPLANATION, Intent.STEP_ANSWER) and (solved or awaiting_reply):
            probability *= _ASKED_FOR
        elif placed == Label(Intent.OFF_TOPIC) and on_topic:
            probability *= _ON_TOPIC
        weights[placed] = weights.get(placed, 0.0) + probability
    triage = _likeliest(weights)
    # A doubt about safety raises no flag here. It has the analysis call take a look.
    return replace(triage, sure=False) if reading and reading.scores.worry > 0 else triage


def _plain_label(message: str, code: str, problem_text: str) -> Label | None:
    """A teacher's word on this very message, else a rule's. Where they agree, the rule adds its cue."""
    by_rule, corrected = rules.match(message, code, problem_text), classifier.corrected_intent(message, code)
    if corrected is None or corrected == Intent.SAFETY or (by_rule and by_rule.intent == corrected):
        return by_rule
    return Label(corrected)


@cache
def _in_context(label: Label, *, solved: bool, awaiting_reply: bool) -> Label:
    if label.intent == Intent.ANSWER and not solved:
        return Label(Intent.STEP_ANSWER)
    if label.intent in (Intent.EXPLANATION, Intent.STEP_ANSWER):
        if solved:
            return replace(label, intent=Intent.EXPLANATION)
        return replace(label, intent=Intent.HELP if label.cue == Cue.GUESSED else Intent.STEP_ANSWER)
    if label.cue in (Cue.YES, Cue.NO) and awaiting_reply and not solved:
        return replace(label, intent=Intent.STEP_ANSWER)
    return label


def _likeliest(weights: dict[Label, float]) -> Triage:
    totals = classifier.by_intent(weights)
    intent = max(totals, key=totals.__getitem__)
    label = max((each for each in weights if each.intent == intent), key=weights.__getitem__)
    confidence = totals[intent] / sum(totals.values())
    return Triage(intent, label.cue, round(confidence, 3), sure=confidence >= _SURE)
