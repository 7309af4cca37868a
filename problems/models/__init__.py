from problems.models.bank import CommonError, Hint, Problem
from problems.models.course import Asking, DrillTemplate, Note, Skill
from problems.models.posed import Plan, PosedProblem

__all__ = ["Asking", "CommonError", "DrillTemplate", "Hint", "Note", "Plan", "PosedProblem", "Problem", "Skill"]
