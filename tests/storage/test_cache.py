"""Values that are kept for later processes are never stale, damaged or someone else's."""

import concurrent.futures
import itertools
import os
import time

import pytest

from uijax.storage import cache


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    yield tmp_path / "cache/uijax/values"
    cache._code.cache_clear()


@pytest.fixture
def restart(monkeypatch):
    """Stands for a new process, which begins after every change so far."""

    def restart():
        time.sleep(0.02)  # A file's times move in ticks.
        monkeypatch.setattr(cache, "_BEGAN_NS", time.time_ns() - 10**7)
        cache._code.cache_clear()

    restart()
    return restart


def test_a_value_is_made_once_for_each_key(restart):
    count = itertools.count().__next__
    assert [cache.kept(count, key) for key in ("a", "b", "a", ("a",), "b")] == [0, 1, 0, 2, 1]


@pytest.mark.parametrize("is_code", [True, False])
def test_an_edit_is_noticed_even_if_it_keeps_the_size_and_time(
    tmp_path, monkeypatch, restart, is_code
):
    (file := tmp_path / "source/inner/a.py").parent.mkdir(parents=True)
    file.write_text("old")
    sources = [] if is_code else [tmp_path / "source"]
    if is_code:
        monkeypatch.setattr(cache, "_PACKAGE", tmp_path / "source")
    restart()
    assert cache.kept(file.read_text, "a", sources) == cache.kept(str, "a", sources) == "old"
    before = file.stat()
    file.write_text("new")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    restart()
    assert cache.kept(file.read_text, "a", sources) == "new"


def test_a_process_keeps_nothing_if_its_code_has_changed_under_it(tmp_path, monkeypatch, restart):
    monkeypatch.setattr(cache, "_PACKAGE", tmp_path)
    (tmp_path / "a.py").write_text("new")
    assert cache.kept(lambda: "of the old code", "a") == "of the old code"
    restart()
    assert cache.kept(lambda: "of the new code", "a") == "of the new code"


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda x: x[:-5], lambda x: bytes(len(x)), bytes.swapcase]
)
def test_a_damaged_entry_is_made_again(folder, restart, damage):
    cache.kept(lambda: "first", "a")
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.kept(lambda: "second", "a") == cache.kept(str, "a") == "second"


def test_a_folder_that_others_can_write_to_is_not_read(folder, restart):
    cache.kept(lambda: "first", "a")
    folder.chmod(0o777)
    assert cache.kept(lambda: "second", "a") == "second"


def test_it_does_without_a_folder(monkeypatch, restart):
    monkeypatch.setenv("XDG_CACHE_HOME", "/dev/null")
    assert [cache.kept(make, "a") for make in (int, str)] == [0, ""]


def test_the_entry_that_was_used_longest_ago_makes_room(monkeypatch, restart):
    monkeypatch.setattr(cache, "_MAX_BYTES", 2_500)
    for key in "abac":
        cache.kept(lambda: "x" * 1_000, key)
        restart()
    assert [len(cache.kept(str, key)) for key in "acb"] == [1_000, 1_000, 0]


def test_writers_at_the_same_time_all_get_whole_values(monkeypatch, restart):
    monkeypatch.setattr(cache, "_MAX_BYTES", 250_000)
    letters = "abcd" * 50
    with concurrent.futures.ThreadPoolExecutor(8) as pool:
        found = pool.map(lambda each: cache.kept(lambda: each * 100_000, each), letters)
        assert all(text == each * 100_000 for text, each in zip(found, letters, strict=True))
