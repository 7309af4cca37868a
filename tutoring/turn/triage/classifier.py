"""The trained classifier: logistic regression in numpy, with weights that are plain arrays."""

import hashlib
import io
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Self

import numpy as np

from problems.language.pack import LEXICONS
from tutoring.turn.triage import features
from tutoring.turn.triage.labels import Intent, Label
from tutoring.turn.triage.risk_model import RiskModel, Scorer

# N-grams that are this sure of an intent are seldom overruled by an embedding.
_PLAIN = 0.85
# The large arrays are rounded to this many steps either side of zero, which keeps the file small enough to ship.
_STEPS = {"weights": 47, "axes": 127, "examples": 127, "votes": 127}

_installed: dict[str, "Weights"] = {}


@dataclass(frozen=True, eq=False)
class Head:
    """One regression, already calibrated. The rows of `weights` are n-gram buckets, then any embedding dimensions."""

    weights: np.ndarray
    bias: np.ndarray

    def probabilities(self, ngrams: features.Ngrams, embedding: np.ndarray | None) -> np.ndarray:
        buckets, value = ngrams
        scores = self.weights[buckets].sum(axis=0) * value + self.bias
        if embedding is not None:
            scores += embedding @ self.weights[features.BUCKETS :]
        odds = np.exp(scores - scores.max())
        return odds / odds.sum()


@dataclass(frozen=True, eq=False)
class Weights:
    """One language's classifier and risk model. `fingerprint` names the shipped examples that they learned from.

    `corrected` holds the intent that a teacher gave to a message, under that message's `digest`.
    """

    labels: tuple[Label, ...]
    fingerprint: str
    ngrams_only: Head
    with_embeddings: Head | None
    risk: RiskModel
    corrected: dict[str, Intent] = field(default_factory=dict)

    def predict(self, text: str, code: str, *, to_embed: str = "") -> dict[Label, float]:
        """The probability of each label for `text`, in plain words. `to_embed` counts if the n-grams leave doubt."""
        ngrams = features.ngrams(text, code)
        odds = self._labelled(self.ngrams_only.probabilities(ngrams, None))
        in_doubt = max(by_intent(odds).values()) < _PLAIN
        if in_doubt and to_embed and self.with_embeddings and (embedding := features.embedding(to_embed)) is not None:
            return self._labelled(self.with_embeddings.probabilities(ngrams, embedding))
        return odds

    def _labelled(self, probabilities: np.ndarray) -> dict[Label, float]:
        return dict(zip(self.labels, probabilities.tolist(), strict=True))

    def to_bytes(self) -> bytes:
        arrays = {
            "labels": np.array([f"{label.intent}/{label.cue}" for label in self.labels]),
            "fingerprint": np.array(self.fingerprint),
            "corrected": np.array(list(self.corrected.items()), dtype=str),
            **_packed("ngrams_only", self.ngrams_only),
            **_packed("with_embeddings", self.with_embeddings),
        }
        for name, scorer in vars(self.risk).items():
            arrays |= _packed(f"risk_{name}", scorer)
        buffer = io.BytesIO()
        np.savez_compressed(buffer, allow_pickle=False, **arrays)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
            embedded = "with_embeddings.weights" in arrays
            return cls(
                tuple(Label.parse(str(label)) for label in arrays["labels"]),
                str(arrays["fingerprint"]),
                Head(**_unpacked("ngrams_only", arrays)),
                Head(**_unpacked("with_embeddings", arrays)) if embedded else None,
                RiskModel(
                    Scorer(**_unpacked("risk_screen", arrays)),
                    Scorer(**_unpacked("risk_ngrams_only", arrays)),
                    Scorer(**_unpacked("risk_with_embeddings", arrays)) if embedded else None,
                ),
                _corrected(arrays),
            )


def _corrected(arrays: Mapping[str, np.ndarray]) -> dict[str, Intent]:
    return {str(key): Intent(intent) for key, intent in arrays.get("corrected", ())}


def _packed(name: str, part: Head | Scorer | None) -> dict[str, np.ndarray]:
    arrays = {key: array for key, array in vars(part).items() if array is not None} if part else {}
    packed: dict[str, np.ndarray] = {}
    for key, array in arrays.items():
        if steps := _STEPS.get(key):
            scale = np.abs(array).max() / steps
            packed |= {f"{name}.{key}": np.round(array / scale).astype(np.int8), f"scale of {name}.{key}": scale}
        else:
            packed[f"{name}.{key}"] = array.astype(np.float32)
    return packed


def _unpacked(name: str, arrays: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    return {
        key.removeprefix(f"{name}."): (arrays[key] * arrays.get(f"scale of {key}", 1)).astype(np.float32)
        for key in arrays
        if key.startswith(f"{name}.")
    }


def shipped_path(code: str) -> Path:
    return LEXICONS / code / "triage" / "weights.npz"


@cache
def shipped(code: str) -> Weights:
    return Weights.from_bytes(shipped_path(code).read_bytes())


def install(code: str, data: bytes) -> bool:
    """Use retrained weights in this process. False if they are another release's: only its corrections then hold."""
    with np.load(io.BytesIO(data), allow_pickle=False) as arrays:  # Another release may have kept other arrays.
        if str(arrays["fingerprint"]) != shipped(code).fingerprint:
            _installed[code] = replace(shipped(code), corrected=_corrected(arrays))
            return False
    _installed[code] = Weights.from_bytes(data)
    return True


def current(code: str) -> Weights:
    return _installed.get(code) or shipped(code)


def predict(text: str, code: str, *, to_embed: str = "") -> dict[Label, float]:
    return _predict(current(code), text, code, to_embed)


def digest(message: str) -> str:
    """Stands for a message in stored weights, which outlive the turn and so should not hold its text."""
    return hashlib.sha256(" ".join(message.casefold().split()).encode(errors="replace")).hexdigest()


def corrected_intent(message: str, code: str) -> Intent | None:
    """What a teacher said that this very message means."""
    return _installed[code].corrected.get(digest(message)) if code in _installed else None


def by_intent(probabilities: dict[Label, float]) -> dict[Intent, float]:
    totals = dict.fromkeys(Intent, 0.0)
    for label, probability in probabilities.items():
        totals[label.intent] += probability
    return totals


@lru_cache(maxsize=4096)
def _predict(weights: Weights, text: str, code: str, to_embed: str) -> dict[Label, float]:
    return weights.predict(text, code, to_embed=to_embed)
