"""The heads of CC-Net's action, by name. Its featurizer uses them too, so this imports no JAX."""

from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

UNUSED = -1  # The choice of a head that an action's type does not use.


class Heads(NamedTuple, Generic[T]):
    """One value for each head, such as its choice or its logits.

    An array of actions [..., 6] holds the choices in this order.
    """

    type: T  # An index into the featurizer's action types.
    x: T  # The cursor's bin.
    y: T  # The cursor's bin, which is chosen after x.
    key: T  # An index into the list of keys.
    field: T  # The task field to type.
    element: T  # The element to act on, in the ablation with element actions.


class Uses(NamedTuple, Generic[T]):
    """Whether an action type uses each of the other heads."""

    x: T
    y: T
    key: T
    field: T
    element: T
