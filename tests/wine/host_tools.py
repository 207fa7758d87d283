"""Runs this computer's tools, such as Poppler, for the test programs under Wine.

Wine can start a Linux program but cannot wait for it. So a test leaves NAME.ask in C:/host-tools, a
JSON array of the program and its arguments, with the input in NAME.in. The answer is NAME.out and
NAME.err, and last NAME.status.
"""

import json
import os
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PREFIX = Path(os.environ["WINEPREFIX"])


def on_host(argument: str) -> str:
    return re.sub(r"\b([A-Z]):/", lambda drive: f"{PREFIX}/dosdevices/{drive[1].lower()}:/",
                  argument)


def answer(request: Path, command: list[str]) -> None:
    with (request.with_suffix(".in").open("rb") as given,
          request.with_suffix(".out").open("wb") as out,
          request.with_suffix(".err").open("wb") as errors):
        try:
            status = subprocess.call(command, stdin=given, stdout=out, stderr=errors)
        except OSError as error:
            errors.write(str(error).encode())
            status = -1
    request.with_suffix(".part").write_text(str(status))
    request.with_suffix(".part").rename(request.with_suffix(".status"))


def main() -> None:
    with ThreadPoolExecutor() as pool:
        while True:
            for request in (PREFIX / "drive_c/host-tools").glob("*.ask"):
                command = json.loads(request.read_bytes())
                request.unlink()
                pool.submit(answer, request, [on_host(word) for word in command])
            time.sleep(0.02)


if __name__ == "__main__":
    main()
