"""`make play`: runs `tablee` with these arguments at once, and meanwhile compiles the engine for the next start."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import prepare

LOG = Path("build/compiling.log")


def start_compiling() -> subprocess.Popen[bytes]:
    """In a group of its own, so that all of it can be stopped. In a new session, Linux would ignore `nice`."""
    LOG.parent.mkdir(exist_ok=True)
    command = ["nice", "-n", "19", sys.executable, "scripts/prepare.py", "next_play"]
    with LOG.open("w") as log:
        compiler = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, process_group=0)
    threading.Thread(target=report, args=(compiler,), daemon=True).start()
    return compiler


def report(compiler: subprocess.Popen[bytes]) -> None:
    if compiler.wait() > 0:
        prepare.say(f"The engine could not be compiled, and stays interpreted: see {LOG}.")
    elif compiler.returncode == 0 and (prepare.WHEELS / "kind").read_text() == "compiled":
        prepare.say("The engine is compiled. From the next start, bots and the lab will be many times faster.")


def main() -> int:
    os.chdir(Path(__file__).resolve().parent.parent)
    is_built = prepare.is_wheel_fresh()
    prepare.for_play()
    command = [f"{prepare.PLAY}/bin/tablee", *sys.argv[1:]]
    if is_built:
        os.execv(command[0], command)
    tablee, compiler = subprocess.Popen(command), start_compiling()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the terminal sends it to Tablée too
    for stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda *_: tablee.terminate())
    try:
        status = tablee.wait()
        return status if status >= 0 else 128 - status  # as a shell gives a death by signal
    finally:
        with suppress(ProcessLookupError):
            os.killpg(compiler.pid, signal.SIGTERM)


if __name__ == "__main__":
    sys.exit(main())
