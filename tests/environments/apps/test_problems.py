"""The applications' files, and the problems that are drawn from them. No browser is needed."""

import contextlib
import random

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uijax.environments.apps import library, plain_goals, problems
from uijax.environments.apps.records import Unfit
from uijax.environments.apps.schema import BadApp

FILES = [*library.files(is_test=False), *library.files(is_test=True)]
CLINIC = library.FOLDER / "train/veterinary-clinic.yaml"


def posed(start, seed=0):
    """A problem for the clinic's one wording that starts so."""
    entry = library.read(CLINIC)
    ((goal, wording),) = [(g, w) for g in entry.goals for w in g.wordings if w.startswith(start)]
    rng = random.Random(seed)
    while True:
        with contextlib.suppress(Unfit):
            return problems.pose(entry, [type(goal)(goal.deeds, (wording,))], rng)


def test_every_file_reads_and_no_application_is_in_both_sets():
    entries = [library.read(file) for file in FILES]
    assert len({file.name for file in FILES}) == len(entries) >= 150
    assert len(library.files(is_test=True)) >= 20
    for entry in entries:
        verbs = {goal.deeds[0].verb for goal in entry.goals}
        assert len(entry.goals) >= 30 and {"set", "do", "ask", "impossible"} <= verbs


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Neutered: switch", "Neutered: toggle", "`Clinical > Neutered: toggle` is no control"),
        ("link client", "link customer", "unknown kind of record `customer`"),
        ("Stock: list medicine", "Stock: switch", "each kind of record exactly once"),
        ("set Vaccinations > Enabled", "set Enabled", "names Settings > Reminders > Vaccinations"),
        ("Appearance = Dark", "Appearance = Black", "none of the options"),
        ("at {Weight} kg today", "today", "lacks the slot {Weight}"),
        ("Admit {patient}.", "Admit it.", "does not say which patient"),
        ("Admit {patient}.", "Admit {client}.", "which nothing fills"),
        ("ask Takings", "set Takings", "`set` cannot be done to that"),
        ("client[most Balance]", "client[most Mobile]", "cannot choose records by the phone"),
    ],
)
def test_a_fault_in_a_file_is_named(tmp_path, old, new, cause):
    file = tmp_path / "clinic.yaml"
    file.write_text(CLINIC.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadApp, match=r"^clinic\.yaml: ") as error:
        library.read(file)
    assert cause in str(error.value)


@pytest.mark.parametrize("seed", range(5))
def test_the_data_is_made_to_suit_the_goal(seed):
    problem = posed("Move {patient.Owner}'s pet", seed)
    (want,), patients = problem.wants, problem.data.records["patient"]
    owner = patients[want.record]["Owner"]
    assert problem.instruction == f"Move {owner}'s pet over to {want.value}."
    assert [patient["Owner"] for patient in patients].count(owner) == 1

    problem = posed("Discharge all", seed)
    statuses = [patient["Status"] for patient in problem.data.records["patient"]]
    inpatients = [i for i, status in enumerate(statuses) if status == "In hospital"]
    assert [(want.record, want.value) for want in problem.wants] == [
        (i, "Active") for i in inpatients
    ]

    problem = posed("Which of our patients", seed)
    heaviest = max(problem.data.records["patient"], key=lambda each: int(each["Clinical > Weight"]))
    assert problem.answer == heaviest["Name"]

    problem = posed("How many cats", seed)
    assert problem.answer == sum(
        each["Species"] == "Cat" for each in problem.data.records["patient"]
    )

    problem = posed("We no longer open", seed)
    (want,) = problem.wants
    assert {*problem.data.settings[want.place]} - {*want.value} == {"Saturday"}


@settings(max_examples=400)
@given(st.sampled_from(FILES), st.integers(0, 2**30))
def test_a_problem_is_whole_and_not_yet_met(file, seed):
    problem = problems.draw(library.read(file), random.Random(seed))
    page = orjson.loads(orjson.dumps(problems.for_page(problem)))
    assert "{" not in problem.instruction and page["wants"]
    for want in problem.wants:
        assert problem.instruction[slice(*want.clause)]
        assert all(typed in problem.instruction for typed in want.values and want.typed.values())
        if want.type == "set":
            values = page["records"][want.kind][want.record] if want.kind else page["settings"]
            old, new = values[want.place], want.value
            assert {*old} != {*new} if isinstance(new, list) else old != new


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_goal_can_be_posed(file):
    entry, rng = library.read(file), random.Random(0)
    for goal in [*entry.goals, *plain_goals.of(entry.app)]:
        for _ in range(200):
            with contextlib.suppress(Unfit):
                assert problems.pose(entry, [goal], rng).wants
                break
        else:
            pytest.fail(goal.wordings[0])
