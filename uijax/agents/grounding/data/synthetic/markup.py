"""Writes controls in the many ways that real sites do, and remembers what each is for."""

from __future__ import annotations

import dataclasses
import html
import random
import string
from collections.abc import Sequence
from typing import Any

from uijax.agents.grounding.data.synthetic.lexicon import Meaning

COLOURS = {"red": "#d32f2f", "orange": "#ef7c00", "yellow": "#e0c200", "green": "#2e9d4a"}
COLOURS |= {"blue": "#1a6fd8", "purple": "#7b3fc4", "black": "#161616", "grey": "#808488"}
_FRAMES = ("{} now", "{} here", "{} »", "{} (3)", "Your {}", "{} online", "{} today", "New: {}")
_BOX_FRAMES = ("{} *", "{}:", "{} (required)", "{} (optional)", "Enter your {}", "Your {} here")
_VOID = ("input", "img")
_SYMBOLS = {"close": "×", "menu": "☰", "next": "›", "previous": "‹"}  # noqa: RUF001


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
        series: The noun and the identity of the row of like elements that it is in.
        colour: Of a filled button.
    """

    xid: int
    kind: str
    caption: str
    meaning: Meaning
    rank: int = 0
    owner: Meaning | None = None
    series: tuple[str, int] | None = None
    colour: str = ""


class Markup:
    """One site's habits.

    Attributes:
        targets: All that it has written so far.
        rank: Given to what it writes next.
    """

    def __init__(self, rng: random.Random) -> None:
        self.rng, self.rank = rng, 0
        self.targets: list[Target] = []
        self.colour = rng.choice(list(COLOURS))
        self._obscure = rng.random() < 0.45  # Its class names are hashes.
        self._case: Any = rng.choice([str, str, str, str.title, str.upper])
        self._labelling = rng.choice(["for", "for", "around", "hint", "hint", "loose", "floating"])
        self._beside = rng.random() < 0.2
        self._salt = rng.random()

    def tag(self, tag: str, look: str, /, *inner: str, **attributes: Any) -> str:
        """An element. `look` picks its style, and `inner` is markup."""
        given = {"data-as": look, "class": self.name(look)} | {
            key.rstrip("_").replace("_", "-"): value for key, value in attributes.items()
        }
        listed = "".join(f' {k}="{html.escape(str(v))}"' for k, v in given.items() if v)
        return f"<{tag}{listed}>" + ("" if tag in _VOID else f"{''.join(inner)}</{tag}>")

    def text(self, tag: str, text: str, look: str = "") -> str:
        """An element that holds only this text."""
        return self.tag(tag, look, html.escape(text))

    def name(self, name: str) -> str:
        """An id or a class as this site would give it."""
        if name and self._obscure:
            return "".join(random.Random(f"{self._salt}{name}").choices(string.ascii_letters, k=5))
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
        self.targets.append(
            Target(len(self.targets) + 1, kind, caption, meaning, self.rank, **more)
        )
        return self.targets[-1]

    def link(self, meaning: Meaning, caption: str = "", **more: Any) -> str:
        """A link in words."""
        target = self.target("link", meaning, caption, **more)
        said = self._wrapped(target.caption)
        return self.tag("a", "", said, href=self._address(meaning), data_xid=target.xid)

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
        given = {"data_xid": target.xid, "style": colour and f"background: {COLOURS[colour]}"}
        if self.rng.random() < 0.3:
            given["id"] = self.name(f"{meaning.key}-{target.xid}")
        way = random.Random(f"{self._salt}{meaning.key}").choice("bbbbiad" if submit else "bbbaad")
        if way == "i":
            return self.tag("input", look, type="submit", value=target.caption, **given)
        tag, extra = {
            "b": ("button", {"type": "submit" if submit else "button"}),
            "a": ("a", {"href": self._address(meaning)}),
            "d": ("div", {"role": self.rng.choice(["button", ""])}),
        }[way]
        return self.tag(tag, look, self._wrapped(target.caption), **given, **extra)

    def icon(self, meaning: Meaning, **more: Any) -> str:
        """A control with no words on it."""
        target = self.target("icon", meaning, **more)
        way = random.Random(f"{self._salt}{meaning.key}").choice(
            ["aria", "aria", "title", "alt", "class", "unseen"]
        )
        picture = self.tag("i", "icon", class_=f"icon icon-{meaning.key}" if way == "class" else "")
        if way == "alt":
            picture = self.tag(
                "img", "icon", alt=target.caption, src=f"/img/{self.name(meaning.key)}.png"
            )
        elif way == "unseen":
            picture += self.text("span", target.caption, "unseen")
        elif way == "aria":
            picture = _SYMBOLS.get(meaning.key) or self.tag("svg", "icon")
        named = {"aria": {"aria_label": target.caption}, "title": {"title": target.caption}}
        tag = random.Random(f"{self._salt}{meaning.key}").choice(["a", "a", "button"])
        address = self._address(meaning) if tag == "a" else ""
        return self.tag(tag, "", picture, href=address, data_xid=target.xid, **named.get(way, {}))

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
        way = "hint" if bare else self._labelling
        identity = self.name(
            f"{name}-{target.xid}" if self.rng.random() < 0.8 else f"f{target.xid}"
        )
        given = {"id": identity, "data_xid": target.xid}
        given["name"] = self.name(name) if self.rng.random() < 0.6 else ""
        if way == "hint":
            given["placeholder"] = target.caption
            given["aria_label"] = target.caption if self._salt < 0.4 or kind == "select" else ""
        elif way != "floating" and self.rng.random() < 0.2:
            given["placeholder"] = meaning.goals[0]
        if kind == "select":
            options = [*[target.caption] * (way == "hint"), *meaning.goals]
            box = self.tag(kind, "box", *(self.text("option", each) for each in options), **given)
        elif kind == "textarea":
            box = self.tag(kind, "box", **given)
        else:
            typed = kind if kind == "password" or self.rng.random() < 0.6 else "text"
            box = self.tag("input", "box", type=typed, **given)
        caption, look = html.escape(target.caption), "beside" if self._beside else ""
        if way == "around":
            return self.tag("label", look, self.tag("span", "", caption), box)
        tied = way == "for" or (way == "floating" and self._salt < 0.5)
        label = self.tag("label" if tied else "div", "", caption, for_=identity if tied else "")
        if way == "floating":
            return self.tag("div", "floating", box, label)
        return self.tag("div", "", box) if way == "hint" else self.tag("div", look, label, box)

    def tick(self, meaning: Meaning, kind: str = "checkbox", **more: Any) -> str:
        """A check box or a radio button, with its label."""
        target = self.target("tick", meaning, **more)
        identity = self.name(f"option-{target.xid}")
        box = self.tag("input", "", type=kind, id=identity, data_xid=target.xid)
        caption = html.escape(target.caption)
        if self._labelling in ("around", "hint"):
            return self.tag("label", "", box, " ", caption)
        tied = self._labelling == "for"
        label = self.tag("label" if tied else "span", "", caption, for_=identity if tied else "")
        return self.tag("div", "", box, " ", label)

    def listed(self, look: str, items: Sequence[str]) -> str:
        """Items in a row or a column, as a list or loose."""
        if self._salt * 10 % 1 < 0.6:
            return self.tag("ul", look, *(self.tag("li", "", item) for item in items))
        return self.tag("div", look, *items)

    def _wrapped(self, caption: str) -> str:
        return self.text("span", caption) if self._salt * 100 % 1 < 0.3 else html.escape(caption)

    def _address(self, meaning: Meaning) -> str:
        named = meaning.key not in ("thing", "story") and self._salt * 1000 % 1 < 0.6
        return f"/{meaning.key}" if named else f"/p/{self.rng.randrange(10**5)}"
