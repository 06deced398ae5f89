import hashlib
import plistlib
import shutil
import struct
import subprocess

import pytest

from tools.dist import contents, macho, signing
from tools.dist.forwarding import PYTHON_LIBRARY, exported_names, write_forwarder, write_stable_abi

PAGE = 4096
LINKEDIT, STRINGS = 4096, 4200


@pytest.fixture
def binutils():
    if not shutil.which("ld") or "i386pep" not in subprocess.run(["ld", "-V"], capture_output=True, text=True).stdout:
        pytest.skip("needs GNU binutils for x86-64")


def test_python3_dll_forwards_each_export_to_the_builds_python(binutils, tmp_path):
    names = ["PyExc_TypeError", "PyLong_FromLong", "_Py_NoneStruct"]
    write_forwarder(tmp_path / f"{PYTHON_LIBRARY}.dll", {name: f"other.{name}" for name in names})
    write_stable_abi(tmp_path)
    assert exported_names(tmp_path / "python3.dll") == names
    library = (tmp_path / "python3.dll").read_bytes()
    assert all(f"{PYTHON_LIBRARY}.{name}\0".encode() in library for name in names)


def test_a_windows_module_needs_its_libraries_by_their_exact_names(binutils, tmp_path):
    write_forwarder(tmp_path / "python3.dll", {"PyLong_FromLong": "other.PyLong_FromLong"})
    (tmp_path / "m.s").write_text(".data\n")
    for step in (
        "as -o m.o m.s",
        "objcopy -O pe-x86-64 m.o m.obj",
        "ld -m i386pep --shared -e 0 -u __imp_PyLong_FromLong -o m.pyd m.obj python3.dll",
    ):
        subprocess.run(step.split(), cwd=tmp_path, check=True)
    module = (tmp_path / "m.pyd").read_bytes()
    assert contents.missing_libraries(module, ["Python3.DLL"]) == set()
    assert contents.missing_libraries(module, ["python311.dll"]) == {"python3.dll"}
    renamed = module.replace(b"python3.dll\0", b"python311\0\0\0")
    assert contents.missing_libraries(renamed, ["python311.dll"]) == {"python311"}


def signed(processor=macho.ARM, info=b"", seal=b""):
    """A Mach-O binary of two pages, with an ad-hoc signature."""
    limit, hashes = 2 * PAGE, 44 + 3 * 32
    size = 20 + hashes + 2 * 32
    head = macho.THIN + struct.pack("<7I", processor, 0, 2, 3, 112, 0, 0)
    head += struct.pack("<II16s4Q16x", macho.SEGMENT, 72, b"__LINKEDIT", 0, 16384, LINKEDIT, limit + size - LINKEDIT)
    head += struct.pack("<6I", macho.SYMBOLS, 24, LINKEDIT, 0, STRINGS, limit - STRINGS)
    code = (head + struct.pack("<4I", macho.SIGNATURE, 16, limit, size)).ljust(limit, b"\1")
    directory = struct.pack(">9I4B4x", 0xFADE0C02, size - 20, 0x20001, 2, hashes, 0, 3, 2, limit, 32, 2, 0, 12)
    directory += b"".join(hashlib.sha256(each).digest() for each in (seal, b"", info, code[:PAGE], code[PAGE:]))
    return code + struct.pack(">5I", 0xFADE0CC0, size, 1, 0, 20) + directory


def test_a_universal_binary_gives_each_processor_its_own_part():
    intel, arm = signed(macho.INTEL), signed(macho.ARM)
    table = struct.pack(">11I", 2, macho.INTEL, 0, 48, len(intel), 0, macho.ARM, 0, 48 + len(intel), len(arm), 0)
    universal = macho.UNIVERSAL + table + intel + arm
    assert (macho.part_for(macho.INTEL, universal), macho.part_for(macho.ARM, universal)) == (intel, arm)
    assert (macho.part_for(macho.ARM, arm), macho.part_for(macho.ARM, intel)) == (arm, None)


def test_appended_modules_keep_their_place_and_come_before_the_signature():
    launcher, modules = signed().ljust(16384, b"\0"), b"frozen modules"
    assert signing.signature_fault(launcher + modules) == "holds more than its signature covers"
    program = macho.enclose_appended_data(launcher + modules)
    assert program.index(modules) == len(launcher)
    assert macho.signature_span(program) == slice(len(launcher) + 16, len(program))
    (segment,), (symbols,) = macho.commands(program, macho.SEGMENT), macho.commands(program, macho.SYMBOLS)
    assert struct.unpack_from("<3Q", program, segment + 32) == (16384, LINKEDIT, len(program) - LINKEDIT)
    assert sum(struct.unpack_from("<II", program, symbols + 16)) == len(launcher) + 16


@pytest.fixture
def app():
    library, picture, info = signed(), b"felt", b"<plist/>"
    directory = library[2 * PAGE + 20 :]
    entries = {"Frameworks/a.so": {"cdhash": hashlib.sha256(directory).digest()[:20]}}
    seal = plistlib.dumps({"files2": entries | {"Resources/felt": {"hash2": hashlib.sha256(picture).digest()}}})
    own = {signing.PROGRAM: signed(info=info, seal=seal), signing.INFO: info, signing.SEAL: seal}
    return own | {"Frameworks/a.so": library, "Resources/felt": picture}


def test_an_app_as_it_was_signed_has_no_fault(app):
    assert list(signing.app_faults(app)) == []


@pytest.mark.parametrize(
    ("name", "change", "fault"),
    [
        ("MacOS/spades", lambda data: data[:5000] + b"\2" + data[5001:], "has changed since it was signed"),
        ("Frameworks/a.so", lambda data: data[:500] + b"\2" + data[501:], "has changed since it was signed"),
        ("Frameworks/a.so", lambda data: signed(info=b"another"), "is not the one that was sealed"),
        ("Info.plist", lambda data: data + b"\n", "is not the one that was signed"),
        ("_CodeSignature/CodeResources", lambda data: data + b"\n", "is not the one that was signed"),
        ("Resources/felt", lambda data: b"baize", "is not the one that was sealed"),
        ("Resources/felt", lambda data: None, "was sealed, and is missing"),
        ("Resources/added", lambda data: b"new", "is not the one that was sealed"),
    ],
)
def test_any_change_to_a_signed_app_is_named(app, name, change, fault):
    if (content := change(app.pop(name, None))) is not None:
        app[name] = content
    assert list(signing.app_faults(app)) == [f"{name} {fault}"]
