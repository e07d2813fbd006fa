"""The arrays that a training run changes. Importing this does not import JAX."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

if TYPE_CHECKING:
    import optax

ParamsT = TypeVar("ParamsT")


class TrainState(NamedTuple, Generic[ParamsT]):
    """What an update takes and returns, and what a checkpoint stores. It is a pytree.

    Attributes:
        params: The weights that acting needs. An export keeps only these.
        opt_state: The optimiser's state.
        updates: How many gradient steps have been applied, as an int32 scalar.
        target_params: A slower copy of the weights, for a method that has a target network.
        extra: Any other arrays that the update changes, such as V-MPO's dual variables.
    """

    params: ParamsT
    opt_state: Any = None
    updates: Any = 0
    target_params: ParamsT | None = None
    extra: Any = None

    @classmethod
    def create(
        cls,
        params: ParamsT,
        optimizer: optax.GradientTransformation,
        target_params: ParamsT | None = None,
        extra: Any = None,
    ) -> TrainState[ParamsT]:
        """The state before the first update."""
        import jax

        first = jax.numpy.zeros((), "int32")
        return cls(params, jax.jit(optimizer.init)(params), first, target_params, extra)

    def apply_gradients(
        self, gradients: ParamsT, optimizer: optax.GradientTransformation
    ) -> TrainState[ParamsT]:
        """The state after one step of the optimiser."""
        import optax

        changes, opt_state = optimizer.update(gradients, self.opt_state, self.params)
        params = optax.apply_updates(self.params, changes)
        return self._replace(params=params, opt_state=opt_state, updates=self.updates + 1)
