from problems.maths.topics.conversions import currencies, mistakes, reading, shares
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(reading.in_words, shares.in_words, currencies.in_words), mistakes=mistakes.WORDING)
