"""Fit the classifier and the risk model. This takes scikit-learn, so no turn imports it."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold
from threadpoolctl import threadpool_limits

from tutoring import embeddings
from tutoring.turn.triage import features, risk_training, words
from tutoring.turn.triage.classifier import Head, Weights, digest
from tutoring.turn.triage.labels import Intent, Label, Risk
from tutoring.turn.triage.risk_training import FOLDS

_INVERSE_PENALTY = 20
_SHARPNESSES = np.geomspace(0.5, 3, 40)


@dataclass(frozen=True)
class Example:
    message: str
    label: Label


@dataclass(frozen=True)
class Trained:
    """`hits` says, for each example's plain words, whether a classifier fitted without it found its intent.

    `risks` counts the examples by their risk, and by the risk that a model fitted without them found.
    """

    weights: Weights
    hits: dict[str, bool]
    risks: Counter[tuple[Risk, Risk]]


@dataclass(frozen=True)
class _Row:
    """`share` is how much it counts in learning intents."""

    label: Label | None
    risk: Risk = Risk.NONE
    share: float = 1

    @property
    def is_lesson(self) -> bool:
        return self.risk == Risk.NONE and self.label != _OFF_TOPIC


_OFF_TOPIC = Label(Intent.OFF_TOPIC)
# A disclosure that is missed should read as off topic, whose reply names an adult. These outnumber the examples of
# lesson talk, so each counts for little.
_GROUPS = {
    "schoolwork": _Row(None),
    "chat": _Row(_OFF_TOPIC, Risk.NONE, 0.1),
    "worry": _Row(_OFF_TOPIC, Risk.WORRY, 0.04),
    "disclosure": _Row(_OFF_TOPIC, Risk.DISCLOSURE, 0.04),
}


def read_examples(groups: dict[str, str]) -> list[Example]:
    """The examples of a data file, which holds each label with its messages, one a line."""
    return [Example(line, Label.parse(label)) for label, lines in groups.items() for line in lines.splitlines()]


def shipped_examples(code: str) -> list[Example]:
    return read_examples(words.data(code, "examples"))


def shipped_remarks(code: str) -> list[Example]:
    """These teach intents alone. So many plain ones would move the risk model's bars, which are shares of its rows."""
    return read_examples(words.data(code, "remarks"))


def shipped_risks(code: str) -> dict[str, list[str]]:
    """The further examples of the risk model, by group."""
    return {group: lines.splitlines() for group, lines in words.data(code, "risks").items()}


def fingerprint(code: str) -> str:
    """Changes whenever the shipped examples do, or the way they are turned into numbers."""
    named = [(f"{each.label.intent}/{each.label.cue}", each.message) for each in shipped_examples(code)]
    named += [("remark", each.message) for each in shipped_remarks(code)]
    named += [(group, message) for group, messages in shipped_risks(code).items() for message in messages]
    hashed = hashlib.sha256()
    for name, message in named:
        buckets, _ = features.ngrams(words.plain(message, code), code)
        hashed.update(f"{name} {sorted(buckets.tolist())}".encode())
    return hashed.hexdigest()


def train(code: str, corrections: Sequence[Example] = ()) -> Trained:
    """Learn from the shipped examples and then `corrections`, which replace any example with the same words."""
    rows = _rows(code, corrections)
    screened = slice(len(rows))
    for each in shipped_remarks(code):
        rows.setdefault(words.plain(each.message, code), _Row(each.label))
    texts = list(rows)
    ngrams = _ngram_matrix(texts, code)
    embedded = embeddings.embed(texts) if words.has_embeddings(code) else None

    taught = {index: row.label for index, row in enumerate(rows.values()) if row.label}
    chosen, labels = list(taught), tuple(dict.fromkeys(taught.values()))
    targets = np.array([labels.index(label) for label in taught.values()])
    shares = np.array([row.share for row in rows.values()])[chosen]
    risks, lesson = np.array([row.risk for row in rows.values()]), np.array([row.is_lesson for row in rows.values()])
    # The problem is small: more threads only wait on each other, and on a busy server they take minutes over it.
    with threadpool_limits(1):
        ngrams_only, held_out = _calibrated_head(ngrams[chosen], targets, shares)
        with_embeddings = None
        if embedded is not None:
            both = sparse.hstack([ngrams, embedded], format="csr")
            with_embeddings, held_out = _calibrated_head(both[chosen], targets, shares)
        vectors = None if embedded is None else embedded[screened]
        risk_rows = risk_training.Rows(ngrams[screened], vectors, risks[screened], lesson[screened])
        risk_model, read_as = risk_training.fit(risk_rows)

    same_intent = np.array([[one.intent == other.intent for other in labels] for one in labels])
    right = same_intent[(held_out @ same_intent).argmax(axis=1), targets]
    flagged = np.isin(chosen, np.flatnonzero(read_as == Risk.DISCLOSURE))
    right = np.where(risks[chosen] == Risk.DISCLOSURE, flagged, right)
    hits = {texts[index]: bool(hit) for index, hit, share in zip(chosen, right, shares, strict=True) if share == 1}
    corrected = {digest(each.message): each.label.intent for each in corrections}
    weights = Weights(labels, fingerprint(code), ngrams_only, with_embeddings, risk_model, corrected)
    return Trained(weights, hits, Counter(zip(map(Risk, risks[screened]), map(Risk, read_as), strict=True)))


def _rows(code: str, corrections: Sequence[Example]) -> dict[str, _Row]:
    """What there is to learn of each text. A correction can raise its risk, but never lower it."""
    rows = {words.plain(each, code): _GROUPS[name] for name, group in shipped_risks(code).items() for each in group}
    rows |= {words.plain(each.message, code): _Row(each.label) for each in shipped_examples(code)}
    for correction in corrections:
        text = words.plain(correction.message, code)
        known = rows.get(text, _Row(None))
        if correction.label.intent == Intent.SAFETY:
            rows[text] = _Row(_OFF_TOPIC, Risk.DISCLOSURE)
        else:
            agrees = known.label is not None and known.label.intent == correction.label.intent
            rows[text] = _Row(known.label if agrees else correction.label, known.risk)
    return rows


def _ngram_matrix(texts: Sequence[str], code: str) -> sparse.csr_array:
    matrix = sparse.lil_array((len(texts), features.BUCKETS), dtype=np.float32)
    for row, text in enumerate(texts):
        buckets, value = features.ngrams(text, code)
        matrix[row, buckets] = value
    return matrix.tocsr()


def _calibrated_head(inputs: sparse.csr_array, targets: np.ndarray, shares: np.ndarray) -> tuple[Head, np.ndarray]:
    """A head scaled so that its confidence fits held-out results, and each example's held-out probabilities."""
    count = targets.max() + 1
    scores = np.zeros((len(targets), count))
    for seen, unseen in KFold(FOLDS, shuffle=True, random_state=0).split(targets):
        fold = _fit(inputs[seen], targets[seen], shares[seen], count)
        scores[unseen] = inputs[unseen] @ fold.weights + fold.bias
    rows = np.arange(len(targets))
    sharpness = max(_SHARPNESSES, key=lambda each: log_softmax(scores * each, axis=1)[rows, targets] @ shares)
    head = _fit(inputs, targets, shares, count)
    return Head(head.weights * sharpness, head.bias * sharpness), np.exp(log_softmax(scores * sharpness, axis=1))


def _fit(inputs: sparse.csr_array, targets: np.ndarray, shares: np.ndarray, count: int) -> Head:
    used = np.unique(inputs.indices)
    model = LogisticRegression(C=_INVERSE_PENALTY, max_iter=300).fit(inputs[:, used], targets, sample_weight=shares)
    # A fold can miss a rare label altogether; such a label keeps no weights and a low bias.
    weights, bias = np.zeros((inputs.shape[1], count)), np.full(count, -10.0)
    weights[np.ix_(used, model.classes_)], bias[model.classes_] = model.coef_.T, model.intercept_
    return Head(weights, bias)
