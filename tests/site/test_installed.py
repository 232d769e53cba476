"""Livechalk away from its checkout: from a wheel or a git URL, offline, in an ASCII locale."""

import os
import shutil
import socket
import subprocess
import sys
import sysconfig
import zipfile
from itertools import islice
from urllib.request import urlopen

import pytest
from uv import find_uv_bin

from livechalk.folders import HOME
from tests.site.serving import serving

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0"}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr


def built_wheel(folder):
    """It must carry the course material inside its one package."""
    run(find_uv_bin(), "build", "--wheel", "--out-dir", folder, HOME)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as opened:
        names = {name for name in opened.namelist() if ".dist-info/" not in name}
    assert {name.split("/")[0] for name in names} == {"livechalk"}
    data = ["deno.json", "deno.lock", "engine/network.py", "static/python/boot.js", "templates/runtime.html"]
    data += [path.relative_to(HOME).as_posix() for path in (HOME / "widgets").rglob("*.py")]
    assert names >= {f"livechalk/data/{name}" for name in data}
    assert names >= {"livechalk/runtime/scripts/host.js", "livechalk/runtime/licences/Pyodide.txt"}
    return wheel


def git_url(folder):
    """A repository of the checkout as it stands, committed or not."""
    run("git", "init", "--bare", folder)
    git = ["git", "--git-dir", folder, "--work-tree", HOME, "-c", "user.name=test", "-c", "user.email="]
    run(*git, "add", "--all", cwd=HOME)
    run(*git, "commit", "--no-gpg-sign", "--message", "Test", cwd=HOME)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [built_wheel, git_url])
def test_new_build_and_serve(package, tmp_path, livechalk, snapshot):
    environment, course = tmp_path / "裝在 這裡", tmp_path / "我的 課程"
    run(find_uv_bin(), "venv", "--python", sys.executable, environment)
    run(find_uv_bin(), "pip", "install", "--no-deps", "--python", environment, package(tmp_path / "package"))
    # Borrowing the libraries saves installing them. The checkout itself is not on this path.
    [libraries] = environment.rglob("site-packages")
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    assert not (libraries / "engine").exists()
    command = [shutil.which("livechalk", path=environment / ("Scripts" if os.name == "nt" else "bin"))]

    with socket.socket() as deaf:  # every download goes to a proxy that refuses it
        deaf.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        offline = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        offline |= ASCII_LOCALE | {"HTTP_PROXY": proxy, "HTTPS_PROXY": proxy}
        run(*command, "new", course, env=offline)
        assert str(tmp_path) not in (course / ".github/workflows/pages.yml").read_text(encoding="utf-8")
        (course / "lectures/第二 講.md").write_text("![](圖 1.png)", encoding="utf-8")
        (course / "lectures/圖 1.png").touch()
        assert (
            livechalk("--source", course, "--out", tmp_path / "from checkout").status == 0
        )  # warms the cache

        run(*command, "build", cwd=course, env=offline)
        assert snapshot(course / "site") == snapshot(tmp_path / "from checkout")
        with serving(command, "--port", 0, cwd=course, env=offline) as address:
            assert "我的 課程" in urlopen(address + "en/welcome/").read().decode()
            # This copy's engine, unlike the checkout's, is free to be edited.
            with urlopen(address + ".livechalk/events?/en/", timeout=90) as events:
                versions = (line for line in events if line.strip())
                first = next(versions)
                (libraries / "livechalk/data/engine/added.py").write_text("ANSWER = 1", encoding="utf-8")
                assert any(version != first for version in islice(versions, 8))
