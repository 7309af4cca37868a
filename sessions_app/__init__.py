"""Who learned what: organisations, classes, learners, sessions, turns and evidence."""
