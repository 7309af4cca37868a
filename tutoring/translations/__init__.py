"""Keeping the gettext catalogues in step with what the tutor says. For developers: it needs Babel."""
