"""Pretrained models are pinned to a commit, and are read from the cache first."""

import dataclasses
import http.server
import json
import re
import socket
import threading

import pytest
from huggingface_hub import constants, hf_api

from uijax import provider_keys
from uijax.agents import registry
from uijax.errors import UserError
from uijax.storage import model_files
from uijax.training import info, pinning, shipped, upgrades, workdir

OLD, NEW = "a" * 40, "b" * 40


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A cache with two commits of `some/model`, and a hub that accepts a call and never answers."""
    root = tmp_path / "cache/models--some--model"
    for commit in (OLD, NEW):
        (folder := root / "snapshots" / commit).mkdir(parents=True)
        for name in ("config.json", "tokenizer.json", "model.safetensors"):
            (folder / name).write_text(f'{{"commit": "{commit}"}}')
    (root / "refs").mkdir()
    (root / "refs/main").write_text(NEW)
    with socket.create_server(("127.0.0.1", 0)) as hub:
        address = f"http://127.0.0.1:{hub.getsockname()[1]}"
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(root.parent))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(hf_api.api, "endpoint", address)
        monkeypatch.setattr(model_files, "_HUB_TIMEOUT_S", 0.2)
        yield root


def test_a_cached_model_needs_no_hub_and_a_missing_one_does_not_wait_for_it(cache):
    assert model_files.Model("some/model").json("config.json") == {"commit": NEW}
    assert model_files.Model(f"some/model@{OLD}").json("config.json") == {"commit": OLD}
    (cache / "snapshots" / OLD / "model.safetensors").unlink()
    for name in (f"some/model@{OLD}", "other/model"):
        with pytest.raises(UserError, match=r"could not be downloaded.*timed out"):
            model_files.Model(name)


@pytest.mark.parametrize("is_here", [True, False])
def test_no_token_goes_over_plain_http_to_another_machine(cache, monkeypatch, is_here):
    sent = {}

    class Hub(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            sent[self.path] = self.headers["Authorization"]
            is_known = "/revision/" in self.path
            self.send_response(200 if is_known else 404)
            self.end_headers()
            files = [{"rfilename": "config.json"}]
            self.wfile.write(json.dumps({"id": "a/b", "sha": NEW, "siblings": files}).encode())

        do_HEAD = do_GET

    monkeypatch.setenv("HF_TOKEN", "not-a-real-token")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setattr(provider_keys, "is_here", lambda _: is_here)
    monkeypatch.setattr(model_files, "_HUB_TIMEOUT_S", 30)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, args=(0.02,), daemon=True).start()
        address = f"http://127.0.0.1:{hub.server_port}"
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(hf_api.api, "endpoint", address)
        with pytest.raises(UserError, match="could not be downloaded"):
            model_files.Model("a/b")
        hub.shutdown()
    tokens = [token for path, token in sent.items() if "a/b" in path]
    assert len(tokens) > 1 and set(tokens) == {"Bearer not-a-real-token" if is_here else None}


def test_a_run_pins_its_model_and_keeps_that_commit(cache, tmp_path):
    def encoder(folder, **settings):
        config = registry.preset("generalist").override({"encoder": "some/model", **settings})
        return pinning.pinned(config, tmp_path / folder).encoder

    assert encoder("new") == f"some/model@{NEW}"
    assert encoder("new", encoder=str(tmp_path)) == str(tmp_path)
    for folder, name in {"pinned": f"some/model@{OLD}", "unpinned": "some/model"}.items():
        config = registry.preset("generalist").override({"encoder": name})
        with workdir.claim(tmp_path / folder, "generalist", config):
            info.write_info(
                tmp_path / folder, info.Info("generalist", dataclasses.asdict(config), {})
            )
        assert encoder(folder) == name
    assert encoder("new", initial=str(tmp_path / "pinned")) == f"some/model@{OLD}"


def test_every_shipped_checkpoint_and_preset_has_its_commits(cache):
    for name in shipped.names():
        stored = info.read_info(shipped.FOLDER / name)
        preset = registry.preset(stored.agent)
        config = preset.override(upgrades.settings(stored.config, preset))
        for setting in config._pretrained:
            assert re.search("@[0-9a-f]{40}$", getattr(config, setting)), name
    for agent in registry.NAMES:
        for config in registry.presets(agent).values():
            for setting in config._pretrained:
                assert re.search("@[0-9a-f]{40}$", model_files.pinned(getattr(config, setting)))
