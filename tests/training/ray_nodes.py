"""Runs on Ray for `test_ray.py`, which starts this in namespaces that have no route out.

    python -m tests.training.ray_nodes SCENARIO FOLDER

It writes what happened to FOLDER/found.json.
"""

import contextlib
import json
import os
import secrets
import subprocess
import sys
import time
from pathlib import Path

import psutil

import uijax
from uijax.environments.policies import RandomPolicy

HEAD = "10.77.0.1"
ADDRESS = f"{HEAD}:6379"
ALONE = ["unshare", "--net", "--pid", "--fork", "--mount-proc", "--kill-child"]
START = "ray start --num-cpus=4 --object-store-memory=100000000 --disable-usage-stats"
TASKS = "click-button,enter-text,login-user"


def shell(line, **options):
    subprocess.run(line, shell=True, check=True, **options)


class Nodes:
    """The head in this namespace, and two nodes in namespaces of their own, on one bridge."""

    def __init__(self, folder):
        assert not Path("/proc/net/route").read_text().splitlines()[1:], "There is a route out."
        os.environ |= {
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_USAGE_STATS_REPORT_URL": "",
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(),
        }
        os.environ.setdefault("XDG_CACHE_HOME", str(Path.home() / ".cache"))
        (folder / "ray_bootstrap_config.yaml").write_text("{}")  # Stops its metadata look-ups.
        self.environ = os.environ | {"HOME": str(folder)}
        self.others = []
        shell(f"ip link add br0 type bridge; ip addr add {HEAD}/24 dev br0; ip link set br0 up")
        head = f"--head --node-ip-address={HEAD} --include-dashboard=false"
        shell(f"{START} {head}", env=self.environ, stdout=subprocess.DEVNULL)
        import ray

        ray.init(ADDRESS, _node_ip_address=HEAD, logging_level="ERROR")
        self.add()
        self.add()
        ray.shutdown()

    def add(self):
        import ray

        number = len(self.others) + 2
        own = f"10.77.0.{number}"
        script = f"""echo; read _
            ip link set lo up; ip addr add {own}/24 dev eth0; ip link set eth0 up
            {START} --address={ADDRESS} --node-ip-address={own} --block >/dev/null"""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        node = subprocess.Popen([*ALONE, "sh", "-c", script], env=self.environ, **pipes)
        node.stdout.readline()
        shell(f"ip link add v{number} type veth peer name eth0 netns {node.pid}")
        shell(f"ip link set v{number} master br0 up")
        node.stdin.close()
        self.others.append(node)
        while own not in [each["NodeManagerAddress"] for each in ray.nodes()]:
            assert node.poll() is None
            time.sleep(0.2)

    def kill_busiest(self):
        """Ends every process of a node at once, as a power cut would. Says if it had a browser."""

        def browsers(node):
            names = []
            for child in psutil.Process(node.pid).children(recursive=True):
                with contextlib.suppress(psutil.NoSuchProcess):
                    names.append(child.name())
            return sum("chrom" in name or "headless" in name for name in names)

        node = max((each for each in self.others if each.poll() is None), key=browsers)
        had_browser = browsers(node) > 0
        node.kill()
        node.wait()
        return had_browser


def train(folder, agent, **settings):
    """Kills a node once every actor has reported, and stops when all have reported again."""
    from uijax.training import team

    nodes = Nodes(folder)
    found = {"played": [], "killed": None}
    heard, report_of = set(), team.Team._report_of

    def watched(self, member, call):
        report = report_of(self, member, call)
        if report:
            heard.add(member.index)
            found["played"] += [episode.seed for episode in report.ended]
            if found["killed"] is None and len(heard) == 3:
                found["killed"] = nodes.kill_busiest()
                found["running"] = [r.seed for each in self._members for r in each.unfinished]
            elif self.metrics["actors/lost"] and not any(each.losses for each in self._members):
                found["lost"] = self.metrics["actors/lost"]
                if {*found["running"]} <= {*found["played"]} and self._run.updates:
                    found.setdefault("updates", self._run.updates)
                    if self._run.updates > found["updates"] and not found.get("is_stopping"):
                        found["is_stopping"] = True
                        os.kill(os.getpid(), 15)
        return report

    team.Team._report_of = watched
    sizes = {"num_envs": 6, "actors": 3, "validation_episodes": 1, "total_steps": 10**6}
    sizes |= {"validate_every": 10**6, "max_minutes": 10}
    result = uijax.train(folder / "run", agent, ray=ADDRESS, **sizes, **settings)
    return found | {"steps": result.steps, "signal": result.signal}


def ccnet(folder):
    return train(folder, "ccnet", tasks="click-test", training="rl", batch_size=4)


def generalist(folder):
    sizes = {"width": 32, "layers": 1, "batch_tokens": 256, "replay_start": 20}
    return train(folder, "generalist", tasks="click-test", **sizes)


def evaluate(folder):
    nodes, found = Nodes(folder), {"calls": 0}
    random = RandomPolicy()

    def killing(episodes):
        found["calls"] += 1
        if found["calls"] == 30:
            found["killed"] = nodes.kill_busiest()
        return random(episodes)

    sizes = {"episodes": 20, "num_envs": 12, "baseline": False}
    found["crashes"] = uijax.evaluate(killing, folder / "on", TASKS, ray=ADDRESS, **sizes)[
        "crashes"
    ]
    uijax.evaluate(random, folder / "off", TASKS, **sizes)
    found["collected"] = uijax.collect("oracle", folder / "data", TASKS, 2, num_envs=4, ray=ADDRESS)
    try:
        site = uijax.environments.WebTask("http://127.0.0.1:9/", "Go")
        uijax.evaluate("random", folder / "site", site, 1, ray=ADDRESS)
    except uijax.UserError as error:
        found["refusal"] = str(error)
    return found


def local(folder):
    """A grid on `--ray=local`, beside a network card on which nothing may listen."""
    from uijax.environments.remote import cluster

    shell(f"ip link add br0 type bridge; ip addr add {HEAD}/24 dev br0; ip link set br0 up")
    with cluster.joined("local"):
        time.sleep(3)
        counters = [line.split() for line in Path("/proc/net/snmp").read_text().splitlines()[:2]]
        found = {"unrouted": int(dict(zip(*counters, strict=True))["OutNoRoutes"])}
        settings = {"total_steps": 60, "num_envs": 2, "validation_episodes": 1}
        grid = uijax.Grid("qweb", "A trial", settings, {"only": uijax.Cell({})})
        found["cells"] = uijax.run_grid(grid, folder / "grid", [0], 2, ray="local")["cells"]
        listening = [each for each in psutil.net_connections() if each.status == "LISTEN"]
        found["listening"] = sorted({each.laddr.ip for each in listening})
    time.sleep(5)
    children = psutil.Process().children(recursive=True)
    return found | {"left": [p.name() for p in children if p.status() != psutil.STATUS_ZOMBIE]}


if __name__ == "__main__":
    shell("ip link set lo up")
    scenario, folder = globals()[sys.argv[1]], Path(sys.argv[2])
    (folder / "found.json").write_text(json.dumps(scenario(folder)))
