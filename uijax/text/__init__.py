"""Pages as text and actions from text, in BrowserGym's forms, for language models.

Importing this does not import JAX. `docs/language-models.md` has examples.
"""

from uijax.text.actions import ACTION_GUIDE, parse_action
from uijax.text.chat import ChatPolicy
from uijax.text.marks import marked_screenshot
from uijax.text.pages import accessibility_tree, pruned_html
from uijax.text.policies import text_policy

__all__ = [
    "ACTION_GUIDE",
    "ChatPolicy",
    "accessibility_tree",
    "marked_screenshot",
    "parse_action",
    "pruned_html",
    "text_policy",
]
