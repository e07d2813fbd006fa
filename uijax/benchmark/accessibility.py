"""Our roles and names beside those of Chromium's own accessibility tree, on any pages."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import tqdm

from uijax.environments import VectorEnv, WebTask
from uijax.environments.text.pages import CONTROL_ROLES
from uijax.errors import UserError

_SHOWN = 20
# Gives its ref, or 0 if it is not listed. It gives -1 for a part of the browser's own controls and
# for what has no box, such as an option of a closed list.
_REF = """function () {
  const { width, height } = this.getBoundingClientRect();
  const root = this.getRootNode();
  const isOwn = !root.host || __uijax.shadowOf(root.host) === root;
  return __uijax.refOf(this) || (width && height && isOwn ? 0 : -1);
}"""


class Pair(NamedTuple):
    """One control's role and name, on either side."""

    page: str
    ours: tuple[str, str]
    chromium: tuple[str, str]


def measure(pages: Sequence[str], storage_state: str | None = None) -> dict[str, Any]:
    """Compares each control on these addresses, files and folders of pages.

    A control is any element that either side takes for one.
    """
    urls: list[str] = []
    for page in pages:
        is_folder = Path(page).is_dir()
        urls += map(str, sorted(Path(page).rglob("*.html"))) if is_folder else [page]
    pairs: list[Pair] = []
    with VectorEnv(1, accessibility=True) as env:
        for url in tqdm.tqdm(urls, "Comparing", unit="page"):
            pairs += compare(env, WebTask(url, "", storage_state=storage_state))
    if not pairs:
        raise UserError("The pages have no control. Name some with --pages.")
    differing = [pair for pair in pairs if pair.ours != pair.chromium]
    return {
        "pages": len(urls),
        "controls": len(pairs),
        "same_role": sum(pair.ours[0] == pair.chromium[0] for pair in pairs) / len(pairs),
        "same_role_and_name": 1 - len(differing) / len(pairs),
        "differing": [pair._asdict() for pair in differing],
    }


def compare(env: VectorEnv, task: WebTask) -> Iterator[Pair]:
    """Each control of a page's top frame. Names are compared without runs of white space.

    Chromium takes no name from an icon, and has nothing that waits for the pointer, so neither
    is compared.
    """

    def send(method: str, **parameters: Any) -> Any:
        return env._call(0, "command", method, parameters)

    def role_and_name(node: Mapping[str, Any]) -> tuple[str, str]:
        role, name = (node.get(key, {}).get("value", "") for key in ("role", "name"))
        return ("none", "") if node["ignored"] else (role, " ".join(name.split()))

    (step,) = env.reset(task, 0)
    listed = [e for e in step.observation.elements if e.ref > 0]
    names = env.evaluate(0, f"__uijax.standardNames({[e.ref for e in listed]})")
    ours = {e.ref: (e.role, " ".join(name.split())) for e, name in zip(listed, names, strict=True)}
    # A label that stands for its hidden box is a control only here.
    unmatched = {
        e.ref for e in listed if e.role in CONTROL_ROLES and e.tag != "label" and not e.on_hover
    }
    for node in send("Accessibility.getFullAXTree")["nodes"]:
        if role_and_name(node)[0] in CONTROL_ROLES and "backendDOMNodeId" in node:
            found = send("DOM.resolveNode", backendNodeId=node["backendDOMNodeId"])["object"]
            asked = send(
                "Runtime.callFunctionOn", objectId=found["objectId"], functionDeclaration=_REF
            )
            ref = asked["result"].get("value", -1)
            if ref >= 0:
                unmatched.discard(ref)
                yield Pair(task.url, ours.get(ref, ("not listed", "")), role_and_name(node))
    for ref in sorted(unmatched):
        found = send("Runtime.evaluate", expression=f"__uijax.targetOf({ref})")["result"]
        nodes = send(
            "Accessibility.getPartialAXTree", objectId=found["objectId"], fetchRelatives=False
        )
        yield Pair(task.url, ours[ref], role_and_name(nodes["nodes"][0]))


def table(result: Mapping[str, Any]) -> str:
    """The result as text, with the first differences."""
    lines = [
        f"Of {result['controls']:,} controls on {result['pages']} pages, {result['same_role']:.1%} "
        f"have Chromium's role, and {result['same_role_and_name']:.1%} its role and name."
    ]
    for pair in result["differing"][:_SHOWN]:
        lines.append(
            f"  {pair['page'][-30:]}: {pair['ours']!r:.90} and not {pair['chromium']!r:.90}"
        )
    return "\n".join(lines)
