"""Finding the teaching note that answers a question, within what the learner is working on."""

from tutoring.course.grounding.layers import (
    Concept,
    Grounding,
    concept_behind,
    concept_named,
    concept_of_skills,
    ground,
    prepare,
)

__all__ = ["Concept", "Grounding", "concept_behind", "concept_named", "concept_of_skills", "ground", "prepare"]
