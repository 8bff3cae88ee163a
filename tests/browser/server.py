"""A static host for the book, on this machine alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any

from browser import BOOK


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_: Any) -> None:
        """A browser that leaves a page drops its connections."""


def serve() -> str:
    """The book's address, which is not the root of its host."""
    server = Server(("127.0.0.1", 0), partial(Handler, directory=BOOK.parent))
    Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/{BOOK.name}"
