import re

import pytest
import yaml

from problems.language.cues import Cues
from problems.language.pack import DEFAULT, LEXICONS, get_language, language_codes
from problems.language.stems import stem
from problems.maths.working.registry import topics


def files(code):
    return {path.relative_to(LEXICONS / code) for path in (LEXICONS / code).rglob("*.*")}


@pytest.mark.parametrize("code", language_codes())
def test_a_pack_holds_a_whole_language(code):
    assert files(code) == files(DEFAULT)


def repeated_keys(node):
    if isinstance(node, yaml.MappingNode):
        names = [key.value for key, _ in node.value]
        yield from {name for name in names if names.count(name) > 1}
        for _, value in node.value:
            yield from repeated_keys(value)


def test_no_list_is_hidden_by_another_of_the_same_name():
    for path in [*LEXICONS.rglob("*.yaml"), *(topic.words for topic in topics() if topic.words.exists())]:
        assert not list(repeated_keys(yaml.compose(path.read_text(encoding="utf-8"), yaml.CSafeLoader))), path


@pytest.mark.parametrize("code", language_codes())
def test_every_topic_has_its_phrases_in_every_language(code):
    for words in (topic.words for topic in topics() if topic.words.exists()):
        assert get_language(code).lexicon(words) or not get_language().lexicon(words), words


@pytest.mark.parametrize("code", language_codes())
def test_every_list_of_a_topic_compiles(code):
    """Unquoted, a phrase with ": " in it is a mapping to YAML, and every message in that language would fail."""
    language = get_language(code)
    for words in (topic.words for topic in topics() if topic.words.exists()):
        for name, phrases in language.lexicon(words).items():
            assert all(isinstance(phrase, str) for phrase in phrases), (words, name)
            Cues(language, words).pattern(name)


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize(
    ("topic", "lists"),
    [
        *((topic, topic) for topic in ("claims", "guard", "leaks")),
        *((f"triage/{topic}", "triage/words") for topic in ("words", "rules", "safety")),
    ],
)
def test_every_list_that_is_named_exists(code, topic, lists):
    """A misspelt name would quietly match nothing, and in safety.yaml that is a disclosure missed."""
    language = get_language(code)
    named = set(re.findall(r"<([a-z_]+)>", str(language.lexicon(topic))))
    assert named <= language.lexicon(lists).keys()


@pytest.mark.parametrize(
    ("code", "one", "other", "same"),
    [
        ("en", "penny", "Pennies", True),
        ("en", "box", "boxes", True),
        ("en", "Ana's", "ana", True),
        ("en", "multiply", "multiplied", True),
        ("en", "studio", "studies", False),
        ("es", "fracción", "fracciones", True),
        ("es", "multiplicacion", "multiplicación", True),
        ("es", "caja", "cajas", True),
    ],
)
def test_stems(code, one, other, same):
    language = get_language(code)
    assert (stem(one, language) == stem(other, language)) == same
