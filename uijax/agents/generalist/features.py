"""An episode's present step as the network's inputs, with what has been done so far.

`networks/generalist_inputs.py` declares the fields that are written here, and says what each means.
"""

from __future__ import annotations

import functools
import math
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, cast

import numpy as np

from uijax.agents.common.sentences import SentenceEncoder
from uijax.agents.generalist import node_fields
from uijax.agents.generalist.embeddings import WordEmbeddings
from uijax.agents.generalist.history import History
from uijax.agents.generalist.instruction import MAX_TOKENS, Instruction, Matches
from uijax.agents.generalist.meanings import Meanings
from uijax.agents.generalist.memory import Memory
from uijax.agents.generalist.nodes import MAX_ELEMENTS, PAGE_ROW, Node, PageNodes
from uijax.environments.safety import asking, layout, naming
from uijax.environments.types import (
    Action,
    ActionType,
    Episode,
    Fields,
    Observation,
    Place,
    State,
)
from uijax.networks.generalist_inputs import (
    CONTEXT,
    FIRST_HASHED_TAG,
    FULL_MATCH,
    GROUPS,
    MATCHES,
    NODE_EMBEDDINGS,
    NODE_FEATURES,
    PAGE_TAG,
    TAG_ROWS,
    TAGS,
    TOKEN_FEATURES,
    Inputs,
    MemoryInputs,
    SentenceInputs,
    quantised,
    specs,
)

Arrays = dict[str, np.ndarray]

# A step is padded to the least of these numbers of nodes and of tokens that hold it.
NODE_SIZES = (12, 20, 32, 48, 64)
TOKEN_SIZES = (16, 28, 48, 88, MAX_TOKENS)
MAX_ROWS, MAX_SEARCHING_ROWS = NODE_SIZES[-2:]  # The second leaves room for the navigation.

_MAX_NAMED_ROWS = 16  # The most nodes that are kept because the instruction names their record.
_LONG_LIST = 6  # Named records are sought in lists of at least this many.
_RECORDS_READ = 100  # Of each list on a page that is too long to read.
_GROUP_MODULUS = 32749  # The largest prime in int16.

_NAME_AND_MARKUP_MATCHES = (
    "name_words",
    "name_phrase",
    "name_similarity",
    "markup_words",
    "markup_similarity",
)


class Sizes(NamedTuple):
    """The numbers of nodes and of tokens of a padded step."""

    nodes: int
    tokens: int


SMALLEST_SIZES = Sizes(NODE_SIZES[0], TOKEN_SIZES[0])
COMMON_SIZES = Sizes(MAX_ROWS, 48)  # If steps are padded at least to these, few shapes compile.


class StepFeatures(NamedTuple):
    """The features of a whole page, before it is pruned and padded.

    The arrays are those of `Inputs` by the same names, but not yet in its compact dtypes, and with
    matches from 0 to 1. Those of nodes have a row for the page, and then one for each node.
    """

    page: PageNodes
    fingerprint: int  # Equal for steps that look the same.
    named_rows: Sequence[int]  # Of the nodes of the records that the instruction names.
    tags: np.ndarray
    node_features: np.ndarray
    names: np.ndarray
    boxes: np.ndarray
    groups: np.ndarray
    matches: np.ndarray
    token_features: np.ndarray
    context: np.ndarray
    # The arrays of `MemoryInputs` and `SentenceInputs`, if it has those.
    node_extras: Arrays
    other_extras: Arrays


class _NodeStrings:
    """The distinct strings of a page's nodes, each read and matched with the instruction once.

    Attributes:
        name, markup, value, before, after, heading: For each node, the index [N] of that string.
        matches: Of each string with each token.
        vectors: The embedding of each string.
        numbers, last_numbers: As in `Text`, of each string.
    """

    def __init__(
        self, nodes: Sequence[Node], instruction: Instruction, embeddings: WordEmbeddings
    ) -> None:
        # Strings are numbered node by node. Another order would round their cosines differently.
        indices = {"": 0}
        for node in nodes:
            for string in (
                node.name,
                node.markup,
                node.value,
                node.before,
                node.after,
                node.heading,
            ):
                if string not in indices:
                    indices[string] = len(indices)
        self.name = np.array([indices[node.name] for node in nodes], int)
        self.markup = np.array([indices[node.markup] for node in nodes], int)
        self.value = np.array([indices[node.value] for node in nodes], int)
        self.before = np.array([indices[node.before] for node in nodes], int)
        self.after = np.array([indices[node.after] for node in nodes], int)
        self.heading = np.array([indices[node.heading] for node in nodes], int)
        texts = [embeddings.text(string) for string in indices]
        self.matches: Matches = instruction.match(list(indices), texts)
        self.vectors = np.array([text.mean for text in texts])
        self.numbers = np.array([text.number for text in texts])
        self.last_numbers = np.array([text.last_number for text in texts])

    def node_numbers(self) -> np.ndarray:
        """The number [N] in each node's value, or else in its name, or NaN."""
        of_value = self.numbers[self.value]
        return np.where(np.isnan(of_value), self.numbers[self.name], of_value)


class Featurizer:
    """Featurises the steps of one episode as it grows. It must be given every step.

    The first arguments are those of `Instruction`. With `searches` it also gives `MemoryInputs`,
    and with an `encoder` `SentenceInputs`.
    """

    def __init__(
        self,
        embeddings: WordEmbeddings,
        prose: str,
        fields: Fields,
        places: Sequence[Place] | None = None,
        searches: bool = False,
        encoder: SentenceEncoder | None = None,
    ) -> None:
        self.searches = searches
        self.instruction = Instruction(prose, fields, embeddings, places)
        self._embeddings = embeddings
        self._history = History(self.instruction)
        self._memory = Memory(len(self.instruction.tokens)) if searches else None
        self._meanings = Meanings(self.instruction, encoder) if encoder else None
        self._latest: StepFeatures | None = None
        self._actions_seen = 0

    def __call__(self, episode: Episode) -> StepFeatures:
        """The features of the episode's latest step. To ask again for one step costs nothing."""
        if self._latest and self._actions_seen == len(episode.actions):
            return self._latest
        if self._latest and episode.actions:
            was_refused = bool(episode.observation.error)
            latest = self._latest
            self._history.record(episode.actions[-1], latest.page, latest.matches, was_refused)
        self._latest = self._featurize(episode)
        self._actions_seen = len(episode.actions)
        return self._latest

    def intend(self, clause: Sequence[bool] | np.ndarray) -> None:
        """Takes the tokens that the coming action is meant to serve, or none to keep the last."""
        if len(clause):
            self._history.clause = np.array(clause[: len(self.instruction.tokens)])

    def inputs(self, step: StepFeatures, rows: np.ndarray, least: Sizes = SMALLEST_SIZES) -> Inputs:
        """The network's input for some rows of a step, padded at least to these sizes."""
        node_features = step.node_features[rows]
        unpadded = Inputs(
            tags=step.tags[rows],
            node_features=node_features,
            names=step.names[rows],
            boxes=step.boxes[rows],
            groups=step.groups[rows] % _GROUP_MODULUS,
            takes_text=NODE_FEATURES.get(node_features, "takes_text"),
            matches=step.matches[rows] * FULL_MATCH,
            words=quantised(self.instruction.vectors),
            segments=self.instruction.segments + 1,
            token_features=step.token_features,
            context=step.context,
        )
        sizes = _padded_sizes(
            max(len(rows), least.nodes), max(len(self.instruction.tokens), least.tokens)
        )
        extras = {name: array[rows] for name, array in step.node_extras.items()}
        return _padded(
            {**unpadded, **extras, **step.other_extras}, sizes, self.searches, bool(self._meanings)
        )

    def _featurize(self, episode: Episode) -> StepFeatures:
        observation = episode.observation
        page, named_rows = _read_page(observation, self.searches)
        nodes = page.nodes
        elements = [node.element for node in nodes]
        previous = self._latest.page.nodes if self._latest else nodes
        strings = _NodeStrings(nodes, self.instruction, self._embeddings)
        corners, sizes = node_fields.corners_and_sizes(elements)

        node_features = NODE_FEATURES.pack(
            (len(nodes),),
            np.float64,
            **node_fields.own_features(nodes),
            **self._history.node_features(nodes, previous),
            **node_fields.state_features(elements),
            **node_fields.place_features(corners, sizes, observation),
            **node_fields.extreme_features(nodes, strings.node_numbers()),
            name_share_in_instruction=strings.matches.share_in_instruction[strings.name],
            name_is_whole_value=strings.matches.is_whole_value[strings.name],
            name_is_verbatim=strings.matches.is_verbatim[strings.name],
        )
        matches = self._matches(nodes, strings)
        tags = TAGS.pack(
            (len(nodes),),
            int,
            role=[_hashed_tag(e.role) for e in elements],
            tag=[_hashed_tag(f"<{e.tag}") for e in elements],
        )
        groups = GROUPS.pack(
            (len(nodes),),
            np.int64,
            unit=[hash(node.unit) for node in nodes],
            section=[hash(node.section) for node in nodes],
            series=[node.series for node in nodes],
        )
        vectors = quantised(strings.vectors)
        names = _node_embeddings(
            name=vectors[strings.name],
            markup=vectors[strings.markup],
            before=vectors[strings.before],
        )
        last_names = [self._embeddings.text(name).mean for name in self._history.last_names]
        names_of_page = _node_embeddings(*quantised(np.array(last_names)))
        boxes = np.concatenate([corners, corners + sizes], 1)
        box_of_page = np.tile(observation.cursor or (0, 0), 2)
        fingerprint = _fingerprint(nodes)
        node_extras: Arrays = {}
        other_extras: Arrays = {}
        if self._memory:
            target = self._history.last_target
            recalled = self._memory.see(
                observation, nodes, fingerprint, target, node_features, matches
            )
            node_extras["node_memory"] = _with_page_row(recalled.nodes)
            other_extras |= {"token_memory": recalled.tokens, "episode_memory": recalled.episode}
        if self._meanings:
            node_extras |= self._meanings.of_nodes(nodes)
            other_extras["token_sentences"] = self._meanings.token_sentences
        return StepFeatures(
            page=page,
            fingerprint=fingerprint,
            node_extras=node_extras,
            other_extras=other_extras,
            named_rows=named_rows,
            tags=_with_page_row(tags, PAGE_TAG),
            node_features=_with_page_row(node_features),
            names=_with_page_row(names, names_of_page),
            boxes=_with_page_row(boxes, box_of_page),
            groups=_with_page_row(groups),
            matches=_with_page_row(matches),
            token_features=self._token_features(node_features, matches),
            context=_context(episode, node_features, len(previous)),
        )

    def _matches(self, nodes: Sequence[Node], strings: _NodeStrings) -> np.ndarray:
        """`MATCHES` of each node with each token: [N, W, width]."""
        words = strings.matches.words
        phrase = strings.matches.phrase
        similarity = strings.matches.similarity
        name_words = words[strings.name]
        name_phrase = phrase[strings.name]
        units = [node.unit for node in nodes]
        token_numbers = self.instruction.numbers
        numbers = strings.node_numbers()[:, None]
        last_numbers = strings.last_numbers[strings.name, None]
        # A node that is alone in its series gets a place that no instruction asks for.
        places = np.array([node.rank + 1 if node.series_size > 1 else -9 for node in nodes])
        matches = MATCHES.pack(
            name_words.shape,
            np.float32,
            name_words=name_words,
            name_phrase=name_phrase,
            name_similarity=similarity[strings.name],
            markup_words=words[strings.markup],
            markup_similarity=similarity[strings.markup],
            value_phrase=phrase[strings.value],
            before_words=words[strings.before],
            before_similarity=similarity[strings.before],
            after_phrase=phrase[strings.after],
            unit_phrase=node_fields.any_within(name_phrase, units),
            unit_words=node_fields.any_within(name_words, units),
            section_phrase=node_fields.any_within(name_phrase, [node.section for node in nodes]),
            option_phrase=self._option_phrases(nodes),
            number_at_most=numbers <= token_numbers,
            number_at_least=numbers >= token_numbers,
            rank_equals=places[:, None] == token_numbers,
            heading_words=words[strings.heading],
            value_words=words[strings.value],
            last_number_at_most=last_numbers <= token_numbers,
            last_number_at_least=last_numbers >= token_numbers,
        )
        if not self.instruction.data:
            return matches
        # The words of a value are no command, so they match no button that is not all of it.
        is_button = np.array([layout.is_button(node.element) for node in nodes], bool)
        for value in self.instruction.data:
            is_partial = is_button & (name_phrase[:, value].min(1) < 1)
            for name in _NAME_AND_MARKUP_MATCHES:
                MATCHES.get(matches, name)[is_partial, value.start : value.stop] = 0
        return matches

    def _option_phrases(self, nodes: Sequence[Node]) -> np.ndarray:
        """Whether each token is part of a phrase that spells out an option of each node: [N, W]."""
        found = np.zeros((len(nodes), len(self.instruction.tokens)), bool)
        for n, node in enumerate(nodes):
            if not node.element.choices:
                continue
            for option in node.element.choices.split("\n"):
                if phrase := self.instruction.phrase(self._embeddings.text(option).joined):
                    found[n] |= phrase.tokens
        return found

    def _token_features(self, node_features: np.ndarray, matches: np.ndarray) -> np.ndarray:
        """`TOKEN_FEATURES`: [W, width]."""
        is_control = NODE_FEATURES.get(node_features, "is_control") > 0
        is_ticked = NODE_FEATURES.select(node_features, "checked_state", "checked_flag").any(-1)
        name_phrase = MATCHES.get(matches, "name_phrase")
        return TOKEN_FEATURES.pack(
            (len(self.instruction.tokens),),
            np.float64,
            **self.instruction.features,
            **self._history.token_features(),
            names_control=name_phrase[is_control].max(0, initial=0),
            names_node=name_phrase.max(0, initial=0),
            names_ticked_node=name_phrase[is_ticked].max(0, initial=0),
            is_entered=MATCHES.get(matches, "value_phrase").max(0, initial=0),
        )


def blank(searches: bool = False, sentences: bool = False) -> Inputs:
    """The network's input for no page and no instruction."""
    return _padded({}, SMALLEST_SIZES, searches, sentences)


def _read_page(observation: Observation, searches: bool) -> tuple[PageNodes, list[int]]:
    """The page, and on a user's site the rows of the nodes of the records that are named.

    A page that is too long to read loses other records from the ends of its lists.
    """
    if not observation.brief:
        return PageNodes(observation.elements, searches), []
    tree = layout.of(observation)
    named = naming.named_rows(tree, asking.of(observation), _LONG_LIST)
    elements = observation.elements
    if len(elements) > MAX_ELEMENTS:
        dropped: set[int] = set()
        for records in tree.long_lists(_RECORDS_READ):
            for record in records[_RECORDS_READ:]:
                if record not in named:
                    dropped.update(e.ref for e in tree.within(record))
        elements = tuple(e for e in elements if e.ref not in dropped)
    page = PageNodes(elements, searches)
    leaves = (e for record in named for e in tree.within(record) if e.leaf)
    rows = dict.fromkeys(row for leaf in leaves for row in page.rows_of(leaf.ref))
    return page, list(rows)[:_MAX_NAMED_ROWS]


def _fingerprint(nodes: Sequence[Node]) -> int:
    """It ignores what is in view or covered, so that scrolling does not make a new page."""
    lasting = ~int(State.IN_VIEW | State.COVERED)
    looks = ((n.name, n.value, n.element.checked, n.element.states & lasting) for n in nodes)
    return hash(tuple(looks))


def _context(episode: Episode, node_features: np.ndarray, previous_count: int) -> np.ndarray:
    """`CONTEXT`: [width]."""
    observation = episode.observation
    last_action = episode.actions[-1] if episode.actions else Action(ActionType.INVALID)
    last_type = min(last_action.type, ActionType.INVALID)
    count = len(node_features)
    is_new = NODE_FEATURES.get(node_features, "is_new")
    screen_width, _ = observation.size
    return CONTEXT.pack(
        (),
        np.float32,
        last_action_type=np.arange(ActionType.INVALID + 1) == last_type,
        has_error=bool(observation.error),
        is_first_step=not episode.actions,
        log_steps=math.log1p(len(episode.actions)) / 2,
        button_down=observation.button_down,
        new_share=is_new.sum() / max(count, 1),
        covered_share=NODE_FEATURES.get(node_features, "covered").sum() / max(count, 1),
        any_new=is_new.any(),
        any_changed=NODE_FEATURES.get(node_features, "has_changed").any(),
        has_shrunk=count < previous_count,
        log_nodes=math.log1p(count) / 4,
        log_screen_width=math.log(screen_width) - 6,
        last_action_had_key=bool(last_action.key),
    )


def _node_embeddings(name: np.ndarray, markup: np.ndarray, before: np.ndarray) -> np.ndarray:
    """`NODE_EMBEDDINGS`, of whole embeddings. A narrower field takes the first components."""
    whole = {"name": name, "markup": markup, "before": before}
    cut = {key: each[..., : NODE_EMBEDDINGS.fields[key].width] for key, each in whole.items()}
    return NODE_EMBEDDINGS.pack(name.shape[:-1], np.int8, **cut)


def _with_page_row(of_nodes: np.ndarray, of_page: Any = 0) -> np.ndarray:
    rows = np.empty((1 + len(of_nodes), *of_nodes.shape[1:]), of_nodes.dtype)
    rows[PAGE_ROW] = of_page
    rows[1:] = of_nodes
    return rows


def _padded_sizes(nodes: int, tokens: int) -> Sizes:
    """A long instruction is padded to more nodes too, so that there are fewer shapes to compile."""
    level = next(i for i, size in enumerate(TOKEN_SIZES) if size >= tokens)
    nodes = max(nodes, NODE_SIZES[max(level - 1, 0)])
    return Sizes(next(size for size in NODE_SIZES if size >= nodes), TOKEN_SIZES[level])


def _padded(arrays: Mapping[str, Any], sizes: Sizes, searches: bool, sentences: bool) -> Inputs:
    """The arrays in the dtypes of `Inputs`, padded with zeros. A missing one is all zeros."""
    padded: Arrays = {}
    wanted = specs(Inputs) | (specs(MemoryInputs) if searches else {})
    for name, spec in (wanted | (specs(SentenceInputs) if sentences else {})).items():
        padded[name] = np.zeros(spec.sized({"N": sizes.nodes, "W": sizes.tokens}), spec.dtype)
        if name in arrays:
            padded[name][tuple(map(slice, arrays[name].shape))] = arrays[name]
    return cast(Inputs, padded)


@functools.lru_cache(1024)
def _hashed_tag(name: str) -> int:
    return FIRST_HASHED_TAG + zlib.crc32(name.encode()) % (TAG_ROWS - FIRST_HASHED_TAG)
