"""Prints the texts of lesson files as C++, which is what lupdate reads."""

import json
import sys
from pathlib import Path

import yaml

for path in sys.argv[1:]:
    lesson = yaml.load(Path(path).read_text(encoding="utf-8"), yaml.BaseLoader)
    texts: list[str] = [lesson["title"]]
    for step in (step for step in lesson["steps"] if "lesson" not in step):
        texts += [step["text"], step["question"], *step["choices"], step["outcome"]]
    for text in texts:
        print(f'QT_TRANSLATE_NOOP("Lessons", {json.dumps(text.strip(), ensure_ascii=False)});')
