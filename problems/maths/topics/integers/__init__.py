from problems.maths.topics.integers import kinds, methods, stories
from problems.maths.topics.integers import mistakes as mistakes
from problems.maths.topics.integers.mistake_wording import WORDING
from problems.maths.working.topic import Topic, either

TOPIC = Topic(
    __file__,
    in_words=either(kinds.in_words, stories.in_words, stories.across_zero),
    in_symbols=kinds.in_symbols,
    methods=methods.METHODS,
    mistakes=WORDING,
)
