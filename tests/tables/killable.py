"""What a server that is to be killed runs. It stands apart so that each start need not import the tests."""

from multiprocessing.context import SpawnProcess

from tablee.cli import main


def serve(command, starting_a_worker):
    """A worker whose parent dies during `start` prints Python's own EOFError, before any code of ours runs."""
    start = SpawnProcess.start

    def start_whole(worker):
        with starting_a_worker:
            start(worker)

    SpawnProcess.start = start_whole
    main(command)
