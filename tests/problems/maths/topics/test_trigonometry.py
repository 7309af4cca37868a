from tests.support.own_methods import after, fault_in
from tests.support.topic_readings import replies

SIDE = ("A right triangle has a hypotenuse of 12 cm and an angle of 35°. Find the opposite side, to 1 d.p.", "6.9")


def test_the_sides_are_named_before_the_ratio_is_chosen():
    assert replies(*SIDE) == ["hypotenuse", "opposite", "sine", "0.5736", "6.8832", "6.9"]


def test_a_key_that_two_ratios_round_to_is_read_by_the_story():
    """30 ÷ sin 52° also rounds to 38."""
    tower = (
        "From a point 30 m from a tower, the angle of elevation of its top is 52°. How tall is it, to the nearest m?"
    )
    assert replies(tower, "38")[:3] == ["adjacent", "opposite", "tangent"]


def test_a_ratio_that_they_choose_is_checked():
    assert after(*SIDE, "use sin") == ["0.5736", "6.9"]
    assert fault_in(*SIDE, "use cosine") == "wrong"
