import pytest

from livechalk.runtime.sources import needed_by, read_sources


@pytest.mark.parametrize(
    "source",
    [
        "import widgets.common.helper as helper",
        "from widgets.common import other, helper",
        "from .common.helper import *",
        "def later():\n    from .common import helper",
        "from .common import (\n    helper,  # why\n)",
    ],
)
def test_every_way_to_import_a_module_makes_it_needed(source):
    sources = {
        "widgets/a.py": source.encode(),
        "widgets/common/helper.py": b"from .. import a",
        "widgets/unused.py": b"",
    }
    assert list(needed_by(["widgets.a"], sources)) == ["widgets/a.py", "widgets/common/helper.py"]


def test_a_course_widget_hides_the_stock_one_and_hidden_files_are_ignored(make_course):
    sources = read_sources(make_course({"widgets/depth.py": "ours", "widgets/.backup/old.py": ""}))
    assert sources["widgets/depth.py"] == b"ours"
    assert "widgets/baseline.py" in sources
    assert not [name for name in sources if "old.py" in name.split("/")]
