"""Keeps a job whose coordinator is on loopback from listening on the network."""

import functools
import importlib
import ipaddress
import os

from uijax.errors import UserError


def is_loopback(name: str) -> bool:
    """Whether this host name or address is the machine's own loopback."""
    try:
        return ipaddress.ip_address(name.strip("[]")).is_loopback
    except ValueError:
        return name == "localhost"


def confine_collectives(name: str) -> None:
    """Makes NCCL and Gloo, which carry the gradients of GPUs and CPUs, listen only on loopback.

    NCCL has a setting for it. Gloo listens on the address of the machine's name, and JAX has no
    public way to give it another. So this one function reaches into jaxlib, and the job is
    refused if that has changed.
    """
    os.environ.setdefault("NCCL_SOCKET_IFNAME", "lo")
    try:
        internals = importlib.import_module("jaxlib._jax")
        make = functools.partial(internals.make_gloo_tcp_collectives, hostname=name.strip("[]"))
    except (ImportError, AttributeError):
        raise UserError(
            "This version of JAX cannot keep a job on loopback. Install an earlier one, or on a "
            "private network give --coordinator this machine's address."
        ) from None
    vars(internals)["make_gloo_tcp_collectives"] = make
