from problems.models.bank import CommonError, Hint, Problem
from problems.models.course import Skill
from problems.models.posed import Plan, PosedProblem

__all__ = ["CommonError", "Hint", "Plan", "PosedProblem", "Problem", "Skill"]
