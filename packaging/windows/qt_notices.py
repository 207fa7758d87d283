"""Prints the notices of the outside code inside the Qt libraries that the Windows program ships.

Usage: qt_notices.py SOURCE_FOLDER...
"""

import json
import re
import sys
from pathlib import Path

SHIPPED_MODULES = {"qtcore", "qtcore5compat", "qtgui", "qtprintsupport", "qtsvg", "qtwidgets"}

Attribution = dict[str, str | list[str]]


def values(entry: Attribution, key: str) -> list[str]:
    """Qt gives a member as one text or as several."""
    value = entry.get(key, [])
    return [value] if isinstance(value, str) else value


def notice(entry: Attribution, folder: Path, root: Path) -> str:
    files = [folder / name for key in ("CopyrightFile", "LicenseFile", "LicenseFiles")
             for name in values(entry, key)]
    if "LicenseFile" not in entry and "LicenseFiles" not in entry:
        names = re.findall(r"[\w.+-]+", " ".join(values(entry, "LicenseId")))
        files += [root / "LICENSES" / f"{name}.txt" for name in names]
    heading = [line for key in ("Name", "License", "Copyright") for line in values(entry, key)]
    texts = [file.read_text(encoding="utf-8", errors="replace") for file in files if file.is_file()]
    return "\n".join(["=" * 80, *heading, "", *texts])


def main() -> None:
    print("The outside code in Qt's libraries. Some of it is for systems other than Windows.\n")
    for root in map(Path, sys.argv[1:]):
        for file in sorted(root.glob("src/**/qt_attribution.json")):
            parsed = json.loads(file.read_text(encoding="utf-8"), strict=False)
            for entry in parsed if isinstance(parsed, list) else [parsed]:
                if entry.get("QDocModule") in SHIPPED_MODULES:
                    print(notice(entry, file.parent, root))


if __name__ == "__main__":
    main()
