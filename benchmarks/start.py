"""How soon Tablée is ready: the import, the server's first answers, and the bytes of a table's first load."""

import re
import statistics
import subprocess
import sys
import tempfile
import time

import httpx

import tablee

RUNS = 7
TIMED_IMPORT = "import time; began = time.perf_counter(); import tablee; print(time.perf_counter() - began)"


def import_seconds() -> float:
    return float(subprocess.run([sys.executable, "-c", TIMED_IMPORT], capture_output=True, check=True).stdout)


def first_load(http: httpx.Client, game_id: str) -> int:
    """The page and all that it names, as sent to a browser with nothing cached."""
    seats = ["me", *["normal"] * (tablee.load(game_id).players - 1)]
    table = http.post("/tables", json={"game": game_id, "options": {}, "seats": seats, "names": []}).json()
    page = http.get(table["url"]).raise_for_status()
    assets = set(re.findall(r'(?:href|src)="(/(?:static|games)/[^"]+)"', page.text))
    return sum(
        answer.num_bytes_downloaded for answer in (page, *(http.get(path).raise_for_status() for path in assets))
    )


def serve_once(weighs: bool) -> tuple[float, float]:
    """From the command, on a new database, to the API's first answer and to the whole lobby."""
    with tempfile.TemporaryDirectory() as folder, httpx.Client(trust_env=False, timeout=60) as http:
        command = [sys.executable, "-m", "tablee", "serve", "--no-browser", "--port", "0", "--database", f"{folder}/db"]
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                http.base_url = re.findall(r"http://\S+", server.stdout.readline() if server.stdout else "")[0]
                http.get(f"/api/tables/{'0' * 24}")
                answered = time.perf_counter() - began
                http.get("/").raise_for_status()
                shown = time.perf_counter() - began
                for game_id in tablee.game_ids() if weighs else []:
                    print(f"First load of a table of {game_id}: {first_load(http, game_id) / 1000:.0f} KB compressed")
            finally:
                server.terminate()
    return answered, shown


def main() -> None:
    print(f"Medians of {RUNS} runs; compiled: {tablee.COMPILED}")
    print(f"import tablee: {1000 * statistics.median(import_seconds() for _ in range(RUNS)):.0f} ms")
    answered, shown = map(statistics.median, zip(*(serve_once(run == 0) for run in range(RUNS)), strict=True))
    print(f"The server answers after {answered:.2f} s, and has sent its lobby after {shown:.2f} s")


if __name__ == "__main__":
    main()
