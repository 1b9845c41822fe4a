"""Mixed load on `feedhub serve --demo` with wrk, on Linux: `python -m benchmarks.soak [SECONDS]`."""

import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import inputs

_SCRIPT = """
local function post(path, file) return wrk.format("POST", path, nil, io.open("FOLDER/" .. file):read("*a")) end
local mix, turn = {}, 0
function init()
  for path in ("/ /feed.xml /feed.atom /latest.json /sources /healthz /admin /absent"):gmatch("%S+") do
    table.insert(mix, wrk.format("GET", path))
  end
  for _, file in ipairs({"small", "faulty", "junk"}) do
    table.insert(mix, post("/convert?to=atom", file))
    table.insert(mix, post("/validate", file))
  end
end
function request() turn = turn % #mix + 1; return mix[turn] end
function response(status) if status >= 500 then print("failed " .. status) end end
"""


def _resident_megabytes(process: int) -> int:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[0]) // 1024


def _load(origin: str, process: int, seconds: int, folder: Path) -> tuple[str, list[int]]:
    """What wrk printed, and the server's memory after each tenth of the time."""
    for name, body in {"small": inputs.headlines(4), "faulty": inputs.ill_formed(100), "junk": b"<html>"}.items():
        (folder / name).write_bytes(body)
    (folder / "mix.lua").write_text(_SCRIPT.replace("FOLDER", str(folder)))
    command = ["wrk", "-t1", "-c16", f"-d{seconds}s", "--timeout", "30s", "-s", str(folder / "mix.lua"), origin]
    memory = []
    with (folder / "report").open("w") as report, subprocess.Popen(command, stdout=report):
        for _ in range(10):
            time.sleep(seconds / 10)
            memory.append(_resident_megabytes(process))
    return (folder / "report").read_text(), memory


def main(seconds: int) -> bool:
    command = [sys.executable, "-c", "from feedhub.cli import main; main()", "serve", "--demo", "--port", "0"]
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
    ):
        try:
            origin = next(line for line in server.stdout or () if line.startswith("feedhub is at")).split()[-1]
            report, memory = _load(origin, server.pid, seconds, Path(folder))
        finally:
            server.terminate()
    print(f"{report}Answers with 5xx: {report.count('failed ')}\nResident MB: {memory}")
    return "failed " not in report and "Socket errors" not in report and memory[-1] <= 1.1 * memory[2]


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 300))
