"""Short lists of cards, changed in place."""

from mypy_extensions import i64


def insert(items: list[int], item: i64) -> None:
    """Lists of cards are kept sorted, so that their order tells nothing."""
    index = len(items)
    items.append(item)
    while index > 0 and items[index - 1] > item:
        items[index] = items[index - 1]
        index -= 1
    items[index] = item


def remove(items: list[int], item: i64) -> bool:
    """Whether it was there. Compiled, this is several times as fast as the list's own method."""
    for found in range(len(items)):
        if items[found] == item:
            for index in range(found + 1, len(items)):
                items[index - 1] = items[index]
            items.pop()
            return True
    return False
