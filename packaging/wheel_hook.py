"""Builds the C side of the wheel. CFLAGS, CC and CUDA_HOME mean what they do for `make`."""

import os
import shlex
import shutil
import subprocess
import sysconfig
import tempfile
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Debian's and Ubuntu's packages, each with its header and the static library that goes into the wheel.
LIBRARIES = {
    "libc6-dev": ("stdio.h", None),
    "libsqlite3-dev": ("sqlite3.h", "sqlite3"),
    "libyaml-dev": ("yaml.h", "yaml"),
    "libjansson-dev": ("jansson.h", "jansson"),
    "libxxhash-dev": ("xxhash.h", "xxhash"),
    "libzstd-dev": ("zstd.h", "zstd"),
    "liblz4-dev": ("lz4.h", "lz4"),
    "uthash-dev": ("uthash.h", None),
    "opencl-c-headers": ("CL/cl.h", None),
}
# Only their headers are used. A program that is built with these also runs with CUDA 13.
CUDA_WHEELS = [f"nvidia-cuda-{part}-cu12==12.9.*" for part in ("nvrtc", "runtime", "cupti", "nvcc", "cccl")]


def setting(name: str, default: str = "") -> list[str]:
    return shlex.split(os.environ.get(name, default))


def has_library(header: str, library: str | None) -> bool:
    flags = [
        *setting("CPPFLAGS"),
        *setting("CFLAGS"),
        *setting("LDFLAGS"),
        *([f"-l:lib{library}.a"] if library else []),
    ]
    with tempfile.TemporaryDirectory() as folder:
        command = [*setting("CC", "cc"), "-x", "c", "-", "-o", f"{folder}/probe", *flags]
        program = f"#include <{header}>\nint main(void) {{ return 0; }}\n"
        return subprocess.run(command, input=program, text=True, capture_output=True, check=False).returncode == 0


def missing_packages() -> list[str]:
    programs = {"make": "make", "binutils": "objcopy", "gcc": setting("CC", "cc")[0]}
    missing = [package for package, program in programs.items() if not shutil.which(program)]
    return missing + [name for name, needs in LIBRARIES.items() if "gcc" in missing or not has_library(*needs)]


def toolkit_is_found(root: str) -> bool:
    return subprocess.check_output(["scripts/toolkit.sh"], cwd=root).startswith(b"yes")


class WheelHook(BuildHookInterface[Any]):
    # pip hides the build's output, so a wheel without the CUDA back end would come as a surprise.
    def dependencies(self) -> list[str]:
        return [] if "CUDA_HOME" in os.environ or toolkit_is_found(self.root) else CUDA_WHEELS

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise SystemExit("tuner cannot be installed as editable. `make python` makes build/python, for PYTHONPATH.")
        missing = " ".join(missing_packages())
        if missing:
            raise SystemExit(
                f"Building tuner needs these packages, or their likes with static libraries: {missing}\n"
                f"On Debian or Ubuntu: sudo apt install {missing}\n"
                "Without root, build a wheel on another machine with `pip wheel .`, and install that."
            )
        self._build = tempfile.TemporaryDirectory(prefix="tuner-build-")
        # The toolkit that it is built with may be pip's temporary one, so the wheel must not look there.
        settings = [
            "BUILT_CUDA_HOME=",
            f"BUILD={self._build.name}",
            "STATIC=1",
            f"CFLAGS={os.environ.get('CFLAGS', '-O2')}",
            *self._toolkit(),
        ]
        subprocess.run(["make", f"-j{len(os.sched_getaffinity(0))}", *settings, "python"], cwd=self.root, check=True)
        package = Path(self._build.name, "python")
        build_data["force_include"] = {str(part): part.name for part in package.iterdir()}
        # The licences of what is linked in ask for their notices to go with it.
        for notice in (Path("/usr/share/doc", name, "copyright") for name in LIBRARIES if name != "libc6-dev"):
            if notice.exists():
                build_data["force_include"][str(notice)] = f"tuner/_native/share/notices/{notice.parent.name}"
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_")

    def _toolkit(self) -> list[str]:
        if not self.dependencies():
            return []
        return [f"CUDA_HOME={distribution('nvidia-cuda-runtime-cu12').locate_file('')}"]

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._build.cleanup()
