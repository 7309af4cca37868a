import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from problems.importers.entries import Kind, UnreadableFile
from problems.records import ProblemRecord
from tests.support.importing import reading_of, records_in, said

SWELLING = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize("key", ["no", "3:4", "010", "2.50", "1e3", "2031-03-04", "1_000", "="])
def test_yaml_leaves_an_answer_as_written(key):
    assert records_in(f"- problem: Which?\n  correct_answer: {key}", "a.yaml")[0].correct_answer == key


def test_json_leaves_numbers_as_written():
    (record,) = records_in('\ufeff{"questions": [{"id": 7, "Question": "Cost?", "Answer": 2.50}]}', "a.json")
    assert (record.id, record.correct_answer) == ("7", "2.50")


def test_yaml_may_share_fields():
    text = "- &first {problem: Twice 4?, correct_answer: 8, topic: doubles}\n- {<<: *first, problem: Half of 16?}"
    assert [record.topic for record in records_in(text, "a.yml")] == ["doubles", "doubles"]


def test_a_test_case_is_skipped_by_name_and_hints_take_either_form():
    hints = ["Think of pairs.", {"text": "Twice 2?", "answer": 4}]
    reading = reading_of(
        [{"id": "t1", "test_input": "hi"}, {"problem": "Twice 4?", "correct_answer": 8, "hints": hints}]
    )
    assert said(reading, Kind.SKIPPED).startswith("Entry 1 (t1)")
    assert [hint.answer for hint in reading.drafts[0].record.hint_progression] == ["", "4"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.json", '[{"problem": "a",\n}]', "Line [12], column"),
        ("a.json", '[{"problem": "a", "problem": "b"}]', "given twice"),
        ("a.json", '{"title": "Week 4"}', "a list of problems"),
        ("a.json", "[]", "no problems"),
        pytest.param("a.json", "[" * 100_000, "nested", id="deep json"),
        pytest.param("a.yaml", "[" * 100_000, "nest", id="deep yaml"),
        ("a.yaml", "- problem: Solve: x = 1", "Line 1"),
        ("a.yaml", "- problem: a\n  correct_answer: 1\n  problem: b", "given twice"),
        ("a.yaml", "- !!python/name:os.getcwd", "not valid YAML"),
        pytest.param("a.yaml", SWELLING, "aliases", id="swelling"),
        pytest.param("a.yaml", "- a\n" * 20_001, "20,000 problems", id="many in yaml"),
        pytest.param("a.json", str([1] * 20_001), "20,000 problems", id="many in json"),
        ("a.yaml", "&loop [*loop]", "aliases"),
    ],
)
def test_a_file_that_cannot_be_read(name, text, cause):
    with pytest.raises(UnreadableFile, match=cause):
        reading_of(text, name)


names = st.sampled_from([*ProblemRecord.model_fields, "text", "answer", "category", "turn_1", "student"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(names, inner, max_size=3),
    max_leaves=5,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.dictionaries(names, values, max_size=3))
def test_any_entry_is_a_problem_or_has_its_fault_named(fields):
    reading = reading_of([{"problem": "Twice 4?", "correct_answer": "8"} | fields])
    assert bool(reading.drafts) != bool(said(reading, Kind.ERROR))
