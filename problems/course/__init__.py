"""The course as the rest of the program sees it: frozen values, read from the database every few seconds."""

from problems.course.drills import make_drill
from problems.course.notes import TeachingNote, notes
from problems.course.skills import Graph, SkillNode, graph
from problems.course.starters import STARTERS

__all__ = ["STARTERS", "Graph", "SkillNode", "TeachingNote", "graph", "make_drill", "notes"]
