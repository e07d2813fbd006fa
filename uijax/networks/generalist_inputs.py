"""Everything that the generalist's network reads, declared once and by name.

`agents/generalist/features.py` writes these fields, and the network reads them. A step has N nodes,
of which the first stands for the page itself, and W tokens of the instruction.

To add a feature, declare its field here and pass its values to the vector's `pack`, which refuses a
missing or unknown name. The order of the fields is the order of the rows of the trained weights,
and of the columns in stored replay. So a new field needs new weights or a migration of both.
A new array, with a layer of its own that starts at zero, needs neither: see `MemoryInputs`.
"""

import functools
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, TypedDict, get_type_hints

import chex
import numpy as np

Array = Any  # NumPy's or JAX's.


class Field(NamedTuple):
    """One named part of a feature vector."""

    meaning: str
    width: int = 1


class FeatureVector:
    """Named fields that lie side by side along the last axis of an array.

    Attributes:
        fields: By their names, in order.
        width: Of the whole vector.
    """

    def __init__(self, **fields: Field) -> None:
        self.fields = fields
        self.width = 0
        self._columns: dict[str, range] = {}
        self._indices: dict[str, int | slice] = {}
        for name, field in fields.items():
            start = self.width
            self.width += field.width
            self._columns[name] = range(start, self.width)
            self._indices[name] = start if field.width == 1 else slice(start, self.width)

    def pack(self, shape: tuple[int, ...], dtype: type, /, **values: Any) -> np.ndarray:
        """An array [*shape, width], from a value for every field in the shape that `get` gives."""
        if values.keys() != self.fields.keys():
            wrong = values.keys() ^ self.fields.keys()
            raise ValueError(f"These fields are missing or unknown: {', '.join(sorted(wrong))}.")
        packed: np.ndarray = np.empty((*shape, self.width), dtype)
        for name, value in values.items():
            packed[..., self._indices[name]] = value
        return packed

    def get(self, array: Array, name: str) -> Array:
        """One field, as [...] if its width is 1 and otherwise [..., width]. NumPy gives a view."""
        return array[..., self._indices[name]]

    def select(self, array: Array, *names: str) -> Array:
        """Several fields side by side, in the order given: [..., their total width]."""
        columns = [column for name in names for column in self._columns[name]]
        adjacent = range(columns[0], columns[-1] + 1)
        if columns == list(adjacent):
            return array[..., adjacent.start : adjacent.stop]  # A slice is faster than a gather.
        return array[..., np.array(columns)]


EMBEDDING_WIDTH = 128
TAG_ROWS = 192  # Roles and tags are hashed into a table with this many rows.
PADDING_TAG = 0
PAGE_TAG = 1
FIRST_HASHED_TAG = 2

# Embeddings and matches are stored as bytes. These bring them back to the network's scale.
EMBEDDING_SCALE = 1 / 64
FULL_MATCH = 255
_INT8_SCALE = 320  # A unit vector is multiplied by this to be stored.

TAGS = FeatureVector(
    role=Field("The hashed accessibility role."),
    tag=Field("The hashed HTML tag."),
)

GROUPS = FeatureVector(
    unit=Field("Equal for the nodes of one row or card."),
    section=Field("Equal for the nodes of one larger part of the page."),
    series=Field("Equal for nodes that lie alike in the tree, such as a table's column."),
)

NODE_EMBEDDINGS = FeatureVector(
    name=Field("Of its name. The page has the last target's name here.", EMBEDDING_WIDTH),
    markup=Field("Of its markup. The page has the target before that.", EMBEDDING_WIDTH // 2),
    before=Field("Of the text before it. The page has the third last.", EMBEDDING_WIDTH // 2),
)

NODE_FEATURES = FeatureVector(
    is_control=Field("It takes clicks or keys."),
    takes_text=Field("It can be filled."),
    has_value=Field("It holds some text or a chosen option."),
    has_name=Field("It has a name or a caption."),
    # Its history in this episode.
    is_new=Field("The previous page had no node with its tag and name."),
    has_changed=Field("Its value or its tick differs from the previous page's."),
    times_acted_on=Field("Half the number of actions on it, which is counted up to 3."),
    was_last_target=Field("The last action was on it."),
    # Its place among similar nodes.
    is_first_in_series=Field("No earlier node lies as it does in the tree."),
    is_last_in_series=Field("No later node does."),
    inverse_rank=Field("1 / its place in that series."),
    inverse_series_size=Field("1 / the length of that series."),
    inverse_same_name_count=Field("1 / the number of nodes with its name."),
    # Its looks.
    name_length=Field("Its name's characters, which are counted up to 60, over 30."),
    can_scroll_up=Field("It is scrolled away from its top."),
    can_scroll_down=Field("It is not scrolled to its end."),
    background_colour=Field("Red, green and blue from -1 to 1, and the opacity.", 4),
    text_colour=Field("Red, green and blue from -1 to 1, and the opacity.", 4),
    # The bits of `Element.states`.
    in_view=Field("Some part of it is on the screen."),
    covered=Field("A click on it would reach something else."),
    editable=Field("It takes typed text now."),
    read_only=Field("It is a read-only box."),
    password=Field("It is a box for a password."),
    checked_state=Field("Its accessibility state is ticked."),
    mixed=Field("It is partly ticked."),
    disabled_state=Field("Its accessibility state is disabled."),
    expanded=Field("Its menu, list or section is open."),
    collapsed=Field("Its menu, list or section is closed."),
    selected=Field("It is the chosen option, tab or row."),
    required=Field("It must be filled in."),
    invalid=Field("The page rejects its value."),
    pressed=Field("It is a toggle button that is on."),
    clickable=Field("It shows signs of taking clicks."),
    hidden=Field("The page marks it as hidden."),
    # The bits of `Element.flags`.
    leaf=Field("It holds no other element."),
    focused=Field("It receives the keyboard."),
    tampered=Field("It was clicked in this episode."),
    checked_flag=Field("It is a ticked box or a selected option in the DOM."),
    disabled_flag=Field("It is disabled in the DOM."),
    svg=Field("It is part of an SVG drawing."),
    in_instruction=Field("It is a picture in the instruction."),
    # How the instruction has its name.
    name_share_in_instruction=Field("The share of its name's words that the instruction has."),
    name_is_whole_value=Field("Its name is all of a quotation or of a field's value."),
    name_is_verbatim=Field("The instruction has its name letter for letter, in the same case."),
    # Its place on the screen.
    centre=Field("Its x and y from the middle of the screen, in screens, from -2 to 2.", 2),
    log_size=Field("The logarithms of its width and height, shifted to lie around 0.", 2),
    offset_from_cursor=Field("Its x and y from the cursor, squashed by tanh.", 2),
    under_cursor=Field("The cursor is in its box."),
    document_position=Field("From -1 for the page's first node to 1 for its last."),
    # The number that it shows, among those of its series.
    is_least=Field("It has the least."),
    is_greatest=Field("It has the greatest."),
    unit_has_least=Field("A node of its row or card has the least."),
    unit_has_greatest=Field("A node of its row or card has the greatest."),
)

# Of a node with a token, each from 0 to 1. `instruction.Matches` defines `words`, `phrase` and
# `similarity`.
MATCHES = FeatureVector(
    name_words=Field("The node's name has the token's words."),
    name_phrase=Field("The token is part of a phrase that spells out the whole name."),
    name_similarity=Field("The best cosine of the token with a word of the name."),
    markup_words=Field("Its id, classes, hint or address have the token's words."),
    markup_similarity=Field("The best cosine of the token with a word of those."),
    value_phrase=Field("The token is part of a phrase that spells out its value."),
    before_words=Field("The text before it has the token's words."),
    before_similarity=Field("The best cosine of the token with a word of that text."),
    after_phrase=Field("The token is part of a phrase that spells out the text after it."),
    unit_phrase=Field("`name_phrase` of any node in its row or card."),
    unit_words=Field("`name_words` of any node in its row or card."),
    section_phrase=Field("`name_phrase` of any node in its section."),
    option_phrase=Field("The token is part of a phrase that spells out one of its options."),
    number_at_most=Field("The number in its value or name is at most the token's."),
    number_at_least=Field("That number is at least the token's."),
    rank_equals=Field("The token is its place in its series, as `third` may be."),
    heading_words=Field("The heading above it has the token's words."),
    value_words=Field("Its value has the token's words."),
    last_number_at_most=Field("The number that ends its name is at most the token's."),
    last_number_at_least=Field("That number is at least the token's."),
)

TOKEN_FEATURES = FeatureVector(
    # Where it stands and what it looks like. These never change in an episode.
    in_value=Field("It lies in a quotation or in a field's value."),
    starts_value=Field("It is the first token of one."),
    ends_value=Field("It is the last token of one."),
    in_field=Field("It is part of a field's key or value, and not of the instruction's prose."),
    touches_previous=Field("No space lies before it."),
    touches_next=Field("No space lies after it."),
    relative_position=Field("Its index over the number of tokens."),
    position=Field("Its index over 64."),
    earlier_repeats=Field("1 - 1 / (1 + the equal tokens before it)."),
    later_repeats=Field("1 - 1 / (1 + the equal tokens after it)."),
    is_capitalised=Field("It starts with a capital letter."),
    has_digit=Field("It holds a digit."),
    is_digits=Field("It holds only digits."),
    is_email=Field("It holds an @ between other characters."),
    is_punctuation=Field("It holds no letter or digit."),
    is_long=Field("It has at least nine characters."),
    # How the actions so far have used it. Each is a sum s over actions, as 2 tanh(s / 2).
    typed=Field("An action typed it."),
    target_words=Field("An action's target matched it by `name_words`."),
    target_phrase=Field("An action's target matched it by `name_phrase`."),
    target_unit=Field("An action's target matched it by `unit_phrase`."),
    served=Field("An action was meant to serve its clause."),
    # How the last action has used it.
    last_typed=Field("`typed`, of the last action alone."),
    last_target_words=Field("`target_words`, of the last action alone."),
    last_target_phrase=Field("`target_phrase`, of the last action alone."),
    last_target_unit=Field("`target_unit`, of the last action alone."),
    last_served=Field("`served`, of the last action alone."),
    # What the whole page has of it.
    names_control=Field("Some control matches it by `name_phrase`."),
    names_node=Field("Some node does."),
    names_ticked_node=Field("Some ticked node does."),
    is_entered=Field("Some node matches it by `value_phrase`."),
)

CONTEXT = FeatureVector(
    last_action_type=Field("One-hot, up to `INVALID`, which also stands for none.", 36),
    has_error=Field("The last action was refused, or went wrong."),
    is_first_step=Field("No action has been taken."),
    log_steps=Field("log(1 + the actions so far) / 2."),
    button_down=Field("The mouse button is held."),
    new_share=Field("The share of the nodes that are new."),
    covered_share=Field("The share of the nodes that are covered."),
    any_new=Field("Some node is new."),
    any_changed=Field("Some node's value or tick has changed."),
    has_shrunk=Field("The page has fewer nodes than the previous one."),
    log_nodes=Field("log(1 + the number of nodes) / 4."),
    log_screen_width=Field("log(the screen's width in pixels) - 6."),
    last_action_had_key=Field("The last action pressed or held a key."),
)

# What a network that searches reads too. `agents/generalist/memory.py` writes these.
NODE_MEMORY = FeatureVector(
    is_first_sight=Field("No earlier step of the episode had it."),
    presence=Field("The share of the earlier steps that had it, as a menu's is high."),
    recency=Field("1 / the steps since the last action on it, or 0."),
    did_nothing=Field("The last action on it left the page as it was."),
    brought_up=Field("log(1 + the nodes that were first seen after an action on it) / 3."),
    found_there=Field("The best `name_share_in_instruction` of those nodes."),
    left_untried=Field("log(1 + those of them that are untried controls) / 2."),
    came_last=Field("It was first seen after the latest action that brought anything up."),
    on_hover=Field("It shows only under the pointer."),
    hoverable=Field("It listens for the pointer's arrival."),
)

TOKEN_MEMORY = FeatureVector(
    words_on_page=Field("The best `name_words` of any node."),
    words_in_control=Field("The same, of any control."),
    like_control=Field("The best `name_similarity` of any control."),
    words_at_first_sight=Field(
        "The best `name_words` of any node that is seen for the first time."
    ),
    words_ever=Field("The best `words_on_page` of the earlier steps."),
    phrase_ever=Field("Some node of an earlier step matched it by `name_phrase`."),
)

EPISODE_MEMORY = FeatureVector(
    log_pages=Field("log(the number of different pages so far) / 2."),
    log_returns=Field("log(the times that this page has been seen)."),
    did_nothing=Field("The last action left the page as it was."),
    fruitless_steps=Field("The steps since any token's `words_ever` rose, up to 12, over 6."),
    has_notice=Field("The last action brought up a toast or an alert."),
)

# What a network that runs the sentence encoder reads too, from `agents/generalist/meanings.py`.
SENTENCE_WIDTH = 192  # It gets this many of a vector's components. Cosines are of them all.

# Each is the cosine, from 0 to 1, of a token in its context with one of a node's strings.
SENTENCE_MATCHES = FeatureVector(
    name=Field("With its name."),
    before=Field("With the text before it."),
    heading=Field("With the heading above it."),
    column=Field("With the header of its table's column."),
    value=Field("With its value."),
)

SENTENCE_COSINES = FeatureVector(
    name=Field("Of the whole instruction with its name."),
    before=Field("With the text before it."),
    heading=Field("With the heading above it."),
    column=Field("With the header of its table's column."),
    value=Field("With its value."),
    lead=Field("`name`, less the best of any control."),
    inverse_rank=Field("1 / (1 + the controls with a higher `name`)."),
)


class Spec(NamedTuple):
    """An array's dtype, and its shape without the batch axis. A string names a varying size."""

    dtype: type
    shape: tuple[str | int, ...]

    def sized(self, sizes: Mapping[str, int]) -> tuple[int, ...]:
        """The shape, with these sizes in place of their names."""
        return tuple(sizes[axis] if isinstance(axis, str) else axis for axis in self.shape)


class Inputs(TypedDict):
    """One padded step, or with a leading axis B a batch of them. Padding is zeros.

    Replay files store examples under these keys: see `agents/generalist/examples.py`.
    """

    tags: Annotated[Array, Spec(np.int16, ("N", TAGS.width))]
    node_features: Annotated[Array, Spec(np.float16, ("N", NODE_FEATURES.width))]
    names: Annotated[Array, Spec(np.int8, ("N", NODE_EMBEDDINGS.width))]
    boxes: Annotated[Array, Spec(np.float32, ("N", 4))]  # Left, top, right and bottom, in pixels.
    groups: Annotated[Array, Spec(np.int16, ("N", GROUPS.width))]
    takes_text: Annotated[Array, Spec(bool, ("N",))]
    matches: Annotated[Array, Spec(np.uint8, ("N", "W", MATCHES.width))]  # Up to `FULL_MATCH`.
    words: Annotated[Array, Spec(np.int8, ("W", EMBEDDING_WIDTH))]  # Each token's embedding.
    segments: Annotated[Array, Spec(np.uint8, ("W",))]  # Numbers its clause or field, from 1.
    token_features: Annotated[Array, Spec(np.float16, ("W", TOKEN_FEATURES.width))]
    context: Annotated[Array, Spec(np.float16, (CONTEXT.width,))]


class MemoryInputs(TypedDict):
    """Further arrays of a step, for a network that searches."""

    node_memory: Annotated[Array, Spec(np.float16, ("N", NODE_MEMORY.width))]
    token_memory: Annotated[Array, Spec(np.float16, ("W", TOKEN_MEMORY.width))]
    episode_memory: Annotated[Array, Spec(np.float16, (EPISODE_MEMORY.width,))]


class SentenceInputs(TypedDict):
    """Further arrays of a step, for a network that reads sentences."""

    # Each node's name. The page has the whole instruction here.
    node_sentences: Annotated[Array, Spec(np.int8, ("N", SENTENCE_WIDTH))]
    node_cosines: Annotated[Array, Spec(np.float16, ("N", SENTENCE_COSINES.width))]
    token_sentences: Annotated[Array, Spec(np.int8, ("W", SENTENCE_WIDTH))]  # In their context.
    sentence_matches: Annotated[Array, Spec(np.uint8, ("N", "W", SENTENCE_MATCHES.width))]


@functools.cache
def specs(arrays: type) -> dict[str, Spec]:
    """The `Spec` of each member of a TypedDict such as `Inputs`."""
    hints = get_type_hints(arrays, include_extras=True)
    return {name: hint.__metadata__[0] for name, hint in hints.items()}


def assert_shapes(batch: Mapping[str, Array], arrays: type, **sizes: int) -> None:
    """Checks a batch against a TypedDict such as `Inputs`, given B and the sizes that vary."""
    for name, spec in specs(arrays).items():
        chex.assert_shape(batch[name], (sizes["B"], *spec.sized(sizes)), custom_message=name)


def quantised(vectors: np.ndarray) -> np.ndarray:
    """Vectors of unit length, as the bytes that are stored."""
    return np.clip(vectors * _INT8_SCALE, -127, 127).astype(np.int8)


def node_mask(inputs: Mapping[str, Array]) -> Array:
    """Which nodes are not padding: bool [..., N]."""
    return TAGS.get(inputs["tags"], "role") != PADDING_TAG


def token_mask(inputs: Mapping[str, Array]) -> Array:
    """Which tokens are not padding: bool [..., W]."""
    return inputs["segments"] > 0
