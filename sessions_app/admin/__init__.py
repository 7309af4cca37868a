"""The admin's pages for who learned what. Importing a module registers its pages."""

from sessions_app.admin import classes, conversations, learners, organisations, plans

__all__ = ["classes", "conversations", "learners", "organisations", "plans"]
