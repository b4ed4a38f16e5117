"""A home network that stalls."""

import socket
import threading
from contextlib import suppress


class Proxy:
    """Stands before a port of this machine. While it holds, no packet passes either way, and none is lost."""

    def __init__(self, port):
        self._port = port
        self._flowing = threading.Event()
        self._flowing.set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        threading.Thread(target=self._accept, daemon=True).start()

    def through(self, link):
        return link.replace(f":{self._port}/", f":{self._listener.getsockname()[1]}/")

    def hold(self):
        self._flowing.clear()

    def release(self):
        self._flowing.set()

    def close(self):
        self.release()
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._port))
                self._sockets += ends
                for source, sink in (ends, ends[::-1]):
                    threading.Thread(target=self._carry, args=(source, sink), daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while packet := source.recv(1 << 16):
                self._flowing.wait()
                sink.sendall(packet)
            sink.shutdown(socket.SHUT_WR)
