"""Using the admin through a test client."""

import re

from tests.support.sources import TOKEN


def csrf_token(client, page="/admin"):
    return re.search(r'name="csrf_token" value="([^"]+)"', client.get(page).text)[1]


def submit(client, path, fields=None, page="/admin"):
    """Post as a form on `page` would, and follow the redirect."""
    return client.post(path, data={"csrf_token": csrf_token(client, page), **(fields or {})}, follow_redirects=True)


def sign_in(client, token=TOKEN):
    return submit(client, "/admin/sign-in", {"token": token}, page="/admin/sign-in")
