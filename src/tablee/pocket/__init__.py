"""The second door: the same tables and pages, run by Pyodide in the browser of one device."""

from pathlib import Path

from tablee.files import ready_made

# Templates look for it as their module is imported, so it is named before any is.
SHIPPED = Path(__file__).with_name("ready-made")
if SHIPPED.is_dir():
    ready_made.folder = SHIPPED
