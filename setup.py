"""Compiles the engine with mypyc when building a wheel on a machine with a working C compiler.

TABLEE_COMPILE=0 gives a pure wheel whatever the machine, and TABLEE_COMPILE=1 a compiled one or an error.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension, setup
from setuptools.errors import BaseError, CCompilerError

HOT = [
    "core/bits.py",
    "display/markup.py",
    "core/rng.py",
    "core/events.py",
    "core/state.py",
    "core/stages.py",
    "core/game.py",
    "evaluation.py",
    "core/position_keys.py",
    "bots/players.py",
    "bots/search/[a-z]*.py",
    "games/*/**/[a-z]*.py",
    "research/writer.py",
    "lab/loop.py",
    "adapters/episodes.py",
]
COLD_FOLDERS = {"picture", "study.py", "encoder.py", "tracks", "missions", "companion", "series.py"}  # of a game
PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return PyLong_FromLong(0); }\n"


def compiler_fault(scratch: Path) -> str | None:
    """Why an extension cannot be built here. Only trying tells: a compiler may be there and Python.h not."""
    if sys.implementation.name != "cpython":
        return "mypyc needs CPython"
    source = scratch / "probe.c"
    source.write_text(PROBE)
    command = Distribution({"ext_modules": [Extension("probe", [str(source)])]}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(scratch / "probe")
    try:
        command.ensure_finalized()
        command.run()
    except (BaseError, CCompilerError, OSError) as error:
        return f"no C compiler works with Python.h ({error})"
    return None


def should_compile(scratch: Path) -> bool:
    wish = os.environ.get("TABLEE_COMPILE", "")
    if wish not in ("", "0", "1"):
        sys.exit(f"TABLEE_COMPILE must be 0 or 1, not {wish!r}")
    fault = "TABLEE_COMPILE is 0" if wish == "0" else compiler_fault(scratch)
    if fault and wish == "1":
        sys.exit(f"TABLEE_COMPILE is 1, but {fault}")
    if fault:
        print(f"The engine will run interpreted: {fault}", file=sys.stderr)
    return fault is None


def compiled_engine(scratch: Path) -> list[Extension]:
    from mypyc.build import mypycify

    found = [path for pattern in HOT for path in sorted(Path("src/tablee").glob(pattern))]
    modules = [str(path) for path in found if COLD_FOLDERS.isdisjoint(path.parts)]
    # The modules that stay interpreted import packages that a build environment lacks, so their errors are not ours.
    flags = ["--follow-imports=silent", f"--cache-dir={scratch / 'mypy'}"]
    extensions: list[Extension] = mypycify(
        [*flags, *modules],
        group_name="tablee._engine",
        target_dir=str(scratch / "c"),
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
        debug_level="0",
    )
    if os.name != "nt":
        for extension in extensions:
            # On one huge file, GCC spends longer on this warning than on all the rest.
            extension.extra_compile_args = [*extension.extra_compile_args, "-Wno-misleading-indentation"]
    return extensions


def build_wheel() -> None:
    """In a new folder each time, since setuptools packs whatever an earlier build left in its own."""
    Path("build").mkdir(exist_ok=True)
    with TemporaryDirectory(dir="build", ignore_cleanup_errors=True) as folder:
        scratch = Path("build", Path(folder).name)
        extensions = compiled_engine(scratch) if should_compile(scratch) else []
        setup(ext_modules=extensions, options={"build": {"build_base": str(scratch), "parallel": os.cpu_count()}})


if "bdist_wheel" in sys.argv:
    build_wheel()
else:
    setup()
