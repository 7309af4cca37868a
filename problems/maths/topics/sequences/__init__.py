from problems.maths.topics.sequences import first_terms, from_the_rule, in_stories, term_by_term
from problems.maths.topics.sequences import mistakes as mistakes
from problems.maths.topics.sequences.kinds import in_a_run, in_a_story, in_words
from problems.maths.topics.sequences.mistake_wording import WORDING
from problems.maths.working.topic import Topic, either

_IN_WORDS = either(
    first_terms.in_words,
    in_words,
    in_a_story,
    in_a_run,
    in_stories.in_words,
    term_by_term.in_words,
    from_the_rule.in_words,
)
TOPIC = Topic(__file__, _IN_WORDS, mistakes=WORDING)
