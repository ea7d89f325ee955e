"""Prints the texts of lesson files as C++, which is what lupdate reads."""

import json
import sys
from pathlib import Path

import yaml

for path in sys.argv[1:]:
    lesson = yaml.load(Path(path).read_text(encoding="utf-8"), yaml.BaseLoader)
    texts: list[str] = [lesson["title"]]
    for step in (step for step in lesson["steps"] if "lesson" not in step):
        texts += [step[key] for key in ("title", "text", "question", "outcome") if key in step]
        texts += step.get("choices", [])
    for text in texts:
        print(f'QT_TRANSLATE_NOOP("Lessons", {json.dumps(text.strip(), ensure_ascii=False)});')
