"""What is public is promised for good. A line of promised.txt may be added, or gain an optional argument: no more."""

import re
import subprocess
import sys

import tablee
from tests.install.installing import CHECKOUT, run
from tests.public import signatures


def test_what_is_exported_is_what_was_promised():
    modules = [
        "",
        "adapters.",
        "adapters.gymnasium.",
        "adapters.openspiel.",
        "adapters.pettingzoo.",
        "adapters.vector.",
        "display.",
        "evaluation.",
        "lab.",
        "series.",
        "testing.",
    ]
    exported = {
        prefix + name
        for prefix in modules
        for name in __import__(f"tablee.{prefix}".rstrip("."), fromlist=["__all__"]).__all__
    }
    promised = {name for name in signatures.promised_names() if name[: name.rfind(".") + 1] in modules}
    assert exported == promised


def test_a_public_class_shows_no_member_that_is_not_promised():
    """The fields of a dataclass are promised by its constructor's line, and `display.Picture` is `Picture`."""
    promised, instances = signatures.promised_names(), signatures.specimens()
    strays = []
    for name in promised:
        found = signatures.named(name, instances)
        if isinstance(found, type) and not issubclass(found, dict) and name != "display.Picture":
            known = {*dir(ValueError), *getattr(found, "__dataclass_fields__", ())}
            members = (each for each in dir(instances.get(found, found)) if each[0] != "_" and each not in known)
            strays += [f"{name}.{member}" for member in members if f"{name}.{member}" not in promised]
    assert strays == []


def test_signatures_are_as_promised():
    found = run(sys.executable, signatures.__file__, cwd=CHECKOUT, PYTHONPATH="src")
    assert found.splitlines() == signatures.PROMISED.read_text("utf-8").splitlines()


def test_the_reference_has_every_promised_name():
    page = (CHECKOUT / "docs" / "python.md").read_text("utf-8")
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    assert [name for name in signatures.promised_names() if name.split(".")[-1] not in words] == []


def test_a_bare_import_loads_no_library_and_no_game():
    code = "import sys; before = set(sys.modules); import tablee; print(*set(sys.modules) - before)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    outside = {name.partition(".")[0] for name in loaded} - set(sys.stdlib_module_names)
    assert outside <= {"tablee", "mypy_extensions", "librt"}
    assert [name for name in loaded if name.startswith("tablee.games.")] == []
    assert set(tablee.__all__) <= set(dir(tablee))
