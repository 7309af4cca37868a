from problems.maths.topics.sequences import first_terms
from problems.maths.topics.sequences import mistakes as mistakes
from problems.maths.topics.sequences.kinds import in_a_story, in_words
from problems.maths.topics.sequences.mistake_wording import WORDING
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(first_terms.in_words, in_words, in_a_story), mistakes=WORDING)
