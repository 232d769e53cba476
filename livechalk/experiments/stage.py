"""The steps of this stage, in order."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from livechalk.experiments import rendering
from livechalk.experiments.blocks import Experiment
from livechalk.experiments.claims import check_statement
from livechalk.experiments.lab import Lab, Task
from livechalk.experiments.links import figure_link, link_settings, link_targets
from livechalk.experiments.listings import show_sources
from livechalk.experiments.mistakes import reporting
from livechalk.experiments.script import Script, read_scripts
from livechalk.experiments.texts import strings_within_reach, texts_of
from livechalk.experiments.translations import compare_translations
from livechalk.experiments.values import value_tasks
from livechalk.experiments.words import Glossary
from livechalk.kit.markup import link_key, plain_address
from livechalk.lecture import Lecture, replace
from livechalk.runtime import Python
from livechalk.theme import Theme


def apply(
    lectures: Sequence[Lecture], course_folder: Path, theme: Theme, python: Python, wait: bool = True
) -> set[str]:
    """Without `wait`, whatever is not cached stays blank. Returns the slugs of the lectures with blanks."""
    with Lab(python) as lab:
        scripts = read_scripts(lectures, lab)
        compare_translations(scripts)
        glossary = Glossary(course_folder)
        pages = [Page(script, glossary) for script in scripts]
        slugs = {task: page.lecture.slug for page in pages for task in page.tasks()}
        lab.computing = wait
        unfinished = lab.settle(list(slugs), "Running experiments")
        strings = _check_words(scripts, lab, glossary)
        for page in pages:
            page.finish(theme, strings)
    return {slugs[task] for task in unfinished}


class Page:
    def __init__(self, script: Script, glossary: Glossary) -> None:
        self.script, self.lecture, self.glossary = script, script.lecture, glossary
        self._previews: dict[str, dict[str, Any]] = {}

    def tasks(self) -> list[Task]:
        script = self.script
        return [
            *(partial(self._preview, experiment) for experiment in script.experiments.values()),
            *(partial(check_statement, script, statement) for statement in script.statements),
            *value_tasks(script, self.glossary),
        ]

    def _preview(self, experiment: Experiment) -> None:
        with reporting(self.lecture, experiment.block):
            outcome = self.script.lab.outcome(experiment.widget, experiment.defaults)
            words = self.glossary.table(experiment.widget.name, self.lecture.language)
            self._previews[experiment.id] = rendering.shown_in(
                frozenset(words.items()), experiment.id, outcome
            )

    def finish(self, theme: Theme, strings: dict[str, set[str]]) -> None:
        lecture, sources = self.lecture, self.script.lab.sources
        link_settings(self.script)
        show_sources(lecture, sources)
        for name, experiment in self.script.experiments.items():
            words = self.glossary.needed(
                experiment.widget.name, lecture.language, strings[experiment.widget.name]
            )
            for target in link_targets(self.script.lab.outcomes[experiment.widget.name].values()):
                words[link_key(target)] = address = plain_address(target)
                lecture.figure_links.append((address, figure_link(experiment, target)))
            context = rendering.context(experiment, words, sources) | self._previews.get(name, {})
            replace(
                experiment.block,
                lecture.verbatim(theme.render("experiment.html", lecture.language, **context)),
            )
        for block in lecture.tree.findall(".//x-block"):
            block.drop_tree()
        lecture.problems += self.glossary.problems


def _check_words(scripts: list[Script], lab: Lab, glossary: Glossary) -> dict[str, set[str]]:
    """Report missing translations. Returns, for each widget on a page, every string that it might show."""
    languages: dict[str, set[str]] = defaultdict(set)
    for script in scripts:
        for experiment in script.experiments.values():
            languages[experiment.widget.name].add(script.lecture.language)
    strings = {}
    for name in languages:
        outcomes = [outcome for _, outcome in sorted(lab.outcomes[name].items())]
        texts = texts_of(lab.widget(name), outcomes, lab.sources)
        glossary.check(name, languages[name], texts)
        strings[name] = {*texts, *strings_within_reach(name, lab.sources)}
    return strings
