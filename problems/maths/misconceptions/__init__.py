"""Trace a wrong answer to its cause, by recomputing the problem the way each known misconception would."""

from problems.maths.misconceptions import algebra, columns, fractions, operations, proportions, signs
from problems.maths.misconceptions.diagnosis import Diagnosis, Prediction, diagnose, name_of, predict

# Importing a module of rules registers them.
__all__ = [
    "Diagnosis",
    "Prediction",
    "algebra",
    "columns",
    "diagnose",
    "fractions",
    "name_of",
    "operations",
    "predict",
    "proportions",
    "signs",
]
