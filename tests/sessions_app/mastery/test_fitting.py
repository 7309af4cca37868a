import io
import random
import re

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from sessions_app.mastery.fit_tracing import fit_tracing
from sessions_app.mastery.fitting import auc, fit
from sessions_app.mastery.forecast import Answer, saved_fit
from sessions_app.mastery.tracing import Parameters
from tests.support.course import Pupil, small_course


def traced(truth, dice):
    known = dice.random() < truth.prior
    for _ in range(dice.randint(1, 14)):
        yield dice.random() < (1 - truth.slip if known else truth.guess)
        known = known or dice.random() < truth.learn


def of_mixed_ability(seed):
    """One answer a skill, so tracing alone can tell nothing."""
    dice = random.Random(seed)
    abilities = [dice.choice([0.2, 0.9]) for _ in range(80)]
    return [[Answer(f"skill {n}", dice.random() < ability) for n in range(12)] for ability in abilities]


def run(*arguments):
    call_command("fit_mastery", *map(str, arguments), stdout=(out := io.StringIO()))
    return out.getvalue().splitlines()


def write_log(path, histories):
    rows = (f"{n},{a.skill},{int(a.right)},{order}" for n, h in enumerate(histories) for order, a in enumerate(h))
    path.write_text("\n".join(["student,skill,correct,order", *rows]))
    return path


def test_one_answer_moves_the_belief_by_bayes_rule():
    parameters = Parameters(learn=0.2, guess=0.3, slip=0.1)
    assert parameters.after(0.5, right=True) == pytest.approx(0.75 + 0.25 * 0.2)
    assert parameters.after(0.5, right=False) == pytest.approx(0.125 + 0.875 * 0.2)


def test_known_parameters_are_recovered_and_a_rare_skill_keeps_to_the_pool():
    dice = random.Random(1)
    truths = {
        "easy": Parameters(prior=0.6, learn=0.25, guess=0.3, slip=0.05),
        "hard": Parameters(prior=0.15, guess=0.1),
    }
    histories = [[Answer(s, right) for s, t in truths.items() for right in traced(t, dice)] for _ in range(1500)]
    pooled, fitted = fit_tracing([*histories, [Answer("rare", False)]])
    for skill, truth in (truths | {"rare": pooled}).items():
        assert dict(fitted[skill]) == pytest.approx(dict(truth), abs=0.05)


def test_success_on_other_skills_is_used():
    assert auc(fit(of_mixed_ability(1)), of_mixed_ability(2)) > 0.75


@pytest.fixture(scope="module")
def fitted():
    return fit(of_mixed_ability(1))


def test_the_score_is_the_usual_auc_with_ties(fitted):
    test = of_mixed_ability(2)
    chances = [chance for history in test for chance in fitted.forecasts(history)]
    assert auc(fitted, test) == pytest.approx(roc_auc_score([a.right for history in test for a in history], chances))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(
    st.lists(st.builds(Answer, st.sampled_from(["skill 1", "skill 2", "unseen"]), st.booleans()), min_size=1), st.data()
)
def test_a_forecast_sees_neither_its_own_answer_nor_later_ones(fitted, history, data):
    place = data.draw(st.integers(0, len(history) - 1))
    changed = history[:place] + [Answer(answer.skill, not answer.right) for answer in history[place:]]
    assert fitted.forecasts(changed)[: place + 1] == fitted.forecasts(history)[: place + 1]


def test_the_command_scores_a_log_without_touching_the_database(tmp_path):
    training, test = (write_log(tmp_path / f"{seed}.csv", of_mixed_ability(seed)) for seed in (1, 2))
    assert re.fullmatch(r"AUC 0\.[78]\d\d", run(training, "--evaluate", test)[-1])
    assert run(training)[-1].startswith("AUC 0.")


def test_the_command_names_what_is_wrong(tmp_path):
    all_right = write_log(tmp_path / "right.csv", [[Answer("adding", True)]])
    with pytest.raises(CommandError, match="both right and wrong"):
        run(all_right, "--evaluate", all_right)
    with pytest.raises(CommandError, match=r"absent\.csv: No such file"):
        run(tmp_path / "absent.csv")


def test_the_schools_own_evidence_is_fitted_and_stored_only_on_request(db):
    small_course()
    with pytest.raises(CommandError, match="no evidence"):
        run()
    Pupil().work("+-hs+")
    assert "Fitted. Answers: 4. Students: 1." in run()
    assert saved_fit() is None
    run("--save")
    assert set(saved_fit().tracing) == {"adding"}
