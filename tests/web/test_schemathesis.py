"""Requests made from the OpenAPI document, well formed or not, never meet a 500 or an undocumented answer."""

import subprocess
import sys

SETTINGS = """
[generation]
max-examples = 25
deterministic = true

[[operations]]
include-path-regex = "table_id"
parameters = {{ "path.table_id" = "{table}" }}
"""
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_schemathesis_finds_no_fault(own_server, tmp_path):
    me = own_server.create(["open", "open", "me"])
    (tmp_path / "schemathesis.toml").write_text(SETTINGS.format(table=me.id))
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{own_server.url}/openapi.json", "--checks", CHECKS]
    command += ["--header", f"Authorization: Bearer {me.token}", "--phases", "examples,coverage,fuzzing"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    assert me.table()["seq"] > 0, "its requests never reached the table"
