"""A real PostgreSQL of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.needs import lacking


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def programs():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if found is None:
        lacking("PostgreSQL is not installed")
    return Path(found).resolve().parent


class Postgres:
    def __init__(self, folder):
        self.folder, self.port, self.programs = folder, free_port(), programs()
        self.url = f"postgresql://tablee@127.0.0.1:{self.port}/postgres"
        # It refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self.run("initdb", "--username=tablee", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def run(self, program, *arguments):
        command = [self.programs / program, "-D", "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self.run("pg_ctl", "start", "--wait", "--log=log", "-o", settings)

    def stop(self):
        self.run("pg_ctl", "stop", "--wait", "--mode=fast")

    @contextmanager
    def frozen(self):
        """By SIGSTOP, so its connections stay open and silent."""
        master = psutil.Process(int(Path(self.folder, "data/postmaster.pid").read_text().split()[0]))
        master.suspend()
        children = master.children()
        try:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
            yield
        finally:
            for process in (*children, master):
                with suppress(psutil.NoSuchProcess):
                    process.resume()


@contextmanager
def running_postgres():
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(folder)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()
