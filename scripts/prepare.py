"""Sets up what a target of the Makefile needs, and does nothing when that is already in place."""

import fcntl
import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes.util import find_library
from importlib.util import find_spec
from pathlib import Path

WHEELS = Path("build/wheel")
BUILD_FILES = [Path("pyproject.toml"), Path("setup.py")]
PLAY = ".venv-play"
SITE = Path("build/site")
# Two libraries have no wheel for Pyodide. Linux's will do, since they work without their compiled parts.
SITE_PLATFORMS = ["pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64", "manylinux2014_x86_64"]
NEWEST = Path(".venv-newest")
FROM_CONDA = ["python", "pip", "actionlint"]
# Not the whole `test` extra, since its heavier libraries take months to support a new Python.
ENGINE_TEST_LIBRARIES = ["httpx", "hypothesis", "numpy", "pytest", "pytest-timeout", "pytest-xdist"]
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]


def for_play() -> None:
    """The wheel if it is up to date. Else the source, so that nobody waits for the compiler."""
    if is_wheel_fresh():
        install_wheel(PLAY)
        return
    python = environment(PLAY)
    with unless_fresh(Path(PLAY, "stamp"), f"source {digest(BUILD_FILES)}") as stale:
        if stale:
            say(f"Installing Tablée in {PLAY}…")
            pip(python, "install", "--no-compile", "--editable", ".")


def for_next_play() -> None:
    build_wheel(environment(PLAY))


def for_test() -> None:
    python = install_wheel(".venv-test", "[test]")
    if (WHEELS / "kind").read_text() != "compiled":
        say("Only the interpreted build will be tested. Testing both takes a C compiler and Python's headers.")
    if not install_postgresql():
        say("PostgreSQL is not installed, so its tests will be skipped.")
    if install_node_modules():
        build_site()
    else:
        say("Node.js and npm are not installed, so the pocket's tests and the checks with axe-core will be skipped.")
    if not install_browser():
        run(python, "-m", "playwright", "install", "chromium")
    if not install_other_browsers():
        say("Firefox and WebKit's driver are not both installed, so the tests in them may be skipped.")


def for_compiling() -> None:
    build_wheel(environment(".venv-test"))


def for_dependencies() -> None:
    """The part of the tests' set-up that need not wait for the wheel."""
    pip(environment(".venv-test"), "install", *libraries("test"))
    install_postgresql()
    install_browser()
    install_other_browsers()


def for_newest() -> None:
    """The newest Python of conda-forge, with what the engine's tests need, and actionlint for the release workflow."""
    if not shutil.which("micromamba"):
        sys.exit("Getting the newest Python takes micromamba.")
    python = NEWEST / "bin" / "python"
    with unless_fresh(NEWEST / "stamp", digest(BUILD_FILES) + str(Path.cwd())) as stale:
        if stale:
            say(f"Installing the newest Python in {NEWEST}…")
            shutil.rmtree(NEWEST, ignore_errors=True)
            channel = ["--override-channels", "--channel", "conda-forge"]
            run("micromamba", "create", "--quiet", "--yes", "--prefix", NEWEST.resolve(), *channel, *FROM_CONDA)
            pip(python, "install", "--no-compile", "--editable", ".", *ENGINE_TEST_LIBRARIES)
    run(python, "--version")


def for_wheel() -> None:
    install_wheel(".venv-test", "[test]")


def for_site() -> None:
    if not install_node_modules():
        sys.exit("Building the site takes Node.js and npm.")
    build_site()


def for_source() -> None:
    python = environment(".venv-lint")
    with unless_fresh(Path(".venv-lint/stamp"), digest(BUILD_FILES)) as stale:
        if stale:
            say("Installing the linters…")
            pip(python, "install", "--no-compile", "--editable", ".[lint]")


def for_lint() -> None:
    for_source()
    if not install_node_modules():
        sys.exit("The checks on the browser code need Node.js and npm.")


def libraries(extra: str) -> list[str]:
    """What Tablée needs with this extra, which may name other extras."""
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
    found = list(project["dependencies"])
    for needed in project["optional-dependencies"][extra]:
        if needed.startswith("tablee["):
            for other in needed.removeprefix("tablee[").removesuffix("]").split(","):
                found += libraries(other)
        else:
            found.append(needed)
    return list(dict.fromkeys(found))


def install_postgresql() -> bool:
    installed = shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return bool(installed) or apt_install("postgresql")


def install_browser() -> bool:
    if not find_library("atomic"):  # Playwright's driver needs it, and it usually comes only with a compiler
        apt_install("libatomic1")
    if os.environ.get("TABLEE_BROWSER") or any(map(shutil.which, BROWSERS)):
        return True
    # The tests prefer the shell, which has no window to draw and takes under half the processor time.
    return apt_install("chromium", "chromium-headless-shell") or apt_install("chromium")


def install_other_browsers() -> bool:
    has_firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    has_webkit = shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
    missing = [*([] if has_firefox else ["firefox-esr"]), *([] if has_webkit else ["webkit2gtk-driver", "xvfb"])]
    return not missing or apt_install(*missing)


def install_node_modules() -> bool:
    if not shutil.which("npm") and not apt_install("npm"):
        return False
    with unless_fresh(Path("node_modules/.stamp"), digest([Path("package.json")])) as stale:
        if stale:
            run("npm", "install", "--no-audit", "--no-fund")
    return True


def install_wheel(folder: str, extras: str = "") -> Path:
    python = environment(folder)
    wheel = build_wheel(python)
    with unless_fresh(Path(folder, "stamp"), digest([wheel])) as stale:
        if stale:
            say(f"Installing Tablée, {(WHEELS / 'kind').read_text()}, in {folder}…")
            pip(python, "install", "--force-reinstall", "--no-deps", wheel)
            pip(python, "install", f"{wheel}{extras}")
    return python


def wheel_inputs() -> str:
    toolchain = [sys.version, os.environ.get("TABLEE_COMPILE"), os.environ.get("CC"), shutil.which("cc")]
    return digest([*BUILD_FILES, *files_in("src/tablee")]) + repr(toolchain)


def is_wheel_fresh() -> bool:
    return is_fresh(WHEELS / "stamp", wheel_inputs())


@contextmanager
def one_at_a_time(lock: Path) -> Iterator[None]:
    lock.parent.mkdir(exist_ok=True)
    with lock.open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def build_wheel(python: Path) -> Path:
    """`make play` may be building it already."""
    with one_at_a_time(Path("build/wheel.lock")), unless_fresh(WHEELS / "stamp", wheel_inputs()) as stale:
        if stale:
            say("Building Tablée. With a C compiler that takes two minutes or so; TABLEE_COMPILE=0 is quicker…")
            shutil.rmtree(WHEELS, ignore_errors=True)
            pip(python, "wheel", "--no-deps", "--wheel-dir", WHEELS, ".")
            (WHEELS / "kind").write_text("interpreted" if any(WHEELS.glob("*-none-any.whl")) else "compiled")
    return next(WHEELS.glob("*.whl"))


def build_site() -> None:
    wanted, libraries_folder = Path("scripts/site/libraries.txt"), Path("build/site-libraries")
    with unless_fresh(Path("build/site-libraries.stamp"), digest([wanted])) as stale:
        if stale or not libraries_folder.is_dir():
            say("Fetching the site's libraries…")
            shutil.rmtree(libraries_folder, ignore_errors=True)
            where = [
                "--target",
                libraries_folder,
                "--python-version",
                "3.14",
                *(f"--platform={each}" for each in SITE_PLATFORMS),
            ]
            pip(
                environment(".venv-site"),
                "install",
                "--no-deps",
                "--no-compile",
                "--only-binary=:all:",
                *where,
                "-r",
                wanted,
            )
    inputs = [*BUILD_FILES, Path("package.json"), *files_in("scripts/site"), *files_in("src/tablee")]
    with unless_fresh(Path("build/site.stamp"), digest(inputs)) as stale:
        if stale or not SITE.is_dir():
            say(f"Building the site in {SITE}…")
            run("node", "scripts/site/build.mjs", libraries_folder, SITE)


def files_in(folder: str) -> list[Path]:
    return sorted(path for path in Path(folder).rglob("*") if path.is_file() and "__pycache__" not in path.parts)


def environment(folder: str) -> Path:
    python = Path(folder, "bin", "python")
    # An environment holds absolute paths, so it does not survive a move of the checkout.
    with unless_fresh(Path(folder, "made-by"), repr([sys.version, sys.base_prefix, Path.cwd()])) as stale:
        if stale:
            if not (find_spec("venv") and find_spec("ensurepip")):
                sys.exit("This Python cannot make a virtual environment. On Debian or Ubuntu: apt install python3-venv")
            run(sys.executable, "-m", "venv", "--clear", folder)
    return python


def apt_install(*packages: str) -> bool:
    """On Debian only: Ubuntu's chromium is a snap, which Playwright cannot drive."""
    try:
        on_debian = platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not on_debian or not all(map(shutil.which, sudo)):
        return False
    say(f"Installing Debian's {' and '.join(packages)}…")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    commands = [[*apt, "update"], [*apt, "install", "--yes", "--no-install-recommends", *packages]]
    return all(subprocess.run(command, check=False).returncode == 0 for command in commands)


@contextmanager
def unless_fresh(stamp: Path, wanted: str) -> Iterator[bool]:
    """Yield whether the work must be done again, and stamp it only once it has succeeded."""
    stale = not is_fresh(stamp, wanted)
    if stale:
        stamp.unlink(missing_ok=True)
    yield stale
    stamp.write_text(wanted)


def is_fresh(stamp: Path, wanted: str) -> bool:
    return stamp.is_file() and stamp.read_text() == wanted


def digest(files: list[Path]) -> str:
    """Of names and contents, since dates miss a deleted file."""
    return hashlib.sha256(repr([(str(file), file.read_bytes()) for file in files]).encode()).hexdigest()


def pip(python: Path, *arguments: str | Path) -> None:
    run(python, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def run(*command: str | Path) -> None:
    if subprocess.run(command, check=False).returncode != 0:
        sys.exit(f"Set-up stopped, since this failed: {' '.join(map(str, command))}")


def say(news: str) -> None:
    print(news, file=sys.stderr)


if __name__ == "__main__":
    os.chdir(Path(__file__).resolve().parent.parent)
    for step in sys.argv[1:]:
        globals()[f"for_{step}"]()
