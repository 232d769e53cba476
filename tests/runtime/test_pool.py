"""The build's Python: what it can import, how it fails, and what it may not touch."""

import re
from concurrent.futures import ThreadPoolExecutor, wait

import numpy
import pytest

from livechalk.folders import HOME, WIDGETS
from livechalk.runtime import Python, PythonError, PythonTimeout

FILES = {
    "widgets/common/shared.py": "def half(x):\n    return 1 / x / 2\n",
    "widgets/uses_shared.py": "from .common import shared\n\ndef go(x):\n    return shared.half(x)\n",
    "widgets/notepad.py": "\ufeffdef greet(name):\r\n    return '你好 ' + name\r\n",
    "widgets/unclosed.py": "x = 1\ny = (\n",
    "widgets/needs_torch.py": "import numpy\n\nimport torch\n",
    "widgets/script.py": "def run(code):\n    exec(code, names := {})\n    return names.get('result')\n",
    "private.txt": "not for widgets",
}


@pytest.fixture(scope="module")
def pool(make_course):
    with Python(make_course(FILES), size=2) as python:
        yield python


def run(pool, code, **options):
    return pool.call("widgets.script:run", code, **options)


def test_widgets_import_shared_modules_and_may_be_saved_by_notepad(pool):
    assert pool.call("widgets.uses_shared:go", 2) == 0.25
    assert pool.call("widgets.notepad:greet", "世界\u2028\n") == "你好 世界\u2028\n"


@pytest.mark.parametrize(
    ("target", "file", "line", "message"),
    [
        ("uses_shared", "widgets/common/shared.py", 2, "ZeroDivisionError: division by zero"),
        ("unclosed", "widgets/unclosed.py", 2, "SyntaxError: '(' was never closed"),
        ("needs_torch", "widgets/needs_torch.py", 3, "ModuleNotFoundError: No module named 'torch'"),
    ],
)
def test_an_error_names_the_innermost_line_of_a_widget(pool, target, file, line, message):
    with pytest.raises(PythonError) as raised:
        pool.call(f"widgets.{target}:go", 0)
    assert (raised.value.file, raised.value.line, raised.value.message) == (file, line, message)


def test_stray_output_and_input_do_not_disturb_the_replies(pool):
    noise = "import js, sys; print('{}\\n' * 50_000); print('x', file=sys.stderr); js.console.log('{}')"
    assert run(pool, noise + "; result = sys.stdin.read()") == ""
    with pytest.raises(PythonError, match="SystemExit"):
        run(pool, "raise SystemExit")
    assert run(pool, "result = b'\\x00\\xff'") == b"\x00\xff"


def test_numpy_works_beyond_the_part_loaded_at_the_start(pool):
    code = """if True:
        import numpy as np
        np.testing.assert_allclose(np.fft.ifft(np.fft.fft([1, 2])), [1, 2])
        result = [np.median([1, 2, 9]), np.polyfit([0, 1], [1, 3], 1).round(9)[0], "中".encode("big5").hex()]
    """
    assert run(pool, code) == [2, 2, "a4a4"]


@pytest.mark.parametrize(
    "first_use",
    [
        "np.random.default_rng(3)",
        "from numpy.random import *",
        "np.random.mtrand.RandomState(3)",
        "assert 'rand' in dir(np.random)",
        "import copy; copy.deepcopy(np.random.Generator(np.random.PCG64(3)))",
    ],
)
def test_all_of_numpy_random_is_there_however_it_is_first_used(make_course, first_use):
    draws = "[np.random.default_rng(3).random(), np.random.RandomState(3).rand(), np.random.Philox.__name__]"
    with Python(make_course(FILES), size=1) as python:
        assert run(python, f"import numpy as np\n{first_use}\nresult = {draws}") == eval(draws, {"np": numpy})


def test_what_start_up_skips_is_there_afterwards(make_course):
    code = """if True:
        import asyncio, gc, io, pickle, ssl
        import numpy as np
        from platform import *
        saved = io.BytesIO()
        np.savez(saved, words=np.array([{"a"}]))
        saved.seek(0)
        result = [
            gc.isenabled(),
            ssl.SSLError.__name__,
            asyncio.Queue(3).maxsize,
            "dumps" in dir(pickle),
            system(),
            list(np.load(saved, allow_pickle=True)["words"][0]),
            list(np.zeros((2, 3)).ctypes.shape),
            np.linalg.inv([[4]]).tolist(),
        ]
    """
    with Python(make_course(FILES), size=1) as python:
        assert run(python, code) == [True, "SSLError", 3, True, "Emscripten", ["a"], [2, 3], [[0.25]]]


def test_a_widget_can_reach_neither_files_nor_the_network(pool, host):
    server = host(pool.course_folder)
    with pytest.raises(PythonError, match="read access"):
        run(pool, f"import js; js.Deno.readTextFileSync({str(pool.course_folder / 'private.txt')!r})")
    with pytest.raises(PythonError, match="net access"):
        run(pool, f"import js; js.WebSocket.new({server.url.replace('http', 'ws')!r})")
    assert server.requested == []


def test_a_hang_or_a_crash_costs_one_call_only(pool):
    with pytest.raises(PythonTimeout):
        run(pool, "while True: pass", timeout=0.1)
    with pytest.raises(PythonError, match="crashed"):
        run(pool, "import os; os.abort()")
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda n: run(pool, f"result = {n}"), range(20))) == list(range(20))


def test_closing_ends_a_call_in_progress(make_course):
    with ThreadPoolExecutor() as threads, Python(make_course(FILES)) as python:
        endless = threads.submit(run, python, "while True: pass")
        while not (python._busy or endless.done()):
            wait([endless], timeout=0.01)
    assert isinstance(endless.exception(), PythonError)


def test_a_process_ends_with_its_builder_even_in_an_endless_loop(pool):
    run(pool, "pass")
    deno = pool._idle.pop()
    deno._deno.stdin.write(b'["widgets.script:run", ["while True: pass"]]\n')
    deno._deno.stdin.close()  # all that it sees of a builder that is killed
    try:
        assert deno._deno.wait(timeout=90) == 0
    finally:
        deno.close()


def test_a_spare_process_answers_while_the_others_are_stuck(pool):
    with ThreadPoolExecutor(1) as behind, Python(pool.course_folder, size=1, spare=1) as python:
        endless = behind.submit(run, python, "while True: pass")
        while not python._busy:
            wait([endless], timeout=0.01)
        assert run(python, "result = 1") == 1
        assert not endless.done()


def test_refresh_picks_up_an_edit_and_changes_only_the_fingerprints_that_depend_on_it(pool):
    before = [pool.fingerprint(f"widgets.{name}") for name in ("uses_shared", "notepad")]
    with (pool.course_folder / "widgets/common/shared.py").open("a", encoding="utf-8") as file:
        file.write("def added():\n    return 'new'\n")
    with ThreadPoolExecutor(1) as behind:
        endless = behind.submit(run, pool, "while True: pass")
        while not pool._busy:
            wait([endless], timeout=0.01)
        pool.refresh()
        assert isinstance(endless.exception(timeout=30), PythonError)
    assert pool.call("widgets.common.shared:added") == "new"
    assert pool.fingerprint("widgets.uses_shared") != before[0]
    assert pool.fingerprint("widgets.notepad") == before[1]


def test_the_stock_widgets_start_without_the_rest_of_the_standard_library():
    """If this fails, add the new import to STARTING_MODULES: every reader would wait for 1.7 MB more."""
    with Python(HOME) as python:
        modules = ["livechalk.kit.session", *(f"widgets.{path.stem}" for path in WIDGETS.glob("*.py"))]
        python.call("builtins:exec", "import " + ", ".join(modules), {})
        loaded = python.call("builtins:eval", "[str(m) for m in __import__('sys').modules.values()]", {})
    assert "widgets/baseline.py" in str(loaded)
    # What is there from the start is bytecode; the rest is source.
    assert not [module for module in loaded if re.search(r"from '/lib/.*\.py'", module)]
