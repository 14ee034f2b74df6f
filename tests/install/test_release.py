import shutil
import subprocess

from tests.install.installing import CHECKOUT
from tests.needs import lacking


def test_the_release_workflow_passes_actionlint():
    ours = CHECKOUT / ".venv-newest" / "bin" / "actionlint"
    program = shutil.which("actionlint") or shutil.which(ours) or lacking("actionlint is not installed")
    subprocess.run([program, CHECKOUT / ".github" / "workflows" / "release.yml"], check=True)
