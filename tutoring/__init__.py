"""The Django project, and the app that takes a turn."""
