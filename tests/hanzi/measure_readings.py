"""Measures the program's pinyin against a labelled text.

Usage: measure_readings.py PROGRAM TEXT [--list]

In TEXT, every character that could be read in several ways is followed by its reading: 长(zhang3).
一 and 不 are labelled as they are spoken. The program is given the text without the labels.
--list also prints each difference and each mark.
"""

import json
import re
import subprocess
import sys
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any

LABELLED = re.compile(r"([\u3007\u3400-\u9fff])(?:\(([a-z:ü]+\d?)\))?")
TONE_OF_MARK = {"\u0304": "1", "\u0301": "2", "\u030c": "3", "\u0300": "4"}
LINES_AT_ONCE = 30  # A copybook's text has a limit.


def numbered(pinyin: str) -> str:
    """儿化 is counted on the 儿 alone, which then has no pinyin."""
    parts = unicodedata.normalize("NFD", pinyin).replace("u\u0308", "v")
    tone = next((TONE_OF_MARK[part] for part in parts if part in TONE_OF_MARK), "5")
    letters = re.sub("[^a-z]", "", parts)
    return (letters if letters == "er" else letters.removesuffix("r") or "r") + tone


def characters_of(program: str, plain: str) -> list[dict[str, Any]]:
    made = subprocess.run([program, "make", "copybook", "--set", "mode=passage", "--set",
                           "tone_changes=true", "--set", f"text={plain}", "-o", "-"],
                          stdout=subprocess.PIPE, check=True)
    return list(json.loads(made.stdout)["sheets"][0]["content"]["characters"])


def main(program: str, path: Path, listing: bool) -> None:
    text = path.read_text(encoding="utf-8")
    lines = LABELLED.sub(r"\1", text).splitlines()
    read = [each for at in range(0, len(lines), LINES_AT_ONCE)
            for each in characters_of(program, "\n".join(lines[at:at + LINES_AT_ONCE]))]
    labels = LABELLED.findall(text)
    if [c for c, _ in labels] != [each["char"] for each in read]:
        raise ValueError("the program has other characters than the text")

    counts: Counter[str] = Counter()
    for at, ((c, label), ours) in enumerate(zip(labels, read)):
        found, wanted = numbered(ours["pinyin"]), label.replace("ü", "v")
        kinds = ["marked"] if ours["guessed"] else []
        # An unlabelled character has its full tone.
        if wanted != found and (wanted or found.endswith("5")):
            only_stress = c == "儿" or not wanted or (
                wanted[:-1] == found[:-1] and "5" in wanted + found and c not in "得了")
            kinds.append("neutral tone or 儿化" if only_stress else "wrong")
            if not only_stress and not ours["guessed"]:
                kinds.append("wrong and unmarked")
        counts.update(kinds)
        if listing and kinds:
            around = "".join(c for c, _ in labels[max(0, at - 4):at + 5])
            print(f"{kinds[-1]}: {c} {found} for {wanted or 'its full tone'} in {around}")
    print(f"{len(labels)} syllables")
    for kind in ("wrong", "wrong and unmarked", "marked", "neutral tone or 儿化"):
        print(f"{kind}: {counts[kind]}, or {1000 * counts[kind] / len(labels):.1f} in 1,000")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), "--list" in sys.argv[3:])
