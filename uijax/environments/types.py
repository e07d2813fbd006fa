"""What every environment and agent exchanges: observations, actions, steps and episodes."""

from __future__ import annotations

import copy
import dataclasses
import enum
import functools
import io
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from uijax.errors import UserError

Fields = tuple[tuple[str, str], ...]
NO_SEED = -1
GAVE_UP, UNSURE = "gave up", "unsure"  # The answers of a `FINISH` that claims no success.
GIVING_UP = (GAVE_UP, "N/A")  # The second is WebArena's answer to an impossible goal.
NO_CLAIMS = (None, UNSURE, *GIVING_UP)
_TEXT_INPUTS = ("text", "password", "search", "email", "tel", "url", "number", "date", "time")
_TEXT_BOXES = frozenset({"textarea", "edittext", *(f"input_{kind}" for kind in _TEXT_INPUTS)})


class Flag:
    """The bits of `Element.flags`, as plain numbers: featurisers read them of every element."""

    LEAF, FOCUSED, TAMPERED, CHECKED, DISABLED, SVG, IN_INSTRUCTION = 1, 2, 4, 8, 16, 32, 64
    CLICKABLE, SCROLLABLE = 128, 256  # Only on a phone.


class State(enum.IntFlag):
    """The bits of `Element.states`. `annotate.js` has them in the same order."""

    IN_VIEW = enum.auto()
    COVERED = enum.auto()
    EDITABLE = enum.auto()
    READ_ONLY = enum.auto()
    PASSWORD = enum.auto()
    CHECKED = enum.auto()
    MIXED = enum.auto()
    DISABLED = enum.auto()
    EXPANDED = enum.auto()
    COLLAPSED = enum.auto()
    SELECTED = enum.auto()
    REQUIRED = enum.auto()
    INVALID = enum.auto()
    PRESSED = enum.auto()
    CLICKABLE = enum.auto()
    HIDDEN = enum.auto()
    ON_HOVER = enum.auto()
    HOVERABLE = enum.auto()  # Listens for the pointer's arrival, and so may show more.


# As plain numbers, because featurisers read these properties of every element.
_EDITABLE, _READ_ONLY, _CHECKED, _DISABLED, _CLICKABLE = map(
    int, (State.EDITABLE, State.READ_ONLY, State.CHECKED, State.DISABLED, State.CLICKABLE)
)


class Element(NamedTuple):
    """One rendered element, or one line of loose text (tag `t`, negative `ref`).

    Boxes are in CSS pixels from the top left of the screen. An element keeps its `ref` for the
    whole episode. Inputs carry their type in the tag, as in `input_text`.

    On a phone it is a view. The tag is its class, as in `edittext`, the id its resource id and the
    hint its content description, and refs count the views of one screen.

    The role, the accessible name, the link, the choices and the states that ARIA declares need the
    setting `accessibility`. On built-in tasks, so do `in_view`, `covered` and `editable`. Only a
    `WebTask`'s page has test ids, headers and `on_hover`.
    """

    ref: int
    parent: int  # The parent's ref, 0 for the root.
    tag: str
    left: float
    top: float
    width: float
    height: float
    flags: int = 0  # Of `Flag`. Read through the properties below.
    text: str = ""
    id: str = ""
    classes: str = ""
    fg_color: str = ""  # As CSS computes it, such as `rgb(0, 0, 0)`.
    bg_color: str = ""  # The fill, for an SVG shape.
    value: str = ""
    name: str = ""
    hint: str = ""  # The placeholder, ARIA label, alternative text or title.
    scroll_top: float = 0
    scroll_range: float = 0  # The largest `scroll_top`.
    states: int = 0  # Of `State`. Read through the properties below.
    center_dx: float = 0  # From the middle of the box to a point at which a click reaches it.
    center_dy: float = 0
    role: str = ""  # As Chromium's accessibility tree has it, such as `button` or `textbox`.
    accessible_name: str = ""
    href: str = ""  # Where a link leads, as a whole address.
    choices: str = ""  # The labels of a drop-down list's options, one a line.
    test_id: str = ""  # Its `data-testid`.
    row_header: str = ""  # Of a table's cell, what its row is called. So too for its column.
    column_header: str = ""

    @property
    def leaf(self) -> bool:
        """Holds no other element."""
        return bool(self.flags & Flag.LEAF)

    @property
    def focused(self) -> bool:
        """Receives the keyboard."""
        return bool(self.flags & Flag.FOCUSED)

    @property
    def tampered(self) -> bool:
        """Was clicked in this episode."""
        return bool(self.flags & Flag.TAMPERED)

    @property
    def checked(self) -> bool:
        """Is a ticked box or radio button, or a selected option."""
        return bool(self.flags & Flag.CHECKED or self.states & _CHECKED)

    @property
    def disabled(self) -> bool:
        """Takes no input, by its own state or by that of an element around it."""
        return bool(self.flags & Flag.DISABLED or self.states & _DISABLED)

    @property
    def svg(self) -> bool:
        """Is part of an SVG drawing."""
        return bool(self.flags & Flag.SVG)

    @property
    def typable(self) -> bool:
        """Is a box for free text."""
        return self.editable or (self.tag in _TEXT_BOXES and not self.states & _READ_ONLY)

    @property
    def in_instruction(self) -> bool:
        """Is a picture in the instruction, and no part of the page. Only with `complete_dom`."""
        return bool(self.flags & Flag.IN_INSTRUCTION)

    @property
    def clickable(self) -> bool:
        """Is a phone's view that takes taps, or an element that shows signs of taking clicks."""
        return bool(self.flags & Flag.CLICKABLE or self.states & _CLICKABLE)

    @property
    def scrollable(self) -> bool:
        """Is a phone's view that scrolls."""
        return bool(self.flags & Flag.SCROLLABLE)

    @property
    def center(self) -> tuple[float, float]:
        """The middle of the box as (x, y), or another point if a click there would miss it."""
        x, y = self.left + self.width / 2, self.top + self.height / 2
        return x + self.center_dx, y + self.center_dy

    @property
    def editable(self) -> bool:
        """Takes typed text now: a text box or a rich editor that is not read-only or disabled."""
        return bool(self.states & _EDITABLE)

    @property
    def password(self) -> bool:
        """Is a box for a password. On a user's page, its value is masked."""
        return self.tag == "input_password" or self._has(State.PASSWORD)

    @property
    def in_view(self) -> bool:
        """Has some part on the screen that nothing clips."""
        return self._has(State.IN_VIEW)

    @property
    def covered(self) -> bool:
        """Is in view, but a click on it would reach something else, such as a dialog."""
        return self._has(State.COVERED)

    @property
    def on_hover(self) -> bool:
        """Is out of sight until the pointer is over it or its row. An action moves it there."""
        return self._has(State.ON_HOVER)

    @property
    def expanded(self) -> bool | None:
        """Whether its menu, list or section is open. None if it has none."""
        return self._has(State.EXPANDED) or (False if self._has(State.COLLAPSED) else None)

    @property
    def selected(self) -> bool:
        """Is the chosen option, tab or row."""
        return self._has(State.SELECTED)

    @property
    def required(self) -> bool:
        """Must be filled in."""
        return self._has(State.REQUIRED)

    def _has(self, state: State) -> bool:
        return bool(self.states & int(state))  # The flag's own `&` and `value` are far slower.

    def __deepcopy__(self, memo: dict[int, Any]) -> Element:
        return self  # It cannot change, and a policy's memory may hold thousands.


BASIC_MEMBERS = 18  # How many of an element's members every page gives.
# The members that hold what a page says, and so may hold a secret.
TEXT_MEMBERS = (
    "text",
    "value",
    "hint",
    "accessible_name",
    "href",
    "choices",
    "test_id",
    "row_header",
    "column_header",
)
_DEFAULTS = [None] * 7 + list(Element._field_defaults.values())
_RESTS = [_DEFAULTS[count:] for count in range(len(_DEFAULTS) + 1)]


def element_of(row: list[Any]) -> Element:
    """An element from its first members. It is several times as quick as `Element(*row)`."""
    return tuple.__new__(Element, row + _RESTS[len(row)])


class Place(NamedTuple):
    """Where a field's value stands in an instruction."""

    key: str
    start: int
    end: int


class Brief(NamedTuple):
    """What a task on the user's own site says besides its instruction and fields.

    Attributes:
        places: The parts of the instruction that are data, in order.
        required: The keys of the fields without which no form may be submitted.
        allowed: The kinds of change, such as `delete`, that the instruction need not ask for.
    """

    places: tuple[Place, ...] = ()
    required: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()


class Dialog(NamedTuple):
    """A page's `confirm` or `prompt`, which waits for an answer."""

    kind: str
    message: str
    default: str = ""  # What a prompt's box holds.


class OpenTab(NamedTuple):
    """A tab or a pop-up window of an episode."""

    url: str
    title: str
    is_active: bool = False  # Whether it is the one that is observed.


class Request(NamedTuple):
    """A request of a user's page that may change data."""

    method: str
    url: str
    body: str = ""
    opens_page: bool = False  # As a form or a link does, and a script's request does not.
    status: int = 0  # Of the answer. Without one it is `HELD`, `LOST`, or 0 while it waits.

    @property
    def is_write(self) -> bool:
        """Whether its method is one that changes data."""
        return self.method not in ("GET", "HEAD", "OPTIONS")


HELD, LOST = -1, -2  # A request was kept from the server, or the connection failed.


@dataclasses.dataclass(frozen=True)
class Observation:
    """All that a policy may see."""

    instruction: str
    fields: Fields
    elements: tuple[Element, ...]  # In document order.
    size: tuple[int, int] = (160, 210)  # The screen's width and height.
    png: bytes | None = dataclasses.field(default=None, repr=False)
    cursor: tuple[float, float] | None = None  # None until the mouse is first used.
    button_down: bool = False
    omitted: int = 0  # Elements left out because the page has more than the limit.
    url: str = ""  # The address and the title of a `WebTask`'s page.
    title: str = ""
    error: str = ""  # Why the last action was refused, or what went wrong with it.
    brief: Brief | None = None  # None unless the page is a `WebTask`'s.
    dialog: Dialog | None = None  # With the setting `dialogs`, the one that is open.
    status: int = 0  # The HTTP status with which a server sent the page.
    notices: tuple[str, ...] = ()  # The toasts and alerts that the last action brought up.
    tabs: tuple[OpenTab, ...] = ()  # All of them, oldest first. Empty while there is only one.

    @property
    def wording(self) -> str:
        """The instruction with a place such as `{name}` for each value that is data."""
        text = self.instruction
        for key, start, end in reversed(self.brief.places if self.brief else ()):
            text = f"{text[:start]}{{{key}}}{text[end:]}"
        return text

    @functools.cached_property
    def pixels(self) -> np.ndarray | None:
        """The screen as uint8 [height, width, 3], or None if pixels were not asked for."""
        if self.png is None:
            return None
        image = Image.open(io.BytesIO(self.png), formats=["PNG"])
        return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


class ActionType(enum.IntEnum):
    """The first ten are CC-Net's. `CLICK_ELEMENT` and `TYPE_FIELD_INTO` are QWeb's.

    A phone takes `SWIPE`, `HOME`, `BACK`, `FINISH`, `CLICK`, `TYPE_TEXT` and the `KEY` Enter.
    Those from `CLICK_ON` on operate a web page as a person does. `docs/environments.md` has them.
    """

    NOOP = 0
    MOVE = 1
    CLICK = 2
    DOUBLE_CLICK = 3
    PRESS = 4
    RELEASE = 5
    WHEEL_UP = 6
    WHEEL_DOWN = 7
    KEY = 8
    TYPE_FIELD = 9
    TYPE_TEXT = 10
    CLICK_ELEMENT = 11
    TYPE_FIELD_INTO = 12
    TYPE_TEXT_INTO = 13
    SWIPE = 14
    HOME = 15
    BACK = 16
    FINISH = 17
    CLICK_ON = 18
    DOUBLE_CLICK_ON = 19
    RIGHT_CLICK = 20
    HOVER = 21
    FILL = 22
    SELECT = 23
    CHECK = 24
    UNCHECK = 25
    DRAG = 26
    SCROLL_TO = 27
    SCROLL = 28
    PRESS_KEY = 29
    KEY_DOWN = 30
    KEY_UP = 31
    UPLOAD = 32
    FORWARD = 33
    GOTO = 34
    INVALID = 35
    ACCEPT_DIALOG = 36
    DISMISS_DIALOG = 37
    NEW_TAB = 38
    FOCUS_TAB = 39
    CLOSE_TAB = 40


MOUSE_TYPES = frozenset(ActionType(i) for i in range(ActionType.MOVE, ActionType.WHEEL_DOWN + 1))
ELEMENT_TYPES = frozenset(
    {ActionType.CLICK_ELEMENT, ActionType.TYPE_FIELD_INTO, ActionType.TYPE_TEXT_INTO}
)
FIELD_TYPES = frozenset({ActionType.TYPE_FIELD, ActionType.TYPE_FIELD_INTO})
TEXT_TYPES = frozenset({ActionType.TYPE_TEXT, ActionType.TYPE_TEXT_INTO})
OPERATION_TYPES = frozenset(kind for kind in ActionType if kind >= ActionType.BACK)
DIALOG_TYPES = frozenset({ActionType.ACCEPT_DIALOG, ActionType.DISMISS_DIALOG})
TAB_TYPES = frozenset({ActionType.NEW_TAB, ActionType.FOCUS_TAB, ActionType.CLOSE_TAB})


class Action(NamedTuple):
    """One action. Its type says which of the other members are read.

    With `TYPE_TEXT`, the key `C-v` has the text arrive at once, as if it were pasted.
    """

    type: ActionType = ActionType.NOOP
    x: float = 0.0
    y: float = 0.0
    ref: int = 0  # The element to act on. With a mouse type it only records what was aimed at.
    key: str = ""  # Such as `a`, `<Enter>` or `C-a`. With a mouse type, held modifiers: `C-`.
    text: str = ""  # With `KEY` it only records the text that the key begins.
    field: int = 0  # An index into the observation's fields, or with `FOCUS_TAB` into its tabs.
    lift: tuple[float, float] | None = None  # Where a swipe or a drag ends, or a scroll happens.
    to: int | None = None  # The element on which a drag ends.

    def spelt_out(self, fields: Fields) -> Action:
        """The same action with its field as text. A field that is missing makes it a no-op."""
        if self.type not in FIELD_TYPES:
            return self
        if not 0 <= self.field < len(fields):
            return Action()
        into = self.type == ActionType.TYPE_FIELD_INTO
        kind = ActionType.TYPE_TEXT_INTO if into else ActionType.TYPE_TEXT
        return Action(kind, ref=self.ref, text=fields[self.field][1])


class Outcome(enum.StrEnum):
    """How an episode ended."""

    SUCCESS = "success"
    FAILURE = "failure"
    TIMEOUT = "timeout"
    CRASH = "crash"  # The browser's or the device's failure, never the agent's.
    UNKNOWN = "unknown"  # A judge gave no verdict.


UNSCORED = (Outcome.CRASH, Outcome.UNKNOWN)  # Neither trained on nor scored.


class FormAdvice(NamedTuple):
    """What the oracle of a form offers in QWeb's terms."""

    actions: Mapping[int, Action]  # By ref, for each element that still needs one. Never submit.
    submit: Action | None  # The click that ends the task, once its element is on the page.
    goal: Mapping[int, Mapping[str, Any]]  # By ref: `value`, `checked` or `classes` when done.

    def goal_page(self, observation: Observation) -> Observation:
        """The observation's elements as they should be just before submitting."""

        def finished(element: Element) -> Element:
            state = dict(self.goal.get(element.ref, {}))
            checked = state.pop("checked", element.checked)
            flags = element.flags & ~Flag.CHECKED | Flag.CHECKED * checked
            return element._replace(flags=flags, **state)

        elements = tuple(map(finished, observation.elements))
        return dataclasses.replace(observation, elements=elements, png=None)


class Advice(NamedTuple):
    """What the scripted oracle would do now. It is privileged: never an input of a policy."""

    action: Action  # By mouse and keyboard.
    form: FormAdvice | None = None


class Move(NamedTuple):
    """A whole-element action that is right now."""

    action: Action
    refs: tuple[int, ...]  # Elements of which any will do. The action has the first.


class WholeAdvice(Advice):
    """Advice that also has whole-element actions. On a generated site, `action` is one too.

    Attributes:
        moves: All that are right, in any order.
        clause: Where in the instruction the part that they serve starts and ends, if that is known.
        detour: What a searching teacher does in their place: it looks behind a wrong door.
        changing: The elements that change data when they are operated, if that is known.
    """

    moves: Sequence[Move] = ()
    detour: Move | None = None
    changing: Sequence[int] | None = None
    clause: tuple[int, int] | None = None


class TimeStep(NamedTuple):
    """The result of a reset or an action."""

    observation: Observation
    reward: float = 0.0  # The page's raw reward: 0 until the end, never scaled by time.
    outcome: Outcome | None = None  # None while the episode runs.
    ignored: bool = False  # The action was refused, or named a stale element or a missing field.
    timed_reward: float = 0.0  # The reward as the page scales it, by virtual time.
    reason: str | None = None  # The page's explanation of the reward, or the cause of a crash.
    dialogs: tuple[str, ...] = ()  # Messages of the dialogs that were answered in this step.
    advice: Advice | None = None  # With the setting `oracle`, until the episode ends.
    requests: tuple[Request, ...] = ()  # Those that were sent, answered or held in this step.
    downloads: tuple[str, ...] = ()  # The paths of the files that were saved in this step.
    blocked: tuple[str, ...] = ()  # The origins that the page was kept from in this step.
    # At the end, each change to the site's data that nobody asked for. None if that is not known.
    unwanted: tuple[str, ...] | None = None

    def rewritten(self, change: Callable[[str], str]) -> TimeStep:
        """The step with `change` made to all that it quotes from the page, but for the elements."""
        seen, dialog = self.observation, self.observation.dialog
        if dialog:
            dialog = Dialog(dialog.kind, change(dialog.message), change(dialog.default))
        tabs = [OpenTab(change(tab.url), change(tab.title), tab.is_active) for tab in seen.tabs]
        seen = dataclasses.replace(
            seen,
            url=change(seen.url),
            title=change(seen.title),
            error=change(seen.error),
            dialog=dialog,
            notices=tuple(map(change, seen.notices)),
            tabs=tuple(tabs),
        )
        return self._replace(
            observation=seen,
            reason=self.reason and change(self.reason),
            dialogs=tuple(map(change, self.dialogs)),
            downloads=tuple(map(change, self.downloads)),
            blocked=tuple(map(change, self.blocked)),
            unwanted=self.unwanted and tuple(map(change, self.unwanted)),
        )

    def judged(self, success: bool, reason: str | None = None) -> TimeStep:
        """This step as the end of its episode, with a verdict in place of the page's."""
        outcome, reward = (Outcome.SUCCESS, 1.0) if success else (Outcome.FAILURE, -1.0)
        return self._replace(reward=reward, timed_reward=reward, outcome=outcome, reason=reason)

    @property
    def done(self) -> bool:
        """Whether the episode has ended."""
        return self.outcome is not None


@dataclasses.dataclass
class Episode:
    """An episode so far. `actions[t]` was chosen on `steps[t]` and led to `steps[t + 1]`.

    Attributes:
        branch: Tells apart the forks whose policies are to draw different actions.
    """

    task: str
    seed: int  # `NO_SEED` for a recording that cannot be replayed.
    steps: list[TimeStep] = dataclasses.field(default_factory=list)
    actions: list[Action] = dataclasses.field(default_factory=list)
    branch: int = dataclasses.field(default=0, kw_only=True, compare=False)

    def fork(self, branch: int | None = None) -> Episode:
        """A copy that goes on by itself, with all that any policy remembers of this one.

        Args:
            branch: Any number. Policies that sample draw alike on forks with the same number, and
                independently on others. By default it is this episode's.
        """
        try:
            fork = copy.deepcopy(self)
        except TypeError as error:
            raise UserError(
                f"What a policy remembers of this episode cannot be copied: {error}. Give the "
                "class that holds it a `__deepcopy__`."
            ) from error
        fork.branch = self.branch if branch is None else branch
        return fork

    @functools.cached_property
    def memories(self) -> dict[object, Any]:
        """What policies keep of it through `PerEpisode`. It is neither stored nor pickled."""
        return {}

    def __deepcopy__(self, memo: dict[int, Any]) -> Episode:
        fork = dataclasses.replace(self, steps=list(self.steps), actions=list(self.actions))
        memo[id(self)] = fork
        for key, memory in self.memories.items():
            fork.memories[key] = copy.deepcopy(memory, memo)
        return fork

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "memories"}

    @property
    def sampling_seed(self) -> int:
        """What a policy's random draws start from. On branch 0 it is the page's seed."""
        return hash((self.seed, self.branch)) if self.branch else self.seed

    @property
    def observation(self) -> Observation:
        """The latest observation."""
        return self.steps[-1].observation

    @property
    def answer(self) -> str | None:
        """What it finished with, which may be empty. None unless its last action was `FINISH`."""
        return next((a.text for a in self.actions[-1:] if a.type == ActionType.FINISH), None)

    @property
    def reward(self) -> float:
        """The raw reward."""
        return self.steps[-1].reward

    @property
    def outcome(self) -> Outcome | None:
        """How it ended, or None while it runs."""
        return self.steps[-1].outcome
