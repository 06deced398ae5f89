"""Descriptions, as plain JSON, that both the release and this tree can give of themselves.

The release runs this very file, so it imports only what the two have in common.
"""

from __future__ import annotations

import ast
import inspect
import json
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

from game.engine import Record, dump_record
from game.profile import Profile

_FUNCTIONS = {"game.bots.appraisal": ["appraise"], "game.bots.expert": ["bid_chances"]}


def public_names() -> dict[str, list[str]]:
    """The names that are public, by module."""
    names = {package: list(import_module(package).__all__) for package in ("game.engine", "game.bots")} | _FUNCTIONS
    for package in ("game.engine", "game.wire"):
        for found in iter_modules(import_module(package).__path__, f"{package}."):
            source = inspect.getsource(import_module(found.name))
            names[found.name] = [name for name in _defined(source) if not name.startswith("_")]
    return names


def _defined(source: str) -> Iterator[str]:
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                yield from (part.id for part in ast.walk(target) if isinstance(part, ast.Name))


def python_paths(names: dict[str, list[str]]) -> dict[str, Any]:
    """Each of these names that can be imported, with its parameters and, for a class, its public members."""
    paths: dict[str, Any] = {}
    for module_name, members in names.items():
        with suppress(ImportError):
            module = import_module(module_name)
            paths[module_name] = {name: _shape(getattr(module, name)) for name in members if hasattr(module, name)}
    return paths


def _shape(value: Any) -> dict[str, Any]:
    shape: dict[str, Any] = {}
    if inspect.isclass(value):
        shape["members"] = {name: True for name in dir(value) if not name.startswith("_")}
    if inspect.isclass(value) or inspect.isfunction(value):
        with suppress(ValueError):
            shape["parameters"] = {
                each.name: "by name" if each.kind is each.KEYWORD_ONLY else place
                for place, each in enumerate(inspect.signature(value).parameters.values())
            }
    return shape


def profile_contents(folder: Path) -> Any:
    """All that a player's folder holds, as `Profile` reads it."""
    with closing(Profile(folder)) as profile:
        settings = asdict(profile.settings)
        # The release keeps these among its settings.
        settings |= asdict(profile.servers) if hasattr(profile, "servers") else {}
        games = profile.history.games()
        contents = {
            "settings": settings,
            "saved game": _record(profile.load_game()),
            "daily deal": _record(profile.load_game(daily=True)),
            # The name of a game's rules is wording, which may change; the rules themselves are in its record.
            "summaries": [game._replace(game="")._asdict() for game in games],
            "history": [_record(profile.history.record(game.key)) for game in games],
            "damaged": sorted(profile.history.damaged),
            "notices": profile.take_notices(),
        }
    return json.loads(json.dumps(contents))


def _record(record: Record | None) -> Any:
    return record and json.loads(dump_record(record))


def differences(old: Any, new: Any, path: str = "") -> Iterator[str]:
    """Each part of `old` that `new` has lost or changed. Keys that only `new` has are allowed."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from differences(value, new[key], f"{path}/{key}") if key in new else [f"{path}/{key} is gone"]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(pair[0], pair[1], f"{path}/{index}")
    elif old != new:
        yield f"{path} was {old!r:.80} and is {new!r:.80}"
