"""The half of `make android` that runs under Panda3D 1.11: bundle WHEELS WORK OUT KEY ABI..."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.android.settings import TERMINAL_ONLY, build_options, manifest
from tools.dist.freeze import Freeze, run_bdist_apps
from tools.dist.stage import prepare_stage


def bundle(wheels: Path, work: Path, out: Path, key: Path, abis: list[str]) -> None:
    """Have Panda3D build and sign the bundle."""

    class AndroidFreeze(Freeze):
        left_out = (*Freeze.left_out, *TERMINAL_ONLY)

        def gather(self, platform: str) -> list[Path]:
            folder = work / "wheels" / platform
            shutil.rmtree(folder, ignore_errors=True)
            command = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:", "-d", str(folder)]
            subprocess.run([*command, "--platform", platform, "-f", wheels, "-r", self.requirements_path], check=True)
            return sorted(folder.glob("*.whl"))

    stage, options = work / "stage", build_options(abis)
    prepare_stage(stage)
    shutil.rmtree(stage / "game/server/web")  # the app has no server to serve it
    (stage / options["android_manifest_file"]).write_text(manifest(options), encoding="utf-8")
    signing = {"signing_certificate": str(key), "signing_private_key": str(key)}
    signing["signing_passphrase"] = os.environ.get("SPADES_KEY_PASSPHRASE", "")
    run_bdist_apps(
        stage, AndroidFreeze, options | {"build_base": str(work / "built")}, signing | {"dist_dir": str(out)}
    )


if __name__ == "__main__":
    wheels, work, out, key = map(Path, sys.argv[1:5])
    bundle(wheels, work, out, key, sys.argv[5:])
