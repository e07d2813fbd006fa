"""Settings that hold for every environment of a `VectorEnv`."""

import dataclasses

from uijax.errors import UserError


@dataclasses.dataclass(frozen=True)
class Settings:
    """How pages are observed and run.

    Attributes:
        pixels: Whether observations hold a screenshot.
        draw_cursor: Whether the screenshot shows the mouse cursor.
        complete_dom: Whether task pages also list the visible elements that `miniwob` leaves out:
            those that overflow an element without area, and the pictures in the instruction.
        final_observation: Whether the last step shows the page. Otherwise it is left empty,
            which is faster.
        always_reload: Whether to load the page anew for every episode, also on the tasks that
            can be reset in place.
        answer_fields: Whether the three natural-language email tasks may hand over their answer
            as fields, as their pages do in `train` mode.
        oracle: Whether each step comes with the scripted oracle's advice.
        wheel_pixels: How far one wheel action scrolls.
        max_elements: Elements past this many are left out and counted.
        timeout_s: The deadline of each browser call.
        recycle_after: The work after which a browser is replaced by a new one, in steps. A page
            load counts as a hundred steps.
        headless: False shows the browser's windows.
        browser: A Chromium executable. By default `UIJAX_BROWSER`, or else the first that starts
            of those on PATH and Playwright's download.
        webdriver_keys: Whether WebDriver's key code points (U+E000 to U+E05D) in text that is
            typed on a task page press those keys, as they do in `miniwob`.
        accessibility: Whether elements have their roles, accessible names, links and ARIA states.
        guard: Whether a `WebTask` refuses actions that would make a change which its instruction
            does not ask for. Dialogs pass the guard in any case.
        dialogs: Whether a `WebTask`'s `confirm` or `prompt` stays open for the policy to answer.
        allowed: Pairs of a wording, such as `{name} has left.`, and a kind of change that the guard
            takes it to ask for. An empty wording stands for all.
    """

    pixels: bool = False
    draw_cursor: bool = False
    final_observation: bool = False
    always_reload: bool = False
    answer_fields: bool = False
    oracle: bool = False
    wheel_pixels: int = 50
    max_elements: int = 10_000
    timeout_s: float = 20.0
    recycle_after: int = 15_000
    headless: bool = True
    browser: str | None = None
    complete_dom: bool = False
    webdriver_keys: bool = False
    accessibility: bool = False
    guard: bool = False
    dialogs: bool = False
    allowed: tuple[tuple[str, str], ...] = ()

    def __post_init__(self) -> None:
        for name in ("max_elements", "timeout_s", "recycle_after"):
            if not getattr(self, name) > 0:
                raise UserError(f"{name} must be above 0, not {getattr(self, name)}.")
