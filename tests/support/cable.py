"""A network cable on this machine, that a test can pull out."""

import socket
import threading
from contextlib import suppress

_HANDSHAKE = 2  # the chunks that the server sends before any answer


class Cable:
    """Carries connections from a port of its own to another port on this machine."""

    def __init__(self, to_port):
        self.plugged_in = True
        self.loses_answers = False
        self._to_port = to_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self.plugged_in = False
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                far = socket.create_connection(("127.0.0.1", self._to_port))
                for ends in ((near, far, False), (far, near, True)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, is_answer):
        with suppress(OSError), source:
            chunks = 0
            while (chunk := source.recv(2**16)) and self.plugged_in:
                if is_answer and self.loses_answers:
                    chunks += 1
                    if chunks > _HANDSHAKE:
                        break
                sink.sendall(chunk)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
