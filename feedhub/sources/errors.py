"""The errors of managing sources."""

from feedhub.errors import DocumentError, FeedhubError


class UnknownSource(FeedhubError):
    code = "unknown-source"
    status = 404


class NoSuchPage(FeedhubError):
    code = "not-found"
    status = 404


class DuplicateSource(FeedhubError):
    code = "duplicate-source"
    status = 409


class NoArticles(DocumentError):
    code = "no-articles"
