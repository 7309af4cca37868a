"""Fit the classifier. This is the only module that imports scikit-learn, and no turn imports it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold
from threadpoolctl import threadpool_limits

from tutoring import embeddings
from tutoring.turn.triage import features, words
from tutoring.turn.triage.classifier import Head, Weights, digest
from tutoring.turn.triage.labels import Label

FOLDS = 5

_INVERSE_PENALTY = 20
_SHARPNESSES = np.geomspace(0.5, 3, 40)


@dataclass(frozen=True)
class Example:
    message: str
    label: Label


@dataclass(frozen=True)
class Trained:
    """`hits` says, for each example's plain words, whether a classifier fitted without it found its intent."""

    weights: Weights
    hits: dict[str, bool]


def read_examples(groups: dict[str, str]) -> list[Example]:
    """The examples of a data file, which holds each label with its messages, one a line."""
    return [Example(line, Label.parse(label)) for label, lines in groups.items() for line in lines.splitlines()]


def shipped_examples(code: str) -> list[Example]:
    return read_examples(words.data(code, "examples"))


def fingerprint(code: str) -> str:
    """Changes whenever the shipped examples do, or the way they are turned into numbers."""
    hashed = hashlib.sha256()
    for example in shipped_examples(code):
        buckets, _ = features.ngrams(words.plain(example.message, code), code)
        hashed.update(f"{example.label.intent}/{example.label.cue} {buckets.tolist()}".encode())
    return hashed.hexdigest()


def train(code: str, corrections: Sequence[Example] = ()) -> Trained:
    """Learn from the shipped examples and then `corrections`, which replace any example with the same words."""
    examples = {words.plain(each.message, code): each.label for each in shipped_examples(code)}
    for correction in corrections:
        text = words.plain(correction.message, code)
        if text not in examples or examples[text].intent != correction.label.intent:
            examples[text] = correction.label
    texts = list(examples)
    labels = tuple(dict.fromkeys(examples.values()))
    targets = np.array([labels.index(label) for label in examples.values()])

    ngrams = _ngram_matrix(texts, code)
    ngrams_only, held_out = _calibrated_head(ngrams, targets)
    with_embeddings = None
    if words.has_embeddings(code) and (rows := embeddings.embed(texts)) is not None:
        with_embeddings, held_out = _calibrated_head(sparse.hstack([ngrams, rows], format="csr"), targets)

    same_intent = np.array([[one.intent == other.intent for other in labels] for one in labels])
    hits = same_intent[(held_out @ same_intent).argmax(axis=1), targets]
    corrected = {digest(each.message): each.label.intent for each in corrections}
    weights = Weights(labels, fingerprint(code), ngrams_only, with_embeddings, corrected)
    return Trained(weights, dict(zip(texts, hits.tolist(), strict=True)))


def _ngram_matrix(texts: Sequence[str], code: str) -> sparse.csr_array:
    matrix = sparse.lil_array((len(texts), features.BUCKETS), dtype=np.float32)
    for row, text in enumerate(texts):
        buckets, value = features.ngrams(text, code)
        matrix[row, buckets] = value
    return matrix.tocsr()


def _calibrated_head(inputs: sparse.csr_array, targets: np.ndarray) -> tuple[Head, np.ndarray]:
    """A head scaled so that its confidence fits held-out results, and each example's held-out probabilities."""
    count = targets.max() + 1
    scores = np.zeros((len(targets), count))
    for seen, unseen in KFold(FOLDS, shuffle=True, random_state=0).split(targets):
        fold = _fit(inputs[seen], targets[seen], count)
        scores[unseen] = inputs[unseen] @ fold.weights + fold.bias
    rows = np.arange(len(targets))
    sharpness = max(_SHARPNESSES, key=lambda each: log_softmax(scores * each, axis=1)[rows, targets].sum())
    head = _fit(inputs, targets, count)
    return Head(head.weights * sharpness, head.bias * sharpness), np.exp(log_softmax(scores * sharpness, axis=1))


def _fit(inputs: sparse.csr_array, targets: np.ndarray, count: int) -> Head:
    used = np.unique(inputs.indices)
    # The problem is small: more threads only wait on each other, and on a busy server they take minutes over it.
    with threadpool_limits(1):
        model = LogisticRegression(C=_INVERSE_PENALTY, max_iter=300).fit(inputs[:, used], targets)
    # A fold can miss a rare label altogether; such a label keeps no weights and a low bias.
    weights, bias = np.zeros((inputs.shape[1], count)), np.full(count, -10.0)
    weights[np.ix_(used, model.classes_)], bias[model.classes_] = model.coef_.T, model.intercept_
    return Head(weights, bias)
