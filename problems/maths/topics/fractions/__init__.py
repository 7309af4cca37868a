from problems.maths.topics.fractions import changing, equivalent, kinds, methods, sharing
from problems.maths.topics.fractions import mistakes as mistakes
from problems.maths.topics.fractions.mistake_wording import WORDING
from problems.maths.working.topic import Topic, either

TOPIC = Topic(
    __file__,
    in_words=either(equivalent.in_words, changing.in_words, sharing.in_words),
    in_symbols=kinds.in_symbols,
    methods=methods.METHODS,
    mistakes=WORDING,
)
