from problems.maths.topics.percents import kinds, methods, multipliers, profit, reading
from problems.maths.topics.percents import mistakes as mistakes
from problems.maths.topics.percents.mistake_wording import WORDING
from problems.maths.working.topic import Topic, either

_IN_WORDS = either(profit.in_words, reading.in_words, multipliers.in_words)
TOPIC = Topic(__file__, _IN_WORDS, in_symbols=kinds.in_symbols, methods=methods.METHODS, mistakes=WORDING)
