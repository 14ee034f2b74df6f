"""Work, counted in lines of Python run. Compiled code runs none, so these tests judge the interpreted pass."""

import sys


def lines_run(work):
    lines, before = 0, sys.gettrace()

    def count(*_):
        nonlocal lines
        lines += 1
        return count

    sys.settrace(count)
    try:
        work()
    finally:
        sys.settrace(before)
    return lines
