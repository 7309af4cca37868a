"""How it is said: the prompt library and the authored wording."""
