"""The command line. Imports are lazy, so that no command waits for the others' libraries."""

import argparse
import io
import signal
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any

from livechalk.problems import Refusal
lazy from livechalk.site import commands

INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    options = parse_arguments(sys.argv[1:] if arguments is None else arguments)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it cleans up as Ctrl+C does
    try:
        getattr(commands, options.pop("command"))(**options)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"Stopped. {place}{error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def parse_arguments(arguments: list[str]) -> dict[str, Any]:
    parser = argparse.ArgumentParser(prog="livechalk", description="Publish lectures with live experiments.")
    parser.add_argument("--version", action="version", version=version("livechalk"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def course_command(name: str, purpose: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.add_argument(
            "--source", type=folder, default=".", metavar="COURSE", help="the course (default: this folder)"
        )
        command.add_argument(
            "--only", action="append", default=[], metavar="SLUG", help="just this lecture; can be repeated"
        )
        return command

    build = course_command("build", "write the site (the default command)")
    build.add_argument("--out", type=folder, metavar="DIR", help="where to (default: site/ in the course)")

    serve = course_command("serve", "show the course in a browser, and reload it on each change")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
    serve.add_argument("--port", type=port, default=8000, help="a free one is taken if it is busy")

    check = course_command("check", "report every mistake, and write nothing")
    check.add_argument("--seeds", type=count, metavar="N", help="also try every claim on N seeds")

    figures = course_command("figures", "export experiments as pictures for slides")
    figures.add_argument("experiment", nargs="?", help="its id or its widget's name (default: all)")
    figures.add_argument(
        "--set", dest="settings", action="append", default=[], metavar="CONTROL=VALUE", help="can be repeated"
    )
    figures.add_argument("--format", dest="suffix", choices=["svg", "pdf", "png"], default="svg")
    figures.add_argument("--language", help="such as zh-TW (default: all)")
    figures.add_argument(
        "--out", type=folder, metavar="DIR", help="where to (default: figures/ in the course)"
    )

    new = commands.add_parser("new", help="start a course", description="start a course")
    new.add_argument("folder", type=folder, metavar="DIR")

    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["build", *arguments]
    return vars(parser.parse_args(arguments))


def folder(text: str) -> Path:
    return Path(text).expanduser().resolve()


def count(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def port(text: str) -> int:
    if not 0 <= int(text) < 2**16:
        raise ValueError(text)
    return int(text)
