"""A random page of a made-up site: a shop, a paper, a form or a table, perhaps under a dialog."""

from __future__ import annotations

import html
import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from uijax.agents.grounding.data.synthetic.lexicon import Meaning, meaning, sections
from uijax.agents.grounding.data.synthetic.markup import COLOURS, Markup, Series, Target

_STYLE = Path(__file__).with_name("site.css").read_text("utf-8")
_SYLLABLES = ("zen", "ka", "lo", "mi", "tra", "vo", "nex", "qui", "bel", "dor", "fy", "sun", "ri")
_FOOTER, _MAIN, _HEADER, _FORM, _DIALOG = range(5)  # Ranks, from the least prominent.
_BLURBS = (
    "{0} to see everything in one place.",
    "Looking for {1}? It only takes a minute.",
    "Please check your {1} before you go on.",
    "We use your {1} only to run this service.",
    "Questions about {1} are answered within a day.",
)
_ASIDES = (
    *("{} policy", "a history of {}", "{} in 2019", "the {} debate", "{} statistics"),
    *("why {} matters", "{} (disambiguation)", "our {} study", "the trouble with {}"),
)


class _Action(NamedTuple):
    """A control that every item of a list has."""

    write: Callable[..., str]  # A method of `Markup`.
    meaning: Meaning
    caption: str


def page(seed: str) -> tuple[str, list[Target]]:
    """The markup inside `<html>`, and what its elements are for."""
    site = _Site(random.Random(seed))
    return site.write(), site.m.targets


class _Site:
    """Each method writes one part of the page. A seed's page depends on the order of the draws."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.m = Markup(rng)
        self._unused = self._some("site", len(sections()["site"]))
        self._series = 0

    def write(self) -> str:
        rng, m = self.rng, self.m
        variables = {
            "size": f"{rng.randint(13, 17)}px",
            "font": rng.choice(["sans-serif", "serif"]),
            "link": rng.choice(["#1558d6", "#222"]),
            "gap": f"{rng.randint(8, 26)}px",
            "band": rng.choice(["#f3f4f6", "white", "#e6eefb"]),
            "least": f"{rng.choice([0, 400, 800])}px",
            "card": f"{rng.randint(150, 260)}px",
            "form": f"{rng.randint(280, 480)}px",
            "centre": rng.choice(["auto", "auto", "0"]),
            "pad": f"{rng.randint(3, 12)}px {rng.randint(8, 20)}px",
            "weight": rng.choice(["400", "700"]),
        }
        style = _STYLE + ":root {" + "".join(f"--{k}: {v};" for k, v in variables.items()) + "}"
        if rng.random() < 0.1:  # As a page is that was saved without its style sheets.
            style = "[data-as~=icon], img { display: inline-block; width: 16px; height: 16px; }"
        bare = rng.random() < 0.15  # It is only a form, with little around it.
        header = self._header(bare)
        m.rank = _MAIN
        side = self._menu("side column") if not bare and rng.random() < 0.25 else ""
        layouts = [
            [self._form],
            [self._form],
            [self._hero, self._cards],
            [self._hero, self._form],
            [self._cards, self._pagination],
            [self._stories, self._pagination],
            [self._stories, self._cards],
            [self._table],
            [self._article, self._form],
            [self._hero, self._article],
        ]
        parts = [self._form] if bare else rng.choice(layouts)
        if not bare and rng.random() < 0.35:
            parts.insert(rng.randrange(2), self._prose)
        main = m.tag("main", "main", *(part() for part in parts))
        body = [header, m.tag("div", "columns", side, main), self._footer(bare), self._overlay()]
        return f"<head><style>{style}</style></head><body>{''.join(body)}</body>"

    def _some(self, section: str, count: int) -> list[Meaning]:
        return self.rng.sample(sections()[section], count)

    def _new_series(self, noun: str) -> Series:
        self._series += 1
        return Series(noun, self._series)

    def _links(self, count: int, **more: Any) -> list[str]:
        chosen, self._unused = self._unused[:count], self._unused[count:]
        if chosen and self.rng.random() < 0.3:  # It will be on the page twice.
            self._unused.insert(self.rng.randrange(8), chosen[0])
        return [self.m.link(each, **more) for each in chosen]

    def _region(self, tag: str, look: str, *inner: str) -> str:
        return self.m.tag(tag if self.rng.random() < 0.65 else "div", look, *inner)

    def _header(self, bare: bool) -> str:
        rng, m = self.rng, self.m
        m.rank = _HEADER
        brand = "".join(rng.sample(_SYLLABLES, 2)).title()
        parts = [m.picture(Meaning("logo", (brand,), ("logo", "site logo", "brand logo")), "logo")]
        if not bare and rng.random() < 0.7:
            search = meaning("search")
            go = m.icon(search) if rng.random() < 0.4 else m.button(search, submit=True)
            parts.append(m.tag("form", "row", m.box(meaning("q"), bare=True), go))
        entry = [meaning(key) for key in ("login", "signup") if rng.random() < 0.6]
        tools = [rng.choice([m.link, m.link, m.button])(each) for each in entry]
        for each in rng.sample(sections()["account"][2:], 0 if bare else rng.randint(0, 5)):
            tools.append(rng.choice([m.link, m.icon, m.icon])(each))
        parts.append(m.tag("div", "row", *tools))
        links = self._links(0 if bare else rng.randint(3, 9), series=self._new_series("menu item"))
        navigation = self._region("nav", "", m.listed("row", links))
        return self._region("header", "band", m.tag("div", "row spread", *parts), navigation)

    def _menu(self, look: str) -> str:
        title = self.rng.choice(["Explore", "Resources", "More", "Quick links", "Discover", "Info"])
        owner = Meaning("heading", (title,))
        links = self._links(self.rng.randint(2, 6), owner=owner)
        return self.m.tag("div", look, self.m.text("h4", title), self.m.listed("column", links))

    def _blurb(self, about: Meaning) -> str:
        caption = self.rng.choice(about.captions).rstrip("?")
        return self.m.text("p", self.rng.choice(_BLURBS).format(caption, caption.lower()))

    def _hero(self) -> str:
        rng, m = self.rng, self.m
        about = [self._unused.pop() for _ in range(rng.randint(1, 3))]
        colours = rng.sample([*COLOURS, "", ""], len(about))
        buttons = [
            m.button(each, colour=colour) for each, colour in zip(about, colours, strict=True)
        ]
        title = m.text("h1", rng.choice(about[0].captions))
        return m.tag("section", "band", title, self._blurb(about[0]), m.tag("div", "row", *buttons))

    def _actions(self) -> list[_Action]:
        rng, m = self.rng, self.m
        meanings = self._some("item", rng.randint(1, 3))
        writers = rng.choices([m.button, m.link, m.icon], [3, 2, 1], k=3)
        return [
            _Action(write, each, rng.choice(each.captions))
            for write, each in zip(writers, meanings, strict=False)
        ]

    def _controls(self, actions: Sequence[_Action], owner: Meaning) -> str:
        controls = [each.write(each.meaning, caption=each.caption, owner=owner) for each in actions]
        return self.m.tag("div", "row", *controls)

    def _cards(self) -> str:
        rng, m = self.rng, self.m
        actions = self._actions()
        series = self._new_series("product")
        cards = []
        for thing in self._some("things", rng.randint(3, 12)):
            title = f"{''.join(rng.sample(_SYLLABLES, 2)).title()} {thing.captions[0]}"
            parts = [m.picture(thing), m.tag("h3", "", m.link(thing, title, series=series))]
            parts += [m.text("div", f"${rng.randint(5, 900)}.99"), self._controls(actions, thing)]
            cards.append(m.tag("div", "card column", *parts))
        tools = [m.box(meaning("sort")), m.tick(meaning("stock")), m.button(meaning("filter"))]
        return m.tag("div", "row", *rng.sample(tools, 3)) + m.tag("div", "row", *cards)

    def _stories(self) -> str:
        rng, m = self.rng, self.m
        actions = self._actions()[:2]
        series = self._new_series("story")
        rows = []
        for story in self._some("stories", rng.randint(3, 9)):
            parts = [m.tag("h2", "", m.link(story, story.captions[0], series=series))]
            parts += [m.text("div", f"{rng.randint(2, 23)} hours ago", "small")]
            rows.append(m.tag("article", "column", *parts, self._controls(actions, story)))
        return "".join(rows)

    def _table(self) -> str:
        m = self.m
        actions = self._actions()
        rows = [m.tag("tr", "", *(m.text("th", each) for each in ("Item", "Added", "")))]
        for thing in self._some("things", self.rng.randint(3, 10)):
            cells = [
                m.text("td", thing.captions[0]),
                m.text("td", f"{self.rng.randint(1, 28)} May"),
            ]
            rows.append(m.tag("tr", "", *cells, m.tag("td", "", self._controls(actions, thing))))
        tools = [
            m.button(meaning(key)) for key in self.rng.sample(["upload", "print", "filter"], 2)
        ]
        return m.tag("div", "row", *tools) + m.tag("table", "", *rows)

    def _article(self) -> str:
        m = self.m
        parts = []
        for story in self._some("stories", self.rng.randint(1, 3)):
            target = m.target("text", story, story.captions[0])
            parts.append(m.tag("h2", "", html.escape(target.caption), data_xid=target.xid))
            for thing in self._some("things", 2):
                link = m.link(thing, thing.captions[0].lower())
                parts += [m.tag("p", "", "Readers also asked about the ", link, " this week.")]
            parts.append(self._blurb(self.rng.choice(sections()["site"])))
        return m.tag("article", "", *parts)

    def _prose(self) -> str:
        """Text and minor links that share words with the page's controls, and mean none of them."""
        rng, m = self.rng, self.m
        every = [
            each
            for name in ("account", "site", "item", "other", "boxes")
            for each in sections()[name]
        ]
        parts = []
        for _ in range(rng.randint(2, 8)):
            about = rng.choice([rng.choice(m.targets).meaning, rng.choice(every)])
            word = rng.choice(rng.choice(about.names).split()).lower()
            caption = rng.choice(_ASIDES).format(word).capitalize()
            link = m.link(Meaning("story", (caption,)), caption)
            parts += [m.tag("p", "", "See ", link, " for more."), self._blurb(rng.choice(every))]
        return m.tag("div", "", *parts)

    def _pagination(self) -> str:
        m = self.m
        write = self.rng.choice([m.link, m.icon, m.button])
        numbers = [m.link(Meaning(f"page-{n}", (str(n),), (f"page {n}",))) for n in range(1, 5)]
        return m.tag("div", "row", write(meaning("previous")), *numbers, write(meaning("next")))

    def _pick(self, choices: str) -> list[Meaning]:
        """The meanings of these keys. `a/b` is either one, and `a?` is left out half the time."""
        kept = [c for c in choices.split() if not c.endswith("?") or self.rng.random() < 0.5]
        return [meaning(self.rng.choice(each.rstrip("?").split("/"))) for each in kept]

    def _form(self) -> str:
        rng, m = self.rng, self.m
        # In this section of the lexicon, the three lists hold a form's boxes, ticks and button.
        purpose, (boxes,), ticks, (button,) = rng.choice(sections()["forms"])
        outer_rank = m.rank
        m.rank = max(outer_rank, _FORM)
        series = self._new_series("box")
        chosen = self._pick(boxes)
        parts = [m.text(rng.choice(["h1", "h2", "div"]), rng.choice(meaning(purpose).captions))]
        blurb = self._blurb(rng.choice([meaning(purpose), *chosen]))
        if rng.random() < 0.5:
            parts.append(blurb)
        if purpose in ("login", "signup") and rng.random() < 0.5:
            parts += [m.button(each) for each in self._pick("google apple?")]
        for each in chosen:
            parts.append(m.box(each, series=None if "select" in each.key else series))
            if each.key == "password:password" and rng.random() < 0.3:
                parts.append(m.tag("div", "small", m.link(meaning("show"))))
            if rng.random() < 0.08:
                parts.append(m.tag("div", "small", self._blurb(each)))
        series = self._new_series("option")
        for each in self._pick(" ".join(f"{tick}?" for tick in ticks)):
            one_of = each.key in ("express", "standard", "paypal", "card")
            parts.append(m.tick(each, "radio" if one_of else "checkbox", series=series))
        colour = m.colour if rng.random() < 0.85 else ""
        parts.append(m.button(self._pick(button)[0], colour=colour, submit=True))
        extras = {"login": "forgot signup?", "signup": "login? terms? privacy?"}
        for each in self._pick(extras.get(purpose, "cancel? help?")):
            m.rank -= 1  # Below the form's own button.
            lead = rng.choice(["", "", "Or else: ", "See also "])
            parts.append(m.tag("div", "small", lead, rng.choice([m.link, m.link, m.button])(each)))
            m.rank += 1
        m.rank = outer_rank
        return m.tag("form" if rng.random() < 0.8 else "div", "form column", *parts)

    def _footer(self, bare: bool) -> str:
        rng, m = self.rng, self.m
        m.rank = _FOOTER
        parts = [self._menu("column") for _ in range(0 if bare else rng.randint(0, 4))]
        if not bare and rng.random() < 0.25:
            boxes = m.box(meaning("email"), bare=True), m.button(meaning("subscribe"), submit=True)
            parts.append(m.tag("form", "column", m.text("h4", "Stay in touch"), *boxes))
        write = rng.choice([m.icon, m.icon, m.link])
        social = [write(each) for each in self._some("social", 0 if bare else rng.randint(0, 5))]
        legal = [m.link(each) for each in self._some("legal", rng.randint(1, 6))]
        legal += [m.link(each) for each in self._pick("login? signup?") if rng.random() < 0.3]
        rows = (
            m.tag("div", "columns", *parts),
            m.listed("row", social),
            m.listed("row small", legal),
        )
        return self._region("footer", "band column", *rows)

    def _overlay(self) -> str:
        rng, m = self.rng, self.m
        m.rank = _DIALOG
        draw = rng.random()
        if draw < 0.12:
            inside = m.icon(meaning("close")), self._form()
            dialog = m.tag("div", "dialog", *inside, role=rng.choice(["dialog", ""]))
            return m.tag("div", "backdrop") + dialog
        if draw < 0.27:
            buttons = [m.button(meaning("accept"), colour=rng.choice(list(COLOURS)))]
            buttons += [m.button(each) for each in self._pick("reject?")]
            buttons += [m.icon(each) for each in self._pick("close?")]
            return m.tag("div", "banner band row", m.text("p", "This site uses cookies."), *buttons)
        return ""
