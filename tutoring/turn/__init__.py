"""The stages of a turn. Values flow forward: message, facts, move, reply."""
