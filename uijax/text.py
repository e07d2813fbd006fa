"""Pages as text and actions from text, in BrowserGym's forms, for language models.

Importing this does not import JAX. `docs/language-models.md` has examples.
"""

from uijax.agents.text.chat import ChatPolicy
from uijax.agents.text.policies import text_policy
from uijax.environments.text.actions import ACTION_GUIDE, parse_action
from uijax.environments.text.marks import marked_screenshot
from uijax.environments.text.pages import accessibility_tree, pruned_html

__all__ = [
    "ACTION_GUIDE",
    "ChatPolicy",
    "accessibility_tree",
    "marked_screenshot",
    "parse_action",
    "pruned_html",
    "text_policy",
]
