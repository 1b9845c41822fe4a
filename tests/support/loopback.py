"""A real HTTP server on loopback, whose answers a test sets and whose requests it can inspect."""

import ssl
import subprocess
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Request:
    method: str
    path: str  # with the query
    headers: Message
    body: bytes
    status: int | None = None  # what it was answered


@dataclass
class Reply:
    """Becomes a 304 when the request repeats its ETag or, failing one, its Last-Modified."""

    body: bytes = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0


@dataclass
class Raw:
    """Bytes sent as they are, with a pause before each chunk."""

    chunks: list
    pause: float = 0


class Server(ThreadingHTTPServer):
    """`routes` maps a path to a Reply, a Raw, or a function from the Request to either."""

    request_queue_size = 256

    def __init__(self, host="127.0.0.1", tls=None):
        super().__init__((host, 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.origin = f"{'https' if tls else 'http'}://{host}:{self.server_address[1]}"
        self.routes, self.requests = {}, []
        self.active = self.most_active = 0
        self.lock, self.closing = threading.Lock(), threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def server_bind(self):
        # The inherited method also looks up the host's name.
        self.socket.bind(self.server_address)
        self.server_address = self.socket.getsockname()

    def route(self, path, answer):
        self.routes[path] = answer
        return self.origin + path

    def serve(self, path, body=b"", status=200, headers=None, delay=0):
        """Answer `path` so from now on, and return its URL."""
        return self.route(path, Reply(body.encode() if isinstance(body, str) else body, status, headers or {}, delay))

    def redirect(self, path, target, status=301):
        return self.serve(path, status=status, headers={"Location": target})

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.close()


def tls_server(folder):
    """Return an https Server and the path of its certificate, which a client trusts through REQUESTS_CA_BUNDLE."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*command.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    return Server(tls=tls), certificate


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        request = Request(
            self.command, self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"] or 0))
        )
        with server.lock:
            server.requests.append(request)
            server.active += 1
            server.most_active = max(server.most_active, server.active)
        answer = server.routes.get(self.path) or server.routes.get(self.path.partition("?")[0]) or Reply(status=404)
        answer = answer(request) if callable(answer) else answer
        server.closing.wait(getattr(answer, "delay", 0))
        with server.lock:
            server.active -= 1
        with suppress(OSError):
            self._send_raw(answer) if isinstance(answer, Raw) else self._send(request, answer)

    do_POST = do_GET

    def _send(self, request, reply):
        own, asked = ("ETag", "If-None-Match") if "ETag" in reply.headers else ("Last-Modified", "If-Modified-Since")
        unchanged = reply.status == 200 and own in reply.headers and reply.headers[own] == self.headers[asked]
        request.status, body = (304, b"") if unchanged else (reply.status, reply.body)
        self.send_response_only(request.status)
        for name, value in {"Content-Length": len(body), **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def _send_raw(self, raw):
        for chunk in raw.chunks:
            if self.server.closing.wait(raw.pause):
                return
            self.wfile.write(chunk)


def wait_until(condition, seconds=15):
    end = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < end, "The condition did not come true in time."
        time.sleep(0.02)
    return result
