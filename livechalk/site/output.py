"""All the files of a site, gathered."""

from collections.abc import Mapping

from livechalk.lecture import Lecture
from livechalk.site.files import Content, Files
from livechalk.site.offline import offline_files
from livechalk.site.search import search_files


def site_files(
    pages_and_assets: Mapping[str, Content], lectures: list[Lecture], languages: list[str]
) -> Files:
    """Adds what is derived from the whole site. `serve` calls this only when one of those files is wanted."""
    files: Files = {**pages_and_assets, ".nojekyll": b""}  # or GitHub Pages hides names that start with _
    files |= search_files(lectures, languages)
    return files | offline_files(files)
