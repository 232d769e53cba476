"""Files that the reader saves from a live experiment."""

import csv
import io
from typing import Any

from livechalk.kit.session import jobs
from livechalk.kit.words import Say, phrase, translate


def data(experiment: str) -> str:
    """Every panel's numbers as CSV, at full precision. Each panel starts with its own header row."""
    job = jobs[experiment]

    def cell(content: Any) -> Any:
        return translate(phrase(content), job.request["words"]) if isinstance(content, str | Say) else content

    text = io.StringIO()
    for number, panel in enumerate(job.frame.panels, 1):
        csv.writer(text).writerows([cell(panel.title) or number, *map(cell, row)] for row in panel.rows())
    return text.getvalue()


def file(experiment: str, name: str) -> str:
    """The content of one of the frame's own files."""
    job = jobs[experiment]
    files = {file.name: file for file in job.frame.files}
    if name not in files:  # its button was in the preview, of other settings
        raise LookupError(f"these settings give no file named {name}")
    content = files[name].content()
    if isinstance(content, str):
        return content
    return "".join(translate(phrase(line), job.request["words"]) + "\n" for line in content)
