"""Everything there is to teach one problem with: its key, its known errors and its ladder of steps."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from problems.language.cues import sentences
from problems.maths.checking.find import mentions
from problems.maths.checking.judge import Judgement, Verdict, is_value, judge
from problems.maths.checking.leaks import leaks
from problems.maths.checking.question import Question
from problems.maths.core.values import rational
from problems.maths.working.drafts import Draft
from problems.maths.working.examples import worked_solution
from problems.maths.working.explaining import why_it_works
from problems.maths.working.full_answers import answer_in
from problems.maths.working.hints import hint_step
from problems.maths.working.interpretation import Interpretation, interpret
from problems.maths.working.options import picked, ruling_out
from problems.maths.working.position import Position
from problems.maths.working.probed import after_working_out
from problems.maths.working.state import State
from problems.maths.working.step import Step
from problems.maths.working.stepping import Rung, next_step, steps_from
from problems.records import ErrorRecord, ProblemRecord
from prompts.wording import Voice
from tutoring.turn.memory import Work


@dataclass(frozen=True)
class NextStep:
    """`draft` is the computed step that it is or stands for, and `hint` its place among the teacher's hints."""

    step: Step
    last: bool
    draft: Draft | None = None
    hint: int | None = None


@dataclass(frozen=True, eq=False)
class Lesson:
    question: Question
    record: ProblemRecord | None = None
    skill_ids: tuple[str, ...] = ()
    planned: Interpretation | None = None  # From a model; None until it has been asked.

    @cached_property
    def reading(self) -> Interpretation:
        return self.planned or interpret(self.question)

    @property
    def skill_id(self) -> str | None:
        return self.skill_ids[0] if self.skill_ids else None

    @property
    def ask(self) -> str:
        """The problem as a short question, to hand it back without telling the whole story again."""
        said = sentences(self.question.text)
        if asked := [sentence for sentence in said if sentence.endswith("?")]:
            return asked[-1]
        return Voice(0)("what_do_you_get", task=" ".join(said[-2:]).rstrip(".: "))

    @cached_property
    def method(self) -> str:
        """The worked solution, or "" if there is none. It states the key."""
        if self.record and self.record.expected_reasoning:
            return "\n".join(map(self.question.language.gettext, self.record.expected_reasoning))
        return worked_solution(self.reading)

    @cached_property
    def method_with_reasons(self) -> str:
        """For one who has the answer and not the idea."""
        is_the_teachers = self.record and self.record.expected_reasoning
        return self.method if is_the_teachers else why_it_works(self.reading) or self.method

    @property
    def ladder(self) -> Iterator[Step]:
        """What a student who needs every step is asked. Only the last step expects the key."""
        return self.steps_left(Work())

    def steps_left(self, work: Work) -> Iterator[Step]:
        while due := self.next_step(work):
            yield due.step
            if due.last:
                return
            work = self.past(due, work)

    def next_step(self, work: Work) -> NextStep | None:
        """A teacher's hints come first, then the computed steps that they leave out. None if there are neither."""
        if hint := self._hint_due(work):
            return hint
        if rung := next_step(self.reading, work.state):
            return NextStep(rung.step, rung.last, rung.draft)
        return NextStep(self._last_step(), last=True) if self._hints or self.reading.steps else None

    def leaves_step(self, work: Work, state: State) -> bool:
        """Whether from `state` we would ask something else."""
        before, after = (self.next_step(each) for each in (work, work.but(state=state, showed_work=True)))
        return state != work.state and (before is None or after is None or before.step.expected != after.step.expected)

    def past(self, done: NextStep, work: Work) -> Work:
        if done.hint is None:
            return work.but(state=work.state.after(done.draft)) if done.draft else work
        return self._past_twin(done.step, work.but(hints=done.hint + 1))

    def past_probe(self, probe: Step, work: Work) -> Work:
        """A probe that has the answer of a step ahead stands for it, so that nothing is asked twice."""
        due = self.next_step(work)
        if due and not due.last and probe.expected and probe.expected in (due.step.expected, *due.step.accepts):
            return self.past(due, work)
        past = self._past_twin(probe, work)
        state = after_working_out(probe, Position(self.reading, work.state)) if past == work else None
        return work.but(state=state) if state else past

    def _past_twin(self, step: Step, work: Work) -> Work:
        twin, here = self._twin(step, work.state), Position(self.reading, work.state)
        if twin is None or twin.last:
            return work
        return work.but(state=here.past(twin.draft) if twin.draft in here.steps else work.state.after(twin.draft))

    @cached_property
    def wants_plan(self) -> bool:
        """A problem with a number for its key, and no steps to hand."""
        question = self.question
        if self.planned is not None or question.key_disputed or question.choices or rational(question.key) is None:
            return False
        return not (self._hints or self.reading.steps) and self.has_numbers

    @cached_property
    def has_numbers(self) -> bool:
        return bool(mentions(self.question.text, self.question.language))

    def judge(self, message: str) -> Judgement | None:
        meant = picked(message, self.question) or answer_in(message, self.question)
        judgement = judge(meant or message, self.question)
        if judgement and meant:
            judgement = replace(judgement, declared=True)
        if judgement and judgement.verdict != Verdict.CORRECT and self._is_accepted_form(judgement):
            return replace(judgement, verdict=Verdict.CORRECT, close=False, advice="")
        return judgement

    def known_error(self, judgement: Judgement) -> ErrorRecord | None:
        """The teacher's entry for this wrong answer; of several with its value, the one written the same way."""
        errors = self._listed(judgement, accepted=False)
        return min(errors, key=lambda error: not self._written_as(judgement, error.answer), default=None)

    def step_from(self, text: str, answer: str) -> Step | None:
        """A teacher's words as a step, unless they give the answer away."""
        gettext = self.question.language.gettext
        if not text or leaks(gettext(text), self.question):
            return None
        return hint_step(gettext(text), gettext(answer), self.question)

    def error_listed_as(self, answer: str) -> ErrorRecord | None:
        return (
            next((error for error in self.record.common_errors if error.answer == answer), None)
            if self.record
            else None
        )

    def filled_in(self, step: Step, state: State) -> Step:
        """A hint or a probe with the nudge, reason and figure of a computed step that has the same answer."""
        twin = self._twin(step, state)
        return (
            step
            if twin is None
            else replace(twin.step, question=step.question, lead="", accepts=step.accepts + twin.step.accepts)
        )

    def expects_key(self, step: Step) -> bool:
        judgement = judge(step.expected, self.question) if step.expected else None
        return judgement is not None and judgement.verdict == Verdict.CORRECT

    @cached_property
    def _hints(self) -> tuple[Step, ...]:
        written = self.record.hint_progression if self.record else ()
        hints = tuple(step for hint in written if (step := self.step_from(hint.text, hint.answer)))
        option = None if hints or self.reading.steps else ruling_out(self.question)
        return (option,) if option else hints

    def _hint_due(self, work: Work) -> NextStep | None:
        """Once the student has gone their own way, a hint is given only where it is the very step that they need."""
        own_way = work.showed_work and bool(self.reading.steps)
        for place, hint in enumerate(self._hints[work.hints :], work.hints):
            twin = self._twin(hint, work.state)
            if not own_way or (twin and twin == next_step(self.reading, work.state)):
                draft = twin.draft if twin else None
                return NextStep(self.filled_in(hint, work.state), self.expects_key(hint), draft, place)
        return None

    def _twin(self, step: Step, state: State) -> Rung | None:
        ahead = steps_from(self.reading, state) if step.expected else ()
        return next((rung for rung in ahead if rung.expected == step.expected), None)

    def _last_step(self) -> Step:
        return Step(
            question=self.ask,
            expected=self.question.key_text if self.question.key else None,
            nudge=Voice(0)("last_step_nudge", question=self.ask),
            reason="",
        )

    def _listed(self, judgement: Judgement, *, accepted: bool) -> list[ErrorRecord]:
        errors = self.record.common_errors if self.record else ()
        of_kind = (error for error in errors if (error.category == "correct") == accepted)
        return [error for error in of_kind if is_value(judgement, error.answer, self.question)]

    def _is_accepted_form(self, judgement: Judgement) -> bool:
        # Accepting 0.75 where simplest form is asked must not let 6/8 in with it.
        return any(
            judgement.verdict != Verdict.NEEDS_FORM or self._written_as(judgement, error.answer)
            for error in self._listed(judgement, accepted=True)
        )

    def _written_as(self, judgement: Judgement, answer: str) -> bool:
        listed = judge(answer, self.question)
        return listed is not None and listed.read_as == judgement.read_as
