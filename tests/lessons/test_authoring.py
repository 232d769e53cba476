"""What authors write, and the messages that they get."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from livechalk.lessons import exercises

OPTIONS = "- [x] Yes {#yes}\n  - Because.\n- [ ] No {#no}\n  - Hardly.\n"
EXERCISE = """Double it.

```python starter
def double(x):
    return x
```

```python solution
def double(x):
    return 2 * x
```

```python checks
assert double(0) == 0, "Zero stays."
assert double(2) == 4, "Two becomes four."
```
"""


def block(head, body):
    return f"::: {head}\n{body.strip()}\n:::\n\n"


def problems(lectures):
    return [str(problem) for lecture in lectures for problem in lecture.problems]


def texts(lecture, selector):
    return [" ".join(element.text_content().split()) for element in lecture.tree.cssselect(selector)]


MISTAKES = [
    ("question q", "Why?", 1, "question 'q': it has no options"),
    ("question q", OPTIONS, 1, "it asks nothing"),
    ("question q", "Why?\n" + OPTIONS.replace("[x]", "[ ]"), 1, "no option is right"),
    ("question q", "Why?\n" + OPTIONS.replace("  - Hardly.\n", ""), 5, "'No' has no explanation"),
    ("question q", "Why?\n" + OPTIONS.replace("#no", "#yes"), 5, "'No' repeats an earlier id"),
    ("question q", "Why?\n" + OPTIONS.replace("#no", "#no way"), 5, "'no way' cannot be an id"),
    ("question q", "Why?\n" + OPTIONS.replace("[ ] ", ""), 5, "start each option with"),
    ("question q", f"Why?\n{OPTIONS}\nIt is yes.", 1, "'It is yes.' follows the list"),
    ("question q", f"Why?\n{OPTIONS}\nAnswer: yes", 1, "'Answer:' does not belong here"),
    ("question a title", "Why?\n" + OPTIONS, 1, "'a title' cannot be an id"),
    ("number n", "How many?", 1, "add a line that starts with 'Answer:'"),
    ("number n", "How many?\nAnswer: about 3", 1, "'about 3' is not a number"),
    ("number n", "How many?\nAnswer: 0,9", 1, "'0,9' is not a number"),
    ("number n", "How many?\nAnswer: 1 2", 1, "'1 2' is not a number"),
    ("number n", "How many?\nAnswer: 3\nAnswer: 4", 1, "'Answer:' must come once"),
    ("number n", "How high?\n```widget depth\n```\nAnswer: `{= depth.loss}`", 5, "pin it as depth(...)"),
    ("sort s", "Sort.\n- One group\n  - An item", 1, "list at least two groups"),
    ("sources", "- A book\n- Another\n  - Licence: MIT", 2, "'A book' has no licence"),
    ("activity a", "Minutes: long\nGoal: A\nMastery: B", 1, "'long' is not a number of minutes"),
    ("activity a", "Minutes: 5\nGoal: A\nMastery: B", 1, "put it under the heading"),
    ("evidence guess", "Look.", 1, "name the earlier prediction"),
    ("write w", "Why?\n" + block("think t", "So?\nAnswer: Yes."), 3, "close it with ::: before that"),
    ("exercise e", EXERCISE.replace(', "Zero stays."', ""), 15, "this check does not say what is wrong"),
    ("exercise e", EXERCISE.replace("python solution", "python soluton"), 9, "did you mean 'solution'?"),
    ("exercise e", EXERCISE.replace("python solution", "python"), 1, "add a ```python solution fence"),
    ("exercise e", EXERCISE.replace("2 * x", "3 * x"), 16, "fix it or the checks: Two becomes four."),
    ("exercise e", EXERCISE.replace("2 * x", "2 * y"), 11, "NameError: name 'y' is not defined"),
    ("exercise e", EXERCISE.replace("== 4,", "== = 4,"), 16, "SyntaxError"),
    ("exercise e", EXERCISE.replace("return x", "return x + x"), 4, "the starter passes already"),
]


@pytest.mark.parametrize(("head", "body", "line", "message"), MISTAKES, ids=[case[3] for case in MISTAKES])
def test_a_mistake_is_reported_once_at_its_line(apply, head, body, line, message):
    (problem,) = problems(apply(block(head, body)))
    assert problem.startswith(f"a.en.md:{line}: ")
    assert message in problem


def test_ids_are_unique_in_a_lecture(apply):
    assert problems(apply(block("write w", "A?\nAnswer: a") + block("predict w", "B?"))) == [
        "a.en.md:6: predict 'w': the block at line 1 has the same id; give each its own"
    ]


@pytest.mark.parametrize(
    "options",
    [
        OPTIONS,
        "- [x] Yes {#yes}\n\n  Because.\n\n- [ ] No {#no}\n\n  Hardly.\n",
        "* [X] Yes {#yes}\n    Because.\n* [ ] No {#no}\n    Hardly.\n",
        OPTIONS.replace("\n", "\r\n"),
    ],
)
def test_options_may_be_written_in_any_usual_way(apply, options):
    (lecture,) = apply(block("question q", f"Why?\n{options}Hint: Think."))
    assert not lecture.problems
    assert texts(lecture, "label") == ["Yes", "No"]
    assert texts(lecture, ".lesson-why > :last-child") == ["Because.", "Hardly."]
    assert lecture.tree.xpath("//*[@data-right]//input/@value") == ["yes"]
    assert texts(lecture, ".lesson-hint > :last-child") == ["Think."]


@pytest.mark.parametrize("label", ["Answer: ", "\nanswer: ", "Answer：", "**Answer:** ", "**Answer**: "])
def test_a_label_never_stays_in_the_prompt(apply, label):
    (lecture,) = apply(block("think t", f"為什麼？\n{label}因為。\n\n還有。"))
    assert texts(lecture, ".lesson-prompt") == ["為什麼？"]
    assert texts(lecture, "[data-secret] p") == ["因為。", "還有。"]


@pytest.mark.parametrize("answer", ["-0.5", "1,200 +- 5%", "90 % ± 1 %", r"$0.25 \pm 0.01$", "1e-3", "3."])
def test_numeric_answers(apply, answer):
    assert not problems(apply(block("number n", f"How much?\nAnswer: {answer}")))


def test_maths_values_and_experiments_are_left_for_later_stages(apply):
    body = "Why $x$?\n```widget depth\n```\n- [x] $a$\n  - `{= depth().loss}`\n- [ ] b\n  - c\n\n"
    (lecture,) = apply(block("question q", body + "```claim\ndepth().loss > 0\n```\n<!-- a note -->"))
    assert not lecture.problems
    left = {(part.tag, part.get("data-line")) for part in lecture.tree.iter("x-math", "x-value", "x-block")}
    assert left == {("x-math", "2"), ("x-block", "3"), ("x-math", "5"), ("x-value", "6"), ("x-block", "10")}


def test_a_made_up_id_follows_the_wording_and_not_the_position(apply):
    def ids(*prompts):
        (lecture,) = apply("".join(block("predict", prompt) for prompt in prompts))
        return lecture.tree.xpath("//@data-lesson")

    first, second = ids("A?", "B?")
    assert ids("B?", "A?") == [second, first]
    assert ids("A, reworded?")[0] not in (first, second)


def test_an_activity_ends_with_its_section(apply):
    activity = block("activity a", "Minutes: 5\nGoal: Learn.\nMastery: You can.")
    inside = "### Part\n\n" + block("predict p", "P?") + block("evidence p", block("predict q", "Q?"))
    (lecture,) = apply(f"## A\n\n{activity}{inside}## Next\n\n" + block("predict r", "R?"))
    (end,) = lecture.tree.cssselect(".mastery")
    assert (end.get("data-tasks"), end.getnext().text_content()) == ("p q", "Next")
    assert texts(lecture, ".activity dd, .mastery .lesson-prompt") == ["Learn.", "You can.", "You can."]
    assert len(lecture.tree.cssselect("#a")) == 1


def test_every_item_offers_every_group_with_its_maths(apply):
    (lecture,) = apply(block("sort s", "Sort.\n- $A$\n  - one\n- $B$\n  - two"))
    assert texts(lecture, ".lesson-groups x-math") == ["A", "B", "A", "B"]


def test_a_creative_commons_licence_links_to_its_text(apply):
    (lecture,) = apply(block("sources", "- A book\n  - Licence: CC BY-SA 4.0\n  - Why: It is clear."))
    assert lecture.tree.xpath("//a/@href") == ["https://creativecommons.org/licenses/by-sa/4.0/"]
    assert texts(lecture, "li p") == ["It is clear."]


LECTURE = block("question q", "Why?\n" + OPTIONS) + block("number n", "How many?\nAnswer: 3 ± 1")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("number n", "number m", "a.en.md:9: number 'n': a.zh-TW.md does not have it"),
        ("number n", "write n", "a.zh-TW.md:9: write 'n': a.en.md does not have it"),
        ("#no", "#never", "options: never, yes here, but no, yes in a.en.md"),
        ("[ ]", "[x]", "right options: no, yes here, but yes in a.en.md"),
        ("question q", "question q multiple", "kind of choice: multiple here, but single"),
        ("3 ±", "4 ±", "answer: 4 here, but 3"),
        (" ± 1", "", "tolerance: none here, but 1"),
        (" {#no}", "", "a.zh-TW.md:1: question 'q': translations share answers by id"),
        ("number n", "number", "a.zh-TW.md:9: number: translations share answers by id"),
    ],
)
def test_translations_must_agree(apply, old, new, message):
    assert message in "\n".join(problems(apply(LECTURE, LECTURE.replace(old, new))))


def test_a_translation_borrows_code_but_has_its_own_checks(apply):
    translated = '加倍。\n```python checks\nassert double(2) == 4, "二要變成四。"\n```'
    lectures = apply(block("exercise e", EXERCISE), block("exercise e", translated))
    assert not problems(lectures)
    assert texts(lectures[1], ".exercise-code") == ["def double(x): return x"]
    assert "return 2 * x" in texts(lectures[1], ".lesson-solution")[0]


def test_a_solution_gets_no_more_time_than_a_student(apply, monkeypatch):
    monkeypatch.setattr(exercises, "TIME_LIMIT", 0)
    (problem,) = problems(apply(block("exercise e", EXERCISE.replace("2 * x", "x + x  # never cached"))))
    assert "takes over 0 seconds" in problem


def test_exercises_are_not_run_again(apply, python, monkeypatch):
    apply(block("exercise e", EXERCISE))
    monkeypatch.setattr(python, "call", lambda *_, **__: pytest.fail("the exercise ran again"))
    assert not problems(apply("A new paragraph.\n\n" + block("exercise e", EXERCISE)))


LINES = [
    "Why?",
    "",
    "- [x] a {#a}",
    "- [ ] $b$",
    "  - why",
    "    - deeper",
    "- plain",
    "- ",
    "Answer: 3",
    "Hint:",
]
LINES += ["Answer: `{= 1}`", "Unit: m", "Goal: g", "## Heading", "::: think", ":::", "<!-- note -->", "{#x}"]


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.sampled_from(["question", "number", "write", "predict", "sort", "sources", "activity", "evidence"]),
    st.lists(st.sampled_from(LINES), max_size=9),
)
def test_any_block_becomes_html_or_a_problem(apply, kind, lines):
    (lecture,) = apply(block(f"{kind} b", "\n".join(lines)))
    assert not lecture.tree.xpath("//x-container | //x-slot")
    assert lecture.problems or lecture.tree.cssselect(".lesson, .sources")


@pytest.mark.parametrize("below", ["> [!NOTE]\n  > Because.", "***\n  Because.", "#### Because."])
def test_a_block_under_an_option_is_not_part_of_its_label(apply, below):
    [lecture] = apply(block("question q", f"Why?\n- [x] Yes\n  {below}\n- [ ] No\n  - Hardly."))
    assert problems([lecture]) == []
    assert texts(lecture, "label") == ["Yes", "No"]


def test_an_item_that_starts_with_a_heading_has_that_as_its_label(apply):
    [lecture] = apply(block("sort s", "Sort.\n- ### Fixed\n  - Depth\n- ### Learnt\n  - Weights"))
    assert problems([lecture]) == []
    assert set(texts(lecture, "label")) == {"Fixed", "Learnt"}
