"""Balance it for me, on a real server: how long it takes to even out Karts, and whether a longer run agrees."""

import argparse
import subprocess
import sys
import tempfile
import time

import httpx

import tablee
from tablee.games.karts.research.study import AIMS


def searched(client: httpx.Client, seed: int) -> dict[str, object]:
    wish = {"variants": [{"options": {}}], "seed": seed, "balance": {"aim": "kart", "varied": AIMS["kart"][1]}}
    run = client.post("/lab/karts", json=wish).raise_for_status().json()["id"]
    while not (news := client.get(f"/lab-runs/{run}").raise_for_status().json())["is_over"]:
        pass
    return news


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--searches", type=int, default=5)
    parser.add_argument("--games", type=int, default=40_000, help="of the run that judges each answer")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tablee", "serve", "--no-browser", "--port", "0", "--database", f"{folder}/t"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = next(word for word in server.stdout.readline().split() if word.startswith("http"))
                with httpx.Client(base_url=address, timeout=300, trust_env=False) as client:
                    for seed in range(arguments.searches):
                        began = time.perf_counter()
                        news = searched(client, 100 * seed)
                        seconds, options = time.perf_counter() - began, news["variant"]["options"]
                        judged = tablee.lab.run("karts", games=arguments.games, options=options, seed=-1, jobs=2)
                        rates = [kart["rate"] for kart in judged.json()["dimensions"]["kart"].values()]
                        print(f"{seconds:.0f} s  {min(rates):.1%} to {max(rates):.1%}  {options}\n  {news['verdict']}")
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
