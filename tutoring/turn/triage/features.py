"""A message as numbers: hashed character and word n-grams of its plain words."""

from itertools import pairwise
from zlib import crc32

import numpy as np

BUCKETS = 2**14


def ngrams(text: str) -> tuple[np.ndarray, float]:
    """The buckets that `text` fills, and the value in each that gives the vector unit length."""
    padded = f" {text} "
    tokens = ["^", *text.split(), "$"]
    grams = {padded[start : start + size] for size in (3, 4, 5) for start in range(len(padded) - size + 1)}
    grams.update(f"|{token}" for token in tokens)
    grams.update(f"{first}|{second}" for first, second in pairwise(tokens))
    buckets = np.unique([crc32(gram.encode()) % BUCKETS for gram in grams])
    return buckets, len(buckets) ** -0.5
