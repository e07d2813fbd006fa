"""Opens the application in a folder, and prints as JSON what each check says before any action."""

import dataclasses
import json
import sys
from pathlib import Path

from uijax.environments.runtime.vector import VectorEnv
from uijax.environments.suites.webarena_infinity import goals
from uijax.environments.suites.webarena_infinity.server import Check
from uijax.environments.tasks.base import Page
from uijax.environments.tasks.rewards import Verdict
from uijax.environments.types import Action, ActionType, Outcome
from uijax.errors import UserError


def first_checks(folder: Path) -> dict[str, Check]:
    """By the task's name. All are asked at the end of one episode in which nothing is done."""
    tasks = goals.tasks_of(goals.App(folder, ""))
    checks: list[Check] = []

    class Idle(goals.InfinityTask):
        def judge(self, page: Page) -> Verdict:
            checks.extend(self.run_checks(page, [task.verifier for task in tasks]))
            return Verdict(0.0)

    settings = {field.name: getattr(tasks[0], field.name) for field in dataclasses.fields(Idle)}
    with VectorEnv(1) as env:
        (step,) = env.reset(Idle(**settings), seeds=0)
        if not step.done:
            (step,) = env.step([Action(ActionType.FINISH)])
    if step.outcome == Outcome.CRASH:
        raise UserError(f"The browser failed: {step.reason}.")
    return {task.name: check for task, check in zip(tasks, checks, strict=True)}


if __name__ == "__main__":
    try:
        print(json.dumps(first_checks(Path(sys.argv[1]))))
    except UserError as error:
        sys.exit(" ".join(str(error).split()))
