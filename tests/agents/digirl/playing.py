from pathlib import Path

from uijax.agents import RunContext
from uijax.agents.digirl import experience
from uijax.training.info import Info


def training_actor(config, networks, params, temperature):
    run = RunContext(config, [], Path(), Info("digirl", {}, {}), None)
    actor = experience.TrainingActor(run, networks)
    actor.update(params, experience.Sampling(temperature))
    return actor
