"""An answer made ready once, to be sent many times: with gzip, an ETag and the 304."""

import gzip
import hashlib
from typing import NamedTuple

from flask import Response, request

Key = tuple[str | None, ...]


class Prepared(NamedTuple):
    plain: bytes
    zipped: bytes
    tag: str
    headers: list[tuple[str, str]]
    replies: dict[Key, tuple[str, list[tuple[str, str]], bytes]]  # as they were sent, by the request's conditions

    @classmethod
    def of(cls, response: Response) -> "Prepared":
        body = response.get_data()
        tag = hashlib.sha256(body).hexdigest()[:32]
        response.set_etag(tag, weak=True)  # weak, since it stands for both encodings
        response.headers.setdefault("Cache-Control", "no-cache")
        response.headers["Vary"] = "Accept-Encoding"
        del response.headers["Content-Length"]
        return cls(body, gzip.compress(body, 6, mtime=0), tag, list(response.headers), {})

    def size(self) -> int:
        return len(self.plain) + len(self.zipped)

    def send(self) -> Response:
        environ = request.environ
        if "HTTP_IF_NONE_MATCH" in environ and request.if_none_match.contains_weak(self.tag):
            return Response(status=304, headers=self.headers)
        if "HTTP_ACCEPT_ENCODING" in environ and request.accept_encodings["gzip"]:
            return Response(self.zipped, headers=[*self.headers, ("Content-Encoding", "gzip")])
        return Response(self.plain, headers=self.headers)
