"""A learner in the course."""
