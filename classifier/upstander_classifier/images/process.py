"""Start, use and replace the reading process."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

from upstander_classifier.images import protocol
from upstander_classifier.images.errors import PictureError, PictureReaderError, PictureTooSlow
from upstander_classifier.images.limits import MAX_CPU_SECONDS, TIMEOUT_SECONDS
from upstander_classifier.images.picture import Picture

# -P keeps the working folder off the import path.
_COMMAND = (sys.executable, "-P", "-m", "upstander_classifier.images.worker")
# The process is given only these variables, so it never holds a token or a key.
_INHERITED = ("PYTHON", "PATH", "LD_LIBRARY_PATH", "HOME", "APPDATA", "SYSTEMROOT")
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class ReadingProcess:
    """`read` blocks, and is for one thread at a time. Any thread may call `kill`."""

    def __init__(self, timeout: float = TIMEOUT_SECONDS) -> None:
        self._timeout = timeout
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._killed = False

    @property
    def pid(self) -> int | None:
        child = self._child
        return child.pid if child else None

    def read(self, data: bytes) -> Picture | PictureError:
        child = self._running_child()
        assert child.stdin and child.stdout
        timed_out = threading.Event()

        def give_up() -> None:
            timed_out.set()
            child.kill()

        timer = threading.Timer(self._timeout, give_up)
        timer.daemon = True
        timer.start()
        try:
            protocol.send(child.stdin, data)
            return protocol.decode_result(protocol.receive(child.stdout))
        except (EOFError, OSError, ValueError) as error:
            self.clean_up()
            if sys.platform != "win32" and child.returncode == -signal.SIGPROF:
                return PictureTooSlow(f"The picture takes over {MAX_CPU_SECONDS} seconds to read.")
            fault = f"took over {self._timeout:g} seconds" if timed_out.is_set() else "stopped"
            raise PictureReaderError(f"The process that reads pictures {fault}.") from error
        finally:
            timer.cancel()

    def kill(self) -> None:
        """End the process, and start no other."""
        with self._lock:
            self._killed = True
            if child := self._child:
                child.kill()

    def clean_up(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            with suppress(OSError), child:  # closes the pipes
                child.wait()

    def _running_child(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._killed:
                raise PictureReaderError("The picture reader is closed.")
            if self._child is None or self._child.poll() is not None:
                self.clean_up()
                self._child = _start()
            return self._child


def _start() -> subprocess.Popen[bytes]:
    inherited = {name: value for name, value in os.environ.items() if name.startswith(_INHERITED)}
    try:
        return subprocess.Popen(
            _COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=inherited | _ONE_THREAD,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
    except OSError as error:
        raise PictureReaderError(f"Cannot start reading pictures: {error}.") from error
