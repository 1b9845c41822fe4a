"""Fixtures that run a test on SQLite and on PostgreSQL."""

import glob
import os
import shutil
import subprocess
import tempfile

import pytest


@pytest.fixture(scope="session")
def postgresql():
    """A server of our own, on a socket in a temporary folder. Gives a function that makes an empty database."""
    initdb = max(glob.glob("/usr/lib/postgresql/*/bin/initdb"), default=None) or shutil.which("initdb")
    programs = os.path.dirname(os.path.realpath(initdb))
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root

    def run(program, *arguments):
        subprocess.run([f"{programs}/{program}", *arguments], user=user, cwd=folder, check=True, capture_output=True)

    def start():
        run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", f"-k {folder} -h '' -F")

    def stop():
        run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def create(name):
        run("createdb", "-h", folder, "-U", "feedhub", name)
        return f"postgresql://feedhub@/{name}?host={folder}"

    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        run("initdb", "-D", "data", "-U", "feedhub", "-E", "UTF8", "--no-sync")
        start()
        create.start, create.stop = start, stop
        yield create
        stop()


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.system)])
def either_database(request, data_dir, monkeypatch, tmp_path):
    if request.param == "postgresql":
        monkeypatch.setenv("FEEDHUB_DATABASE_URL", request.getfixturevalue("postgresql")(tmp_path.name))
