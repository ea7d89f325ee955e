"""Prints the texts of lesson files as C++, which is what lupdate reads."""

import json
import sys
from pathlib import Path
from typing import Any

import yaml


def texts_of(lesson: dict[str, Any]) -> list[str]:
    texts = [lesson["title"]]
    for step in lesson["steps"]:
        if "lesson" in step:  # it names another lesson, whose file has the texts
            continue
        for key in ("title", "text", "question", "outcome"):
            if key in step:
                texts.append(step[key])
        texts += step.get("choices", [])
    return texts


def main() -> None:
    for path in sys.argv[1:]:
        lesson = yaml.load(Path(path).read_text(encoding="utf-8"), yaml.BaseLoader)
        for text in texts_of(lesson):
            literal = json.dumps(text.strip(), ensure_ascii=False)
            print(f'QT_TRANSLATE_NOOP("Lessons", {literal});')


if __name__ == "__main__":
    main()
