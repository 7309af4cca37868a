"""Text on its way into a spreadsheet."""

_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")


def inert(text: str) -> str:
    """`text` for a CSV cell, with an apostrophe before it if a spreadsheet would otherwise run it."""
    return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) or text.startswith(("\t", "\r")) else text
