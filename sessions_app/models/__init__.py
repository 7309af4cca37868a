from sessions_app.models.classes import Assignment, Classroom, Learner
from sessions_app.models.evidence import Evidence, Served, TrainedModel
from sessions_app.models.organisations import ApiKey, Organisation, Teacher
from sessions_app.models.sessions import Flag, Session, Turn

__all__ = [
    "ApiKey",
    "Assignment",
    "Classroom",
    "Evidence",
    "Flag",
    "Learner",
    "Organisation",
    "Served",
    "Session",
    "Teacher",
    "TrainedModel",
    "Turn",
]
