import pytest

from problems.sheets import SheetError
from sessions_app.mastery.logs import read_log


def read(*rows):
    return read_log("\n".join(["student;skill;correct;order", *rows]).encode())


@pytest.mark.parametrize(
    ("right", "wrong"), [("1", "0"), ("TRUE", "False"), ("1.0", "0,00"), ("yes", "no"), ("1E+00", "0E+00")]
)
def test_ways_to_write_a_verdict(right, wrong):
    assert [answer.right for answer in read(f"ana;a;{right};1", f"ana;a;{wrong};2")[0]] == [True, False]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [("9", "10"), ("1.5", "2"), ("9007199254740992", "9007199254740993"), ("2025-01-09", "2025-01-10T08:00Z")],
)
def test_answers_are_put_in_order_for_each_student(earlier, later):
    histories = read(f"ana;b;1;{later}", f"ben;c;1;{earlier}", f"ana;a;1;{earlier}")
    assert [[answer.skill for answer in history] for history in histories] == [["a", "b"], ["c"]]


def test_answers_that_tie_are_not_sorted_by_their_verdict():
    assert [answer.right for answer in read("ana;a;1;1", "ana;a;0;1", "ana;a;1;1")[0]] == [True, False, True]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "no answers"),
        (["ana;a;0.5;1"], "Row 2, column “correct” holds “0.5”"),
        ([";a;1;1"], "Row 2, column “student” is empty"),
        (["ana;a;1;1", "ana;a;1;soon"], "Row 3, column “order” holds “soon”"),
        (["ana;a;1;01/02/2025"], "Row 2, column “order”"),
        (["ana;a;1;999", "ana;a;1;1.004"], "thousands or decimals"),
    ],
)
def test_a_fault_is_named(rows, cause):
    with pytest.raises(SheetError, match=cause):
        read(*rows)
