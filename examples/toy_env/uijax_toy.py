"""An environment with no browser: a kiosk at which the agent signs in and picks a drink."""

import dataclasses
import random

from uijax.environments import Action, ActionType, Element, InProcessEnv, Observation, TimeStep

DRINKS = ("tea", "coffee", "cocoa", "water", "juice", "milk", "cola", "lemonade")
NAMES = ("Ada", "Bo", "Chen", "Dara", "Eli", "Femi", "Gus", "Hana")
ROOT, NAME_BOX, FIRST_BUTTON = 1, 2, 3  # The elements' refs.
LEAF = 1  # The flag of an element that holds no other.
STEP_LIMIT = 6


@dataclasses.dataclass(frozen=True)
class Order:
    """A task is any object with a name. Its other members are for its environment."""

    name: str
    drinks: int
    asks_name: bool


TASKS = [Order("kiosk-pick", 6, asks_name=False), Order("kiosk-sign-in", 3, asks_name=True)]


class Kiosk:
    """One kiosk. A click on any drink ends the episode."""

    def reset(self, task: Order, seed: int) -> TimeStep:
        rng = random.Random(seed)
        self.menu, self.typed, self.steps = rng.sample(DRINKS, task.drinks), "", 0
        self.drink, self.name = rng.choice(self.menu), rng.choice(NAMES) * task.asks_name
        return self.screen()

    def step(self, action: Action) -> TimeStep:
        self.steps += 1
        buttons = dict(enumerate(self.menu, FIRST_BUTTON))
        if action.type == ActionType.CLICK_ELEMENT and action.ref in buttons:
            return self.screen().judged(
                (buttons[action.ref], self.typed) == (self.drink, self.name)
            )
        if action.type == ActionType.TYPE_TEXT_INTO and action.ref == NAME_BOX:
            self.typed = action.text
        return self.screen().judged(False) if self.steps == STEP_LIMIT else self.screen()

    def screen(self) -> TimeStep:
        """What the agent sees: an instruction, its fields, and elements with their boxes."""
        elements = [Element(ROOT, 0, "body", 0, 0, 160, 210)]
        elements.append(
            Element(NAME_BOX, ROOT, "input_text", 5, 5, 150, 20, LEAF, value=self.typed)
        )
        for ref, drink in enumerate(self.menu, FIRST_BUTTON):
            elements.append(Element(ref, ROOT, "button", 5, 25 * ref - 40, 150, 20, LEAF, drink))
        fields = (("drink", self.drink), ("name", self.name))[: 2 if self.name else 1]
        instruction = f"Order {self.drink}{' for ' + self.name if self.name else ''}."
        return TimeStep(Observation(instruction, fields, tuple(elements)))


def kiosks(num_envs: int) -> InProcessEnv:
    """What `--env` names."""
    return InProcessEnv(Kiosk() for _ in range(num_envs))
