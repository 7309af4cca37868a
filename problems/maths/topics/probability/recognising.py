"""Problems of chance, known by what is picked, rolled or flipped and by the event that is named."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch
from problems.maths.topics.measures.roles import amounts_in
from problems.maths.topics.probability import events, kinds
from problems.maths.topics.probability.groups import Groups, groups_in, named_in
from problems.maths.working.drafts import decimal
from problems.maths.working.formulas import as_rounded
from problems.maths.working.statement import Statement
from problems.maths.working.sums import chained, result_of, value_of
from problems.maths.working.topic import Task

_MOST_OUTCOMES = 100


def in_words(statement: Statement) -> Iterator[Task]:
    if not statement.says("about_chance") or statement.says("something_else"):
        return
    for task in _tasks(statement):
        yield from as_rounded(task, statement)


def _tasks(statement: Statement) -> Iterator[Task]:
    numbers = [number for amount in statement.amounts if (number := _number_in(amount))]
    if len(numbers) != len(statement.amounts):
        return
    chances = [number for number in numbers if 0 < value_of(number) < 1]
    event = statement.cues.since("probability", statement.outline)
    if statement.amounts and statement.amounts[-1].text.lower().startswith("p(") and not chances:
        event = "#"
    if statement.says("how_many_ways"):
        yield from (
            [Task(kinds.COUNTING, tuple(numbers))] if 2 <= len(numbers) <= 4 and statement.says("one_of_each") else []
        )
    elif statement.says("experimental"):
        yield from _from_trials(statement, numbers, event)
    elif chances and not statement.says("sample", "expect", "out_of_tries"):
        yield from _from_chances(statement, numbers, chances, event)
    elif statement.says("sample", "expect"):
        yield from _from_a_sample(statement, numbers)
    elif statement.says("expect"):
        yield from _expected_on_a_device(statement, numbers)
    elif statement.says("word", "letter") and not numbers and not statement.says("two_picks"):
        letters = events.of_letters(statement.question.text, event, statement.cues)
        yield from [Task(kinds.OUT_OF, tuple(map(decimal, letters)))] if letters else []
    elif statement.says("deck"):
        cards = None if statement.says("two_picks") else events.of_cards(event, statement.cues)
        yield from [Task(kinds.OUT_OF, tuple(map(decimal, cards)))] if cards else []
    elif statement.says("so_many_heads"):
        tosses = events.of_tosses(statement.outline, statement.cues) if not numbers else None
        yield from [Task(kinds.TOSSES, tuple(map(decimal, tosses)))] if tosses and statement.key else []
    elif statement.says("coin") or statement.says("die") or statement.reads("numbered"):
        yield from _on_a_device(statement, event, [int(value_of(number)) for number in numbers])
    elif groups := groups_in(statement):
        yield from _from_groups(statement, groups, event)


def _number_in(amount: Stretch) -> t.Node | None:
    """The 3 of "3" or of P(3), and the 0.4 of P(A) = 0.4."""
    match v.tree_of(amount.sides[-1]):
        case t.Mul(t.Var("p"), t.Group(number)) | (t.Node() as number) if t.is_literal(number):
            return number
    return None


def _from_trials(statement: Statement, numbers: list[t.Node], event: str) -> Iterator[Task]:
    """It happened so many times out of so many tries. Only a key shows that it is the outcome which is asked about."""
    if len(numbers) == 1 and isinstance(numbers[0], t.Frac) and statement.says("out_of_tries"):
        numbers = list(t.children(numbers[0]))
    if len(numbers) == 2 and statement.key and (statement.reads("tries") or statement.says("out_of_tries")):
        parts = tuple(sorted(numbers, key=value_of))
        yield Task(kinds.EXPERIMENT_REST if statement.cues.within("not", event) else kinds.EXPERIMENT, parts)


def _from_a_sample(statement: Statement, numbers: list[t.Node]) -> Iterator[Task]:
    """Some of a sample, and so about how many of the larger group."""
    if len(numbers) == 2 and isinstance(numbers[0], t.Frac) and statement.says("out_of_tries"):
        numbers = [*t.children(numbers[0]), numbers[1]]
    if len(numbers) == 3 and statement.key and not statement.says("not"):
        yield Task(kinds.FROM_A_SAMPLE, tuple(sorted(numbers, key=value_of)))


def _from_chances(statement: Statement, numbers: list[t.Node], chances: list[t.Node], event: str) -> Iterator[Task]:
    if len(numbers) == 1 and statement.cues.within("not", event) and not statement.says("two_picks"):
        yield Task(kinds.COMPLEMENT, (chances[0],))
    elif len(numbers) == 2 and len(chances) == 1 and statement.says("expect") and not statement.says("not"):
        yield Task(kinds.EXPECTED, (chances[0], max(numbers, key=value_of)))
    elif len(numbers) == 1 and statement.says("independently", "both") and not statement.says("not"):
        yield Task(kinds.INDEPENDENT, (chances[0], chances[0]))
    elif len(numbers) == len(chances) == 2 and statement.cues.within("together", event) and not statement.says("not"):
        yield Task(kinds.INDEPENDENT, tuple(chances))


def _expected_on_a_device(statement: Statement, numbers: list[t.Node]) -> Iterator[Task]:
    cues, trials = statement.cues, amounts_in(statement, "trials")
    if len(trials) != 1 or statement.says("coin") == (statement.says("die") or statement.reads("numbered")):
        return
    times = numbers[statement.amounts.index(trials[0])]
    sides, named = _sides_and_others(statement, [int(value_of(number)) for number in numbers], trials)
    event = cues.without(("trials", "numbered", "sided"), statement.outline)
    if sides and statement.says("coin"):
        chances = events.of_coin_and_die(event, named, sides, cues)
    else:
        chosen = events.winning(event, named, range(1, sides + 1), cues) if event.count("#") == len(named) else ()
        chances = [Fraction(len(chosen), sides)] if chosen else []
    if len(chances) == 1:
        yield Task(kinds.EXPECTED, (t.number(chances[0]), times))


def _sides_and_others(
    statement: Statement, numbers: list[int], unwanted: Sequence[Stretch] = ()
) -> tuple[int, list[int]]:
    """How many outcomes the device has, or 0 if that is unclear; and the numbers that are left to name the event."""
    sizing = [*amounts_in(statement, "numbered"), *amounts_in(statement, "sided")]
    told = list(zip(numbers, statement.amounts, strict=True))
    sizes = [number for number, amount in told if amount in sizing]
    sides = max(sizes, default=6)
    is_clear = sides <= _MOST_OUTCOMES and set(sizes) <= {1, sides}
    return sides * is_clear, [number for number, amount in told if amount not in (*sizing, *unwanted)]


def _on_a_device(statement: Statement, event: str, numbers: list[int]) -> Iterator[Task]:
    cues = statement.cues
    (sides, named), event = _sides_and_others(statement, numbers), cues.without(("numbered", "sided"), event)
    if not sides or event.count("#") != len(named):
        return
    if statement.says("two_picks", "die") and cues.within("sum", event):
        totals = events.winning(event, named, range(2, 13), cues)
        yield from [Task(kinds.PAIRS_OF_DICE, (decimal(totals[0]),))] if len(totals) == 1 and sides == 6 else []
    elif statement.says("two_picks") or (statement.says("coin") and cues.within("together", event)):
        parts = events.of_coin_and_die(event, named, sides, cues)
        yield from [Task(kinds.INDEPENDENT, tuple(map(t.number, parts)))] if len(parts) == 2 else []
    elif statement.says("coin"):
        one_side = len(cues.spans("coin_side", event)) == 1 and not named
        yield from [Task(kinds.OUT_OF, (decimal(1), decimal(2)))] if one_side else []
    elif chosen := events.winning(event, named, range(1, sides + 1), cues):
        yield Task(kinds.OF_NUMBERS, tuple(map(decimal, (sides, *chosen))))


def _from_groups(statement: Statement, groups: Groups, event: str) -> Iterator[Task]:
    named, cues = named_in(event, groups, statement), statement.cues
    counts = [groups.counts[label] for label in named]
    others = [count for label, count in groups.counts.items() if label not in named]
    total = groups.total or result_of(chained(t.Add, groups.counts.values()))
    denied, unknown_colour = cues.within("not", event), len(cues.spans("colour", event)) > len(named)
    if not named or unknown_colour:
        return
    if statement.says("two_picks"):
        same, replaced = len(set(named)) == 1, not statement.says("kept")
        in_order = same or statement.says("in_order")
        if len(named) <= 2 and in_order and not denied and (statement.says("replaced") or not replaced):
            yield Task(kinds.two_draws(same=same, replaced=replaced), (*counts[: 1 if same else 2], total))
    elif len(set(named)) != len(named) or (len(named) > 1 and not cues.within("either", event)):
        return
    elif groups.total or not others or len(groups.counts) not in kinds.BAGS or len(named) > 2 - denied:
        yield Task(kinds.REST_OUT_OF if denied else kinds.OUT_OF, (result_of(chained(t.Add, counts)), total))
    else:
        yield Task(kinds.from_a_bag(len(groups.counts), 0 if denied else len(named)), (*counts, *others))
