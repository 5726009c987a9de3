"""The reading process: pictures come on standard input, and results leave on standard output."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from upstander_classifier.images import Picture, protocol, read_picture
from upstander_classifier.images.errors import PictureError
from upstander_classifier.images.limits import MAX_CPU_SECONDS
from upstander_classifier.memory import return_free_memory

_NICENESS = 10  # about a tenth of a busy core, or a quarter beside the bot's model threads
_QUICK_SECONDS = 0.15  # such a picture took little memory, and the next will use it again


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends this
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that a library that prints cannot garble a result
    _give_way()
    with suppress(EOFError, BrokenPipeError):
        while True:
            protocol.send(results, _answer(protocol.receive(sys.stdin.buffer)))


def _give_way() -> None:
    if sys.platform != "win32":  # there the parent sets the priority
        import resource

        os.nice(_NICENESS)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a crash writes no picture to disk
    with suppress(OSError):  # if memory runs out, Linux ends this process first
        Path("/proc/self/oom_score_adj").write_text("1000")


def _answer(data: bytes) -> bytes:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, MAX_CPU_SECONDS)  # its signal ends the process
    try:
        result: Picture | PictureError = read_picture(data)
    except PictureError as error:
        result = error
    if isinstance(result, PictureError) or result.cpu_seconds > _QUICK_SECONDS:
        return_free_memory()
    return protocol.encode_result(result)


if __name__ == "__main__":
    main()
