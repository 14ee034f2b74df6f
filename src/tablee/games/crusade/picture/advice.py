"""What the table suggests: the `normal` bot's next move, wherever a player's choice in the making has led."""

from tablee.core.state import State
from tablee.core.suggestion import suggested


def next_move(state: State) -> str:
    return suggested(state.sight(state.player), most=1)[0]
