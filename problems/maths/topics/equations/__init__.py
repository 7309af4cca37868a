from problems.maths.topics.equations import mistakes as mistakes
from problems.maths.topics.equations import whole_solutions
from problems.maths.topics.equations.kinds import in_symbols, in_words
from problems.maths.topics.equations.methods import across_the_sign
from problems.maths.topics.equations.mistake_wording import WORDING
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(in_words, whole_solutions.in_words), in_symbols, (across_the_sign,), WORDING)
