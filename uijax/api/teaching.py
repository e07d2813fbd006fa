"""Teaches the generalist the jobs of the user's own site."""

from __future__ import annotations

import contextlib
import dataclasses
import math
import sys
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any

from uijax.agents import lineage
from uijax.agents.text.chat import ChatPolicy
from uijax.api import policies
from uijax.environments import Reset, VectorEnv, WebTask
from uijax.environments import tasks as task_catalog
from uijax.environments.policies import Policy, observation_settings
from uijax.environments.runtime import fingerprint
from uijax.environments.safety import effects
from uijax.environments.suites.applications import serving
from uijax.environments.tasks import templates
from uijax.environments.tasks.jobs import Job
from uijax.errors import UserError
from uijax.storage import buckets, outputs
from uijax.training import info as infos

if TYPE_CHECKING:
    from uijax.training.agent import Checkpoint

FORMAT_VERSION = 1
_RESULT = "teaching.json"
_MAX_EPISODES = 10_000
_METHODS = ("replay", "digirl", "vmpo")


@serving.stopped_afterwards()
def teach(
    tasks: task_catalog.TaskSpec,
    workdir: str | Path,
    demonstrations: str | Path | None = None,
    max_minutes: float = 10.0,
    *,
    teacher: str | Path | Policy | None = None,
    practice: bool = True,
    initial: str | Path = "generalist",
    episodes: int = 10,
    seed: int = 0,
    base_url: str | None = None,
    method: str = "replay",
) -> dict[str, Any]:
    """Makes `workdir` a policy for these tasks. Practice makes real changes on their site.

    Args:
        tasks: A task file, or `WebTask`s.
        workdir: Gets the checkpoint, `teaching.json` and `report.html`. If it has been taught
            before, teaching goes on from there.
        demonstrations: A dataset from `record` or `collect`.
        max_minutes: Of training. Scoring before and after comes on top.
        teacher: A policy that shows the jobs and corrects the learner: a function, `module:NAME`
            of one, `openai:MODEL` or a checkpoint.
        practice: Whether to play on the site. Without, it only clones the demonstrations.
        initial: The generalist's checkpoint to start from.
        episodes: Of each task, for each of the two scores. With 0 there are none.
        seed: Picks the values.
        base_url: The server of an `openai:MODEL`.
        method: How it learns from practice. `replay` clones replays and its own successes.
            `digirl` and `vmpo` make no replays, and learn from its trials as those papers do.

    Returns:
        The contents of `teaching.json`, with the scores `before` and `after`.
    """
    from uijax.agents.generalist.teaching import demonstrations as datasets

    chosen = _web_tasks(tasks)
    if not (0 < max_minutes < math.inf and 0 <= episodes <= _MAX_EPISODES):
        raise UserError(f"max_minutes must be above 0, and episodes 0 to {_MAX_EPISODES:,}.")
    if method not in _METHODS:
        raise UserError(f"There is no method {method!r}. Use {', '.join(_METHODS)}.")
    practised = [task for task in chosen if practice and datasets.is_checked(task)]
    if not practised and (teacher or not demonstrations):
        why = "no task has a check of its success" if practice else "practice is turned off"
        raise UserError(f"It can learn only from --demonstrations, and with no teacher, as {why}.")
    showing, folder = _teacher(teacher, base_url), buckets.locate(workdir)
    examples = datasets.read(demonstrations, chosen) if demonstrations else []
    if not (folder / _RESULT).exists() and any(
        (folder / name).exists() for name in ("checkpoints", "config.json", infos.FILE)
    ):
        raise UserError(f"{folder} holds another kind of run. Choose a new --workdir.")
    start, info = _start(folder, initial, chosen, _help(demonstrations, teacher))
    if practised:
        print(_notice(practised), file=sys.stderr, flush=True)

    from uijax.agents.generalist.teaching import report
    from uijax.agents.generalist.teaching.trainer import Trainer

    result: dict[str, Any] = {
        "format_version": FORMAT_VERSION,
        "tasks": [task.name for task in chosen],
        "start": start.name,
        "demonstrations": len(examples),
        "method": method,
        "episodes": episodes,
        "seen_values": [task.name for task in chosen if not _holds_out(task)],
        **dict.fromkeys(("before", "after", "practice")),
    }
    kinds = {_RESULT: outputs.TEACHING, "report.html": outputs.PAGE}
    with outputs.claim(folder, kinds) as (file, page), contextlib.ExitStack() as stack:
        if not file.has_content():  # It marks the folder. An earlier result stays until the end.
            file.write_json(result)
        trainer = Trainer(start, info, folder, seed, method, chosen)
        env = None
        scores = []
        if practised:
            needs = observation_settings(trainer.actor) | observation_settings(showing)
            # The learner guards its own trials. What is shown to it is the user's own doing.
            needs |= {"guard": False, "dialogs": False, "allowed": effects.EVERYTHING}
            env = stack.enter_context(VectorEnv(1, **needs))
            info.browser = fingerprint.fingerprint(env)
        if env and episodes:
            scores.append(report.score(env, trainer.actor, practised, episodes, seed, "Before"))
        updates, seconds = info.updates, info.seconds
        signal = trainer.teach(max_minutes, examples, practised, env, showing)
        result |= {"updates": info.updates - updates, "minutes": (info.seconds - seconds) / 60}
        result["practice"] = (trainer.practice and trainer.practice.counts) or None
        result["signal"] = signal
        if not (result["updates"] or signal):
            warnings.warn(
                "Nothing was learnt, as no episode succeeded in time. Give it demonstrations, a "
                "teacher or more minutes.",
                stacklevel=2,
            )
        if env and episodes and not signal:
            scores.append(report.score(env, trainer.actor, practised, episodes, seed, "After"))
            result |= {"before": scores[0].summary, "after": scores[1].summary}
        outputs.write_together({file: result, page: report.render(result, scores)})
        if env and not signal:
            _put_back(env, practised)
    return result


def _web_tasks(spec: task_catalog.TaskSpec) -> list[WebTask]:
    """A taught policy will have to finish by itself, so that is when a job is judged."""
    found: list[WebTask] = []
    for task in task_catalog.resolve_tasks(spec):
        if not isinstance(task, WebTask):
            raise UserError(
                f"Teaching takes a task file or a WebTask, and {task.name} is neither. "
                "For built-in tasks, use `uijax train`."
            )
        found.append(dataclasses.replace(task, must_finish=True) if isinstance(task, Job) else task)
    return found


def _put_back(env: VectorEnv, tasks: list[WebTask]) -> None:
    """Or the site would keep the changes of the last episode."""
    for task in tasks:
        if isinstance(task, Job) and task.resets:
            env.step([Reset(task, 1)])


def _holds_out(task: WebTask) -> bool:
    return not isinstance(task, Job) or templates.holds_out(task.sources)


def _teacher(teacher: str | Path | Policy | None, base_url: str | None) -> Policy | None:
    if policies.is_model(teacher):
        return ChatPolicy.named(str(teacher), base_url)
    if base_url:
        raise UserError("base_url is the server of a teacher that is named as openai:MODEL.")
    return None if teacher is None else policies.web_policy(teacher)


def _help(demonstrations: str | Path | None, teacher: object) -> str:
    """What teaching uses besides observations and rewards."""
    uses = [f"the demonstrations in {Path(demonstrations).name}"] if demonstrations else []
    uses += [] if teacher is None else ["a teacher's actions"]
    return ", and ".join(uses) or "none"


def _start(
    folder: Path, initial: str | Path, tasks: list[WebTask], privileged_help: str
) -> tuple[Checkpoint[Any, Any], infos.Info]:
    """The weights to start from, and the info of the checkpoints to come."""
    from uijax.agents import trained

    start = trained.load(folder if (is_taught := infos.latest(folder)) else initial)
    if start.agent.name != "generalist":
        raise UserError(
            f"Teaching starts from the generalist, and {initial} is {start.agent.name}."
        )
    config = dataclasses.asdict(start.config) | {"tasks": task_catalog.task_spec(tasks)}
    own = infos.Stage(tasks=config["tasks"], privileged_help=privileged_help)
    stages = [*lineage.of(start.info), own]
    if is_taught:
        return start, dataclasses.replace(start.info, config=config, lineage=stages)
    return start, infos.Info("generalist", config, {}, earlier=start.run.cost(), lineage=stages)


def _notice(tasks: list[WebTask]) -> str:
    places = dict.fromkeys(str(task.file or task.locate()[2][0]) for task in tasks)
    return (
        f"Practice makes real changes on {', '.join(places)}. It will submit forms, and by mistake "
        "it may change or delete anything that it can reach. Use a copy of the site, or stop now "
        "with Ctrl-C and give --nopractice."
    )
