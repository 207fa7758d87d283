"""Runs clang-tidy on every unit of a build, except those that have passed unchanged before.

Usage: tidy.py BUILD_FOLDER CACHE_FOLDER, from the root of the checkout, after building.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# Clang 19 wrongly reports a deprecation inside libstdc++ 12's stable_sort. GCC checks ours.
TIDY = ["clang-tidy-19", "--quiet", "--extra-arg=-Wno-deprecated-declarations"]
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
ROOT = Path.cwd()


def collect_sources(file: Path, found: dict[Path, str]) -> None:
    """Adds `file`, and each file of the project that it includes."""
    if file not in found and file.is_file():
        found[file] = file.read_text(encoding="utf-8")
        for name in INCLUDE.findall(found[file]):
            collect_sources(ROOT / name, found)


def tool_identity() -> str:
    """What a verdict depends on beside the unit: the checks, the linter and the system headers."""
    versions = subprocess.run(
        ["dpkg-query", "-W", "clang-tidy-19", "qt6-base-dev", "libstdc++-*-dev"],
        capture_output=True, text=True, check=True).stdout
    return versions + " ".join(TIDY) + (ROOT / ".clang-tidy").read_text(encoding="utf-8")


def check(unit: dict[str, str], build: Path, cache: Path, tools: str) -> bool:
    sources: dict[Path, str] = {}
    collect_sources(Path(unit["file"]), sources)
    identity = (tools + unit["command"] + "".join(sources.values())).replace(str(ROOT), "")
    passed = cache / hashlib.sha256(identity.encode()).hexdigest()
    if passed.exists():
        return True
    result = subprocess.run([*TIDY, "-p", str(build), unit["file"]],
                            capture_output=True, text=True, check=False)
    if result.returncode == 0:
        passed.touch()
    else:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    build, cache = Path(sys.argv[1]), Path(sys.argv[2])
    cache.mkdir(parents=True, exist_ok=True)
    commands = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    units = [unit for unit in commands if "_autogen/" not in unit["file"]]
    tools = tool_identity()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda unit: check(unit, build, cache, tools), units))
    print(f"clang-tidy: {verdicts.count(False)} of {len(units)} units have findings")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
