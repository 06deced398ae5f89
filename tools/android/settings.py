"""The Android build's settings. They are typed values, because Panda3D misreads several of them from setup.cfg."""

from __future__ import annotations

from pathlib import Path
from string import Template
from typing import Any

from game import __version__
from tools.dist.stage import APPLICATION_ID, ROOT, VERSION

REQUIREMENTS = ROOT / "requirements" / "android.txt"
# Android's name for each processor, by the name in Panda3D's wheels.
ABIS = {"arm64": "arm64-v8a", "armv7a": "armeabi-v7a", "x86_64": "x86_64", "x86": "x86"}
TERMINAL_ONLY = ["game.server", "game.bots.arena", *(f"game.cli.{name}" for name in ("arena", "bot", "serve"))]


def build_options(abis: list[str]) -> dict[str, Any]:
    """The options for Panda3D's `build_apps`."""
    major, minor, patch = VERSION
    return {
        "platforms": ["android"],
        "gui_apps": {"spades": "game/frozen/phone.py"},
        "application_id": APPLICATION_ID,
        "android_abis": abis,
        "android_version_code": 10_000 * major + 100 * minor + patch,
        # Android 9 is the first to tell of its cut-outs.
        "android_min_sdk_version": 28,
        # Google Play takes no older target.
        "android_target_sdk_version": 36,
        "android_manifest_file": "AndroidManifest.xml",
        # Panda3D 1.11 would otherwise turn the models into .bam files.
        "bam_model_extensions": [],
        "plugins": ["pandagles2", "p3openal_audio"],
        "extra_prc_data": "load-display pandagles2\nfullscreen true\n",
        "requirements_path": str(REQUIREMENTS),
        "hidden_modules": "websockets.*",
    }


def manifest(options: dict[str, Any]) -> str:
    """The app's AndroidManifest.xml, filled in from its template."""
    template = Template(Path(__file__).with_name("manifest.xml").read_text(encoding="utf-8"))
    return template.substitute(options, version=__version__)
