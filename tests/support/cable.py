"""A network cable on this machine, that a test can pull out."""

import socket
import threading
from contextlib import suppress


class Cable:
    def __init__(self, to_port):
        self.plugged_in, self.loses_answers, self._to = True, False, to_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self.plugged_in = False
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                far = socket.create_connection(("127.0.0.1", self._to))
                for ends in ((near, far, False), (far, near, True)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, is_answer):
        with suppress(OSError), source:
            asked = 0
            while (chunk := source.recv(2**16)) and self.plugged_in:
                # The first two are the handshake's.
                if is_answer and self.loses_answers and (asked := asked + 1) > 2:
                    break
                sink.sendall(chunk)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
