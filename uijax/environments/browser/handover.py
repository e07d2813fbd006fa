"""Runs in the browser's place when Playwright starts it, and then becomes the browser.

Chromium offers one DevTools pipe, on descriptors 3 and 4. This script passes Playwright's ends of
it to the worker and takes new ones back, so that the worker sits between the two (see `cdp`).

Usage: handover.py WORKER_SOCKET BROWSER [ARGUMENT ...]
"""

import os
import socket
import sys


def merged(arguments: list[str]) -> list[str]:
    """Chromium reads only the last list of features, so Playwright's and ours become one."""
    for flag in ("--disable-features=", "--enable-features="):
        lists = [each.removeprefix(flag) for each in arguments if each.startswith(flag)]
        others = [each for each in arguments if not each.startswith(flag)]
        arguments = [*others, flag + ",".join(lists)]
    return arguments


if __name__ == "__main__":
    with socket.socket(socket.AF_UNIX) as worker:
        worker.connect(sys.argv[1])
        socket.send_fds(worker, [str(os.getpid()).encode()], [3, 4])
        pipe = socket.recv_fds(worker, 1, 1)[1][0]
        worker.sendall(b".")  # The worker may now close its copy.
    os.dup2(pipe, 3)
    os.dup2(pipe, 4)
    os.close(pipe)
    os.execv(sys.argv[2], merged(sys.argv[2:]))
