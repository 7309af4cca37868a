"""Taking a student through a problem one short question at a time, without giving the answer away."""

from problems.maths.figures import Figure
from problems.maths.steps.examples import example
from problems.maths.steps.openings import story_steps
from problems.maths.steps.planning import plan, solution
from problems.maths.steps.replies import judge_step
from problems.maths.steps.step import Example, Step
from problems.maths.steps.unplanned import hint_step

__all__ = ["Example", "Figure", "Step", "example", "hint_step", "judge_step", "plan", "solution", "story_steps"]
