"""What a message means when it is not an answer: rules first, then a small classifier."""

from tutoring.turn.triage.decide import classify
from tutoring.turn.triage.labels import Cue, Intent, Triage

__all__ = ["Cue", "Intent", "Triage", "classify"]
