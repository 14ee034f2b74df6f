"""A mission as TOML that a person can edit, with its boards as drawings."""

import tomli_w

from tablee.core.events import Json

HEADING = "# A Space Crusade mission for Tablée. After an edit, open it in the lobby to see its faults on the map.\n"


def to_toml(mission: Json) -> str:
    layouts = [{key: value for key, value in layout.items() if value} for layout in mission["layouts"]]
    boards = {name: board | {"plan": "\n".join([*board["plan"], ""])} for name, board in mission["boards"].items()}
    written = mission | {"layouts": layouts, "boards": boards}
    if mission["name"] == mission["title"]["en"]:
        del written["name"]  # or a new title would leave the old name in the lobby
    return HEADING + tomli_w.dumps(written, multiline_strings=True)
