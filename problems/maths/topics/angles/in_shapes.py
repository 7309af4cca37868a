"""An angle that follows from a fact about its shape: in a parallelogram, or inside a triangle from one outside."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.topics.measures.roles import plain_number
from problems.maths.working.drafts import decimal
from problems.maths.working.formulas import values_of
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Task

NEXT_ANGLE = Staged(
    "next_angle_of_a_parallelogram",
    _("One angle of a parallelogram is {a}°. How big is the angle next to it?"),
    Stage(
        "180",
        _("the total of two neighboring angles"),
        _("Two neighboring angles of this shape lie between parallel sides. What do they add up to?"),
        _("All four angles make 360°, and opposite angles are equal. So what do two neighbors make?"),
        because=_("The opposite sides are parallel, so any two neighboring angles have a total that never changes."),
    ),
    Stage(
        "u - a",
        _("the other angle"),
        _("One of the two is {a}°. How big is the other?"),
        because=_("The two angles share {u}° between them, so ours is what the known one leaves."),
    ),
    skills=("angle_facts",),
    variant=lambda random, _angle: (decimal(random.randint(35, 85)),),
)
REMOTE_ANGLE = Staged(
    "remote_interior_angle",
    _("An exterior angle of a triangle is {a}°. One of the two remote interior angles is {b}°. What is the other?"),
    Stage(
        "a",
        _("the total of the two far angles"),
        _("Look at the two inside angles that are far from the exterior angle. What do they add up to?"),
        _("An exterior angle of a triangle equals the two far angles together. How big is the exterior angle?"),
        because=_(
            "The inside angle beside the exterior angle makes 180° with it, and also with the two far angles. "
            "So the exterior angle and the two far angles are worth the same."
        ),
    ),
    Stage(
        "u - b",
        _("the other angle"),
        _("One of the two is {b}°. How big is the other?"),
        because=_("The two angles share {u}° between them, so ours is what the known one leaves."),
    ),
    skills=("triangle_angles",),
    variant=lambda random, *_angles: (decimal(random.randint(100, 150)), decimal(random.randint(25, 80))),
    quantities=values_of("180 - a", "180 - a + b"),
)


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.key and statement.says("about_angles")) or statement.says("something_else"):
        return
    sizes = [size for each in statement.amounts if (size := plain_number(each))]
    if len(sizes) != len(statement.amounts):
        return
    if len(sizes) == 1 and statement.says("parallelogram"):
        yield NEXT_ANGLE.task(*sizes)
    elif len(sizes) == 2 and statement.says("triangle", "exterior"):
        yield REMOTE_ANGLE.task(*sorted(sizes, key=value_of, reverse=True))
