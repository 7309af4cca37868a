import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tutoring import embeddings


@pytest.fixture
def model():
    if not embeddings.prepare():
        pytest.skip("the embedding model cannot be downloaded")


def test_rows_are_unit_vectors_that_carry_meaning(model):
    rows = embeddings.embed(["numbers below zero", "negative integers", "a cheese sandwich"])
    assert np.linalg.norm(rows, axis=1) == pytest.approx(1, abs=1e-5)
    assert rows[0] @ rows[1] > rows[0] @ rows[2] + 0.2


@pytest.mark.parametrize("texts", [[], [""], ["\ud800"], ["half " * 1000]])
def test_odd_input_has_a_row_each(model, texts):
    assert embeddings.embed(texts).shape == (len(texts), embeddings.DIMENSIONS)


def test_threads_get_the_same_rows_as_one_call(model):
    texts = [f"share {count} apples" for count in range(8)]
    with ThreadPoolExecutor(4) as pool:
        rows = list(pool.map(lambda text: embeddings.embed([text, "a neighbour"])[0], texts))
    assert np.array_equal(rows, embeddings.embed(texts))


def test_without_the_model_it_says_so_and_carries_on(tmp_path):
    script = "from tutoring import embeddings as e; print(e.prepare(), e.embed(['half']))"
    environment = os.environ | {"HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    run = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["False", "None"]
    assert "Could not download" in run.stderr
