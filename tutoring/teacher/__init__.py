"""The teacher's door: the admin's pages that need a turn, a lesson or the course."""
