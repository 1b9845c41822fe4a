"""The application in a process that can look up no name, and reach nothing but the loopback port that it is given.

Schemathesis invents URLs, and the application fetches them. Here each of them leads to the test's own server.
"""

import socket
import sys

from feedhub.fetch import transport
from feedhub.web import guard, remote_feeds
from feedhub.web.app import create_app
from feedhub.web.server import listen

LOOK_UPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo")
SENDING = ("socket.connect", "socket.sendto", "socket.sendmsg")


def seal(only):
    def refuse_the_rest(event, arguments):
        if event in LOOK_UPS or (event in SENDING and arguments[1] != only):
            print(f"Blocked {event}", file=sys.stderr, flush=True)
            raise PermissionError(event)

    # The hook is below every library, and lasts as long as the process and its threads.
    sys.addaudithook(refuse_the_rest)
    socket.getaddrinfo = lambda *_, **__: [(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, "", only)]
    connection_to = transport.connection_to
    transport.connection_to = lambda url, policy: connection_to(url.replace("https:", "http:", 1), policy)


if __name__ == "__main__":
    # Schemathesis sends many wrong tokens, after which it would see nothing but 429.
    guard.limit = remote_feeds.limit = lambda *_, **__: None
    server = listen(create_app(), "127.0.0.1", 0)
    port = server.effective_port
    seal(("127.0.0.1", int(sys.argv[1])))
    print(port, flush=True)
    server.run()
