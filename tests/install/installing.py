"""Builds and installs Tablée away from the checkout, as a user would."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
PROJECT_FILES = ["pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE", ".gitignore"]

NO_COMPILER = {"CC": "no-such-compiler"}
# Unoptimised code compiles several times sooner, and must play the same games.
HASTY_COMPILER = {"MYPYC_OPT_LEVEL": "0"}

can_hide_the_compiler = pytest.mark.skipif(os.name == "nt", reason="Windows finds its compiler without CC")
needs_a_compiler = pytest.mark.skipif(
    os.environ.get("TABLEE_COMPILE") != "1"
    and not (shutil.which("cc") and Path(sysconfig.get_path("include"), "Python.h").is_file()),
    reason="there is no C compiler, or no Python.h",
)


def clean_environment(**settings):
    ours = ("TABLEE_", "GIT_", "PYTHONPATH")
    return {key: value for key, value in os.environ.items() if not key.startswith(ours)} | settings


def attempt(*command, cwd, **settings):
    environment = clean_environment(**settings)
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, check=False)


def run(*command, cwd, **settings):
    done = attempt(*command, cwd=cwd, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_project(folder):
    """The files as they stand, committed or not."""
    shutil.copytree(CHECKOUT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in PROJECT_FILES:
        shutil.copy(CHECKOUT / name, folder)
    return folder


def git_url(project):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "--all"], [*author, "commit", "--message", "Release"]):
        run("git", *command, cwd=project, GIT_CONFIG_GLOBAL=os.devnull)
    return f"git+{project.as_uri()}"


def wheel_of(project, *flags, **settings):
    """With no flag, the wheel is made from an sdist, and so shows that the sdist is whole."""
    run(sys.executable, "-m", "build", *flags, cwd=project, **settings)
    return next((project / "dist").glob("*.whl"))


def install(source, folder, **settings):
    """Into a new environment, with only the declared dependencies. Gives the folder of its commands."""
    venv.create(folder, symlinks=os.name != "nt")
    pip = [sys.executable, "-m", "pip", "--python", folder]
    run(*pip, "install", "--no-compile", source, cwd=folder, **settings)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def add_to(commands, source):
    run(sys.executable, "-m", "pip", "--python", commands.parent, "install", "--no-compile", source, cwd=commands)


def lend_our_libraries(commands):
    """Far cheaper than installing the extras again. They come last on the path, so its own Tablée still wins."""
    theirs = run(commands / "python", "-c", "import sysconfig; print(sysconfig.get_path('purelib'))", cwd=commands)
    Path(theirs.strip(), "lent.pth").write_text(sysconfig.get_path("purelib"))
