"""Writes controls in the many ways that real sites do, and remembers what each is for."""

from __future__ import annotations

import dataclasses
import html
import random
import string
from collections.abc import Sequence
from typing import Any, NamedTuple

from uijax.agents.grounding.data.synthetic.lexicon import Meaning

COLOURS = {
    "red": "#d32f2f",
    "orange": "#ef7c00",
    "yellow": "#e0c200",
    "green": "#2e9d4a",
    "blue": "#1a6fd8",
    "purple": "#7b3fc4",
    "black": "#161616",
    "grey": "#808488",
}
_FRAMES = ("{} now", "{} here", "{} »", "{} (3)", "Your {}", "{} online", "{} today", "New: {}")
_BOX_FRAMES = ("{} *", "{}:", "{} (required)", "{} (optional)", "Enter your {}", "Your {} here")
_BUTTON_TAGS = ("button", "button", "button", "a", "a", "div")
_SUBMIT_TAGS = ("button", "button", "button", "button", "input", "a", "div")
_VOID_TAGS = ("input", "img")
_SYMBOLS = {"close": "×", "menu": "☰", "next": "›", "previous": "‹"}  # noqa: RUF001


class Series(NamedTuple):
    """A run of like elements, which an ordinal can count along."""

    noun: str
    number: int  # It tells the page's series apart.


@dataclasses.dataclass
class Target:
    """An element that a command may mean.

    Attributes:
        xid: Its `data-xid`.
        kind: link, button, icon, box, list, tick, picture or text.
        caption: What a person reads as its name.
        meaning: What it is for.
        rank: Of several with one meaning, the highest is the one that a bare command means.
        owner: The thing, the story or the heading that it belongs to.
        series: The run of like elements that it is in.
        colour: The colour of a filled button.
    """

    xid: int
    kind: str
    caption: str
    meaning: Meaning
    rank: int = 0
    owner: Meaning | None = None
    series: Series | None = None
    colour: str = ""


class Markup:
    """Writes the controls of one site, in a style that it draws at random.

    Attributes:
        targets: All that it has written so far.
        rank: The rank of the targets that it writes next.
        colour: The site's colour for a form's button.
    """

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.rank = 0
        self.targets: list[Target] = []
        self.colour = rng.choice(list(COLOURS))
        self._hashes_names = rng.random() < 0.45  # Its class names are hashes.
        self._case: Any = rng.choice([str, str, str, str.title, str.upper])
        self._labelling = rng.choice(["for", "for", "around", "hint", "hint", "loose", "floating"])
        self._labels_beside = rng.random() < 0.2
        self._salt = rng.random()  # It fixes the choices that are the same all over a site.

    def tag(self, tag: str, look: str, /, *inner: str, **attributes: Any) -> str:
        """An element. `look` picks its style, `inner` is markup, and `data_xid` is `data-xid`."""
        named = {"data-as": look, "class": self.name(look)}
        for key, value in attributes.items():
            named[key.rstrip("_").replace("_", "-")] = value
        listed = "".join(f' {k}="{html.escape(str(v))}"' for k, v in named.items() if v)
        if tag in _VOID_TAGS:
            return f"<{tag}{listed}>"
        return f"<{tag}{listed}>{''.join(inner)}</{tag}>"

    def text(self, tag: str, text: str, look: str = "") -> str:
        """An element that holds only this text."""
        return self.tag(tag, look, html.escape(text))

    def name(self, name: str) -> str:
        """An id or a class as this site would give it."""
        if name and self._hashes_names:
            return "".join(self._fixed_rng(name).choices(string.ascii_letters, k=5))
        return name

    def target(self, kind: str, meaning: Meaning, caption: str = "", **more: Any) -> Target:
        """Registers an element, with one of its meaning's captions unless one is given."""
        if not caption:
            # Now and then it is in words that no other site uses as a caption.
            rare = meaning.paraphrases if self.rng.random() < 0.12 else ()
            caption = self.rng.choice(rare or meaning.captions)
            if self.rng.random() < 0.12:
                frames = _BOX_FRAMES if kind in ("box", "list") else _FRAMES
                caption = self.rng.choice(frames).format(caption.lower())
            caption = self._case(caption[0].upper() + caption[1:])
        target = Target(len(self.targets) + 1, kind, caption, meaning, self.rank, **more)
        self.targets.append(target)
        return target

    def link(self, meaning: Meaning, caption: str = "", **more: Any) -> str:
        """A link in words."""
        target = self.target("link", meaning, caption, **more)
        content = self._wrapped(target.caption)
        return self.tag("a", "", content, href=self._address(meaning), data_xid=target.xid)

    def button(
        self,
        meaning: Meaning,
        caption: str = "",
        colour: str = "",
        submit: bool = False,
        **more: Any,
    ) -> str:
        """A button, in one of four kinds of markup."""
        target = self.target("button", meaning, caption, colour=colour, **more)
        look = "button filled" if colour else "button"
        attributes = {"data_xid": target.xid, "style": colour and f"background: {COLOURS[colour]}"}
        if self.rng.random() < 0.3:
            attributes["id"] = self.name(f"{meaning.key}-{target.xid}")
        tag = self._fixed_rng(meaning.key).choice(_SUBMIT_TAGS if submit else _BUTTON_TAGS)
        if tag == "input":
            return self.tag(tag, look, type="submit", value=target.caption, **attributes)
        by_tag = {
            "button": {"type": "submit" if submit else "button"},
            "a": {"href": self._address(meaning)},
            "div": {"role": self.rng.choice(["button", ""])},
        }
        return self.tag(tag, look, self._wrapped(target.caption), **attributes, **by_tag[tag])

    def icon(self, meaning: Meaning, **more: Any) -> str:
        """A control with no words on it."""
        target = self.target("icon", meaning, **more)
        style = self._fixed_rng(meaning.key).choice(
            ["aria", "aria", "title", "alt", "class", "unseen"]
        )
        picture = self.tag(
            "i", "icon", class_=f"icon icon-{meaning.key}" if style == "class" else ""
        )
        if style == "alt":
            picture = self.tag(
                "img", "icon", alt=target.caption, src=f"/img/{self.name(meaning.key)}.png"
            )
        elif style == "unseen":
            picture += self.text("span", target.caption, "unseen")
        elif style == "aria":
            picture = _SYMBOLS.get(meaning.key) or self.tag("svg", "icon")
        named = {"aria": {"aria_label": target.caption}, "title": {"title": target.caption}}
        tag = self._fixed_rng(meaning.key).choice(["a", "a", "button"])
        address = self._address(meaning) if tag == "a" else ""
        return self.tag(tag, "", picture, href=address, data_xid=target.xid, **named.get(style, {}))

    def picture(self, meaning: Meaning, look: str = "picture", **more: Any) -> str:
        """An image, which may be a link."""
        target = self.target("picture", meaning, meaning.captions[0], **more)
        source = f"/img/{self.name(meaning.captions[0].replace(' ', '-'))}.jpg"
        alt = f"{target.caption} logo" if look == "logo" else target.caption
        if look == "logo" or self._salt < 0.5:
            image = self.tag("img", look, alt=alt, src=source)
            return self.tag("a", look, image, href="/", data_xid=target.xid)
        return self.tag("img", look, alt=alt, src=source, data_xid=target.xid)

    def box(self, meaning: Meaning, bare: bool = False, **more: Any) -> str:
        """A text box or a drop-down list with its label. A `bare` one has only a hint."""
        kind, _, name = meaning.key.partition(":")
        target = self.target("list" if kind == "select" else "box", meaning, **more)
        style = "hint" if bare else self._labelling
        element_id = self.name(
            f"{name}-{target.xid}" if self.rng.random() < 0.8 else f"f{target.xid}"
        )
        attributes = {"id": element_id, "data_xid": target.xid}
        attributes["name"] = self.name(name) if self.rng.random() < 0.6 else ""
        if style == "hint":
            attributes["placeholder"] = target.caption
            attributes["aria_label"] = (
                target.caption if self._salt < 0.4 or kind == "select" else ""
            )
        elif style != "floating" and self.rng.random() < 0.2:
            attributes["placeholder"] = meaning.goals[0]
        if kind == "select":
            options = (target.caption, *meaning.goals) if style == "hint" else meaning.goals
            box = self.tag(
                kind, "box", *(self.text("option", each) for each in options), **attributes
            )
        elif kind == "textarea":
            box = self.tag(kind, "box", **attributes)
        else:
            input_type = kind if kind == "password" or self.rng.random() < 0.6 else "text"
            box = self.tag("input", "box", type=input_type, **attributes)
        caption = html.escape(target.caption)
        look = "beside" if self._labels_beside else ""
        if style == "around":
            return self.tag("label", look, self.tag("span", "", caption), box)
        tied = style == "for" or (style == "floating" and self._salt < 0.5)
        label = self.tag("label" if tied else "div", "", caption, for_=element_id if tied else "")
        if style == "floating":
            return self.tag("div", "floating", box, label)
        return self.tag("div", "", box) if style == "hint" else self.tag("div", look, label, box)

    def tick(self, meaning: Meaning, kind: str = "checkbox", **more: Any) -> str:
        """A check box or a radio button, with its label."""
        target = self.target("tick", meaning, **more)
        element_id = self.name(f"option-{target.xid}")
        box = self.tag("input", "", type=kind, id=element_id, data_xid=target.xid)
        caption = html.escape(target.caption)
        if self._labelling in ("around", "hint"):
            return self.tag("label", "", box, " ", caption)
        tied = self._labelling == "for"
        label = self.tag("label" if tied else "span", "", caption, for_=element_id if tied else "")
        return self.tag("div", "", box, " ", label)

    def listed(self, look: str, items: Sequence[str]) -> str:
        """Items in a row or a column, as a list or loose."""
        if self._has_habit(digit=1, chance=0.6):
            return self.tag("ul", look, *(self.tag("li", "", item) for item in items))
        return self.tag("div", look, *items)

    def _fixed_rng(self, name: str) -> random.Random:
        """Draws the same for this name wherever the site uses it."""
        return random.Random(f"{self._salt}{name}")

    def _has_habit(self, digit: int, chance: float) -> bool:
        """A choice that holds for the whole site. Each digit of the salt decides another."""
        return bool(self._salt * 10**digit % 1 < chance)

    def _wrapped(self, caption: str) -> str:
        in_span = self._has_habit(digit=2, chance=0.3)
        return self.text("span", caption) if in_span else html.escape(caption)

    def _address(self, meaning: Meaning) -> str:
        named = meaning.key not in ("thing", "story") and self._has_habit(digit=3, chance=0.6)
        return f"/{meaning.key}" if named else f"/p/{self.rng.randrange(10**5)}"
