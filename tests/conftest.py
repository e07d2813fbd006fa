import http.server
import signal
import sys
import threading

import jax
import numpy as np
import pytest
from hypothesis import settings

from uijax.environments import VectorEnv
from uijax.training import compiling, mesh

compiling.keep_loops_rolled()
jax.config.update("jax_num_cpu_devices", 4)
# A shell's background job ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--share", default="0/1", help="K/N keeps every Nth slow test, from the Kth.")


def pytest_collection_modifyitems(config, items):
    """Keeps one share of the slow tests. A test that hangs fails with its stack."""
    share, shares = map(int, config.getoption("--share").split("/"))
    slow = [item for item in items if item.get_closest_marker("slow")]
    left_out = {item for i, item in enumerate(slow) if i % shares != share % shares}
    if shares > 1:
        left_out |= {item for item in slow if item.get_closest_marker("too_long_for_ci")}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]
    for item in items:
        item.add_marker(pytest.mark.timeout(3600 if item.get_closest_marker("slow") else 600))


@pytest.fixture(scope="session", autouse=True)
def compile_once(tmp_path_factory, worker_id):
    """Shares compiled programs among the tests, their processes and their commands."""
    base = tmp_path_factory.getbasetemp()
    settings = {
        "jax_compilation_cache_dir": str((base if worker_id == "master" else base.parent) / "xla"),
        "jax_compilation_cache_max_size": 2**31,  # With a limit, JAX locks the folder.
        "jax_persistent_cache_min_compile_time_secs": 0.3,
    }
    with pytest.MonkeyPatch.context() as patch:
        for name, value in settings.items():
            jax.config.update(name, value)
            patch.setenv(name.upper(), str(value))
        yield


@pytest.fixture(scope="module")
def unoptimised():
    """For tests that spend their time compiling, and not running."""
    jax.config.update("jax_disable_most_optimizations", True)
    yield
    jax.config.update("jax_disable_most_optimizations", False)


@pytest.fixture
def one_device(monkeypatch):
    """For tests that learn: four devices on one CPU are slow, and so is unoptimised code."""
    first = jax.sharding.Mesh(np.array(jax.devices()[:1]), ("data",))
    monkeypatch.setattr(mesh, "_mesh", lambda: first)
    was = jax.config.read("jax_disable_most_optimizations")
    jax.config.update("jax_disable_most_optimizations", False)
    yield
    jax.config.update("jax_disable_most_optimizations", was)


@pytest.fixture(scope="session")
def env():
    """One environment with pixels, for any test that leaves its browser alive."""
    with VectorEnv(1, pixels=True) as shared:
        yield shared


class Server(http.server.ThreadingHTTPServer):
    """A server on loopback that counts connections. `routes` maps a path to HTML or a redirect."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.routes, self.paths, self.connections = {}, [], 0

    def handle_error(self, *request):
        if not isinstance(sys.exception(), ConnectionError):  # A browser may stop listening.
            super().handle_error(*request)

    def verify_request(self, *_):
        self.connections += 1
        return True


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        page = self.server.routes.get(self.path.partition("?")[0], "Nothing here")
        page = page() if callable(page) else page
        self.send_response(302 if page.startswith("http://") else 200)
        if page.startswith("http://"):
            self.send_header("Location", page)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.wfile.write(f"<!DOCTYPE html>{page}".encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def make_server():
    servers = []

    def make():
        servers.append(Server())
        threading.Thread(target=servers[-1].serve_forever, args=(0.02,), daemon=True).start()
        return servers[-1]

    yield make
    for server in servers:
        server.shutdown()
        server.server_close()


settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("seeded")
