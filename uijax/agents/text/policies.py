"""Makes a policy of a function that reads text and writes an action string."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from uijax.environments import Action, Episode, Observation
from uijax.environments.awaiting import is_async
from uijax.environments.policies import Policy, Traits
from uijax.environments.text import actions, pages

# What a policy that reads text asks of its environment.
SETTINGS: dict[str, Any] = {"accessibility": True, "complete_dom": True}


def as_text(observation: Observation, budget: int = pages.BUDGET) -> dict[str, Any]:
    """An observation under the names that BrowserGym's agents know."""
    return {
        "goal": observation.instruction,
        "url": observation.url,
        "axtree_txt": pages.accessibility_tree(observation, budget),
        "last_action_error": observation.error,
        **pages.open_pages(observation),
    }


def text_policy(choose: Callable[[dict[str, Any]], Any], budget: int = pages.BUDGET) -> Policy:
    """A policy from a function, which may be `async`, that gives one action string for a page.

    The function gets the `goal`, the `url`, the tree as `axtree_txt`, and `last_action_error`.
    The tabs are in `open_pages_urls`, `open_pages_titles` and `active_page_index`.
    `budget` is the greatest number of characters of the tree.
    """

    def replies(episodes: Sequence[Episode]) -> list[Any]:
        return [choose(as_text(episode.observation, budget)) for episode in episodes]

    def at_once(episodes: Sequence[Episode], /) -> list[Action]:
        return [actions.parse_action(reply) for reply in replies(episodes)]

    async def awaited(episodes: Sequence[Episode], /) -> list[Action]:
        return [actions.parse_action(reply) for reply in await asyncio.gather(*replies(episodes))]

    policy: Policy = awaited if is_async(choose) else at_once
    vars(policy).update(SETTINGS, action_set="web")
    setattr(policy, "__name__", Traits.of(choose).name)  # noqa: B010
    return policy
