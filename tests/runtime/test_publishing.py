"""What a site is given, and what it costs to give it again."""

import gzip
import re
import subprocess
from compression.zstd import decompress
from pathlib import Path

import pytest

from livechalk.folders import HOME
from livechalk.markup.headings import read_aloud
from livechalk.runtime import MathError, Python, assets, render_maths
from livechalk.runtime.cache import cache_folder

FILES = {
    "widgets/used.py": "from widgets.common.helper import x\n",
    "widgets/common/helper.py": "x = 'in the helper'\n",
    "widgets/unused.py": "x = 'exam answers'\n",
    "static/styles/tokens.css": ":root { --ours: 1 }",
    "static/styles/aa.css": "\ufeffh1 { background: url('../校 徽.png') } /* url(gone.png) */",
    "static/校 徽.png": b"picture",
}


def published(course):
    with Python(course) as python:
        return assets(python, ["used"])


@pytest.fixture(scope="module")
def course(make_course):
    return make_course(FILES)


@pytest.fixture(scope="module")
def site_assets(course):
    return published(course)


def test_only_the_widgets_in_use_are_published(site_assets):
    course_pack = decompress(site_assets.files["assets/" + site_assets.python_files["course.pack"]])
    assert b"in the helper" in course_pack
    assert b"exam answers" not in course_pack


def test_no_file_gives_away_a_local_path(site_assets, course):
    for name, file in site_assets.files.items():
        content = file.read_bytes() if isinstance(file, Path) else file
        if name.endswith(".pack"):
            content = gzip.decompress(content) if name.endswith("python.pack") else decompress(content)
        assert not [folder for folder in (HOME, course, cache_folder()) if bytes(folder) + b"/" in content], (
            name
        )


def test_a_course_replaces_and_adds_stylesheets(site_assets):
    stock, own = (site_assets.files[name].decode() for name in site_assets.stylesheets)
    assert "--ours" in stock
    assert not re.search(r"--good:", stock.partition("@media print")[0])
    (picture,) = [name for name, file in site_assets.files.items() if file == b"picture"]
    assert picture.rpartition("-")[2] in own
    fonts = re.findall(r"url\((KaTeX[^)]*)\)", stock)
    assert fonts
    assert all(font.endswith(".woff2") and f"assets/{font}" in site_assets.files for font in fonts)


def test_a_stylesheet_can_name_only_visible_files_in_static(make_course, tmp_path):
    addresses = {"a": "missing.png", "b": "../../private.txt", "c": "../.private"}
    sheets = {f"static/styles/{name}.css": f"\np {{ mask: url({it}) }}" for name, it in addresses.items()}
    course = make_course(sheets | {"private.txt": "", "static/.private": ""})
    (tmp_path / "private.txt").touch()
    (course / "static/styles/d.css").symlink_to(tmp_path / "private.txt")
    causes = ["a.css:2: there is no file", "b.css:2: there is no file", "is hidden", "outside the course"]
    for problem, cause in zip(published(course).problems, causes, strict=True):
        assert cause in str(problem)


def test_the_notices_cover_what_is_redistributed(site_assets):
    notices = site_assets.files["licences.txt"].decode()
    names = ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Emscripten Authors", "libmpdec"]
    names += ["NumPy Developers", "katex@", "d3-scale@", "SIL OPEN FONT LICENSE"]
    names.append((HOME / "LICENSE").read_text(encoding="utf-8"))
    assert [name for name in names if name not in notices] == []


def test_maths_is_rendered_or_refused_formula_by_formula():
    inline, wrong, display = render_maths([[(r"\text{損失}^2", False), (r"\frac{1", False), ("x", True)]])
    assert "<math" in inline
    assert "katex-display" not in inline
    assert isinstance(wrong, MathError)
    assert "expected '}'" in wrong.message
    assert wrong.position == len(r"\frac{1")
    assert "katex-display" in display


def test_notes_written_for_mathjax_render_and_macros_last_for_their_lecture():
    shown = {
        r"\newcommand{\R}{\mathcal{Q}} \newcommand\sq[1]{#1^7} \DeclareMathOperator*{\best}{finest}": "",
        r"\R \sq{x} \tag{one}": "Qx7",
        r"\def\w{k} \best \label{eq:a} \tag{two}": "finest",
        r"\w \mbox{so} 50%": "kso50%",
        r"\begin{eqnarray} a &=& b \end{eqnarray}": "a=b",
    }
    *results, elsewhere = render_maths([[(tex, True) for tex in shown], [(r"\w", True)]])
    for result, text in zip(results, shown.values(), strict=True):
        assert read_aloud(result).startswith(text)
    assert "two" not in results[-1]
    assert isinstance(elsewhere, MathError)


def test_with_nothing_changed_no_process_starts(site_assets, course, monkeypatch):
    formulas = [[("a+b", False), (r"\nonsense", True)]]
    maths = render_maths(formulas)
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: pytest.fail("started a process"))
    assert published(course) == site_assets
    assert render_maths(formulas) == maths
