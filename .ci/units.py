"""Checks the units of a build, except those that have passed unchanged before.

Usage: units.py CHECK BUILD_FOLDER CACHE_FOLDER [ENDING], from the root of the checkout, after
building. With ENDING, only the files whose names end so.

tidy   runs clang-tidy on each unit.
alone  compiles each source of a unity build by itself, so that a missing include shows.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# Clang 19 wrongly reports a deprecation inside libstdc++ 12's stable_sort. GCC checks ours.
TIDY = ["clang-tidy-19", "--quiet", "--extra-arg=-Wno-deprecated-declarations"]
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
ROOT = Path.cwd()


@dataclass
class Check:
    file: Path
    flags: str
    command: list[str]


def tidy_checks(unit: dict[str, str], build: Path) -> list[Check]:
    return [Check(Path(unit["file"]), unit["command"], [*TIDY, "-p", str(build), unit["file"]])]


def alone_checks(unit: dict[str, str], _build: Path) -> list[Check]:
    if "/Unity/" not in unit["file"]:
        return []
    flags = unit["command"].split(" -o ")[0]
    sources = INCLUDE.findall(Path(unit["file"]).read_text(encoding="utf-8"))
    return [Check(Path(source), flags, [*shlex.split(flags), "-fsyntax-only", source])
            for source in sources if "_autogen/" not in source]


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
    return versions + (ROOT / ".clang-tidy").read_text(encoding="utf-8")


def passes(check: Check, cache: Path, tools: str) -> bool:
    sources: dict[Path, str] = {}
    collect_sources(check.file, sources)
    identity = tools + check.flags + " ".join(check.command) + "".join(sources.values())
    passed = cache / hashlib.sha256(identity.replace(str(ROOT), "").encode()).hexdigest()
    if passed.exists():
        return True
    result = subprocess.run(check.command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        passed.touch()
    else:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    name, build, cache = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
    ending = sys.argv[4] if len(sys.argv) > 4 else ""
    cache.mkdir(parents=True, exist_ok=True)
    checks_of = {"tidy": tidy_checks, "alone": alone_checks}[name]
    units = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    checks = [check for unit in units for check in checks_of(unit, build)
              if "_autogen/" not in unit["file"] and unit["file"].endswith(ending)]
    tools = tool_identity()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda check: passes(check, cache, tools), checks))
    print(f"{name}: {verdicts.count(False)} of {len(checks)} have findings")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
