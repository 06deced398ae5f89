"""Android as far as the game touches it: Java classes with the real signatures, and a library that starts a JVM."""

import shutil
import subprocess
from pathlib import Path

import pytest

SIDES = ("Left", "Top", "Right", "Bottom")
CLASSES = {
    "org.panda3d.android.PythonActivity": """
        public static PythonActivity mActivity = new PythonActivity();
        public static boolean turned, hasMotor = true;
        public Object getSystemService(String name) {
            return hasMotor && name.equals("vibrator") ? new android.os.Vibrator() : null;
        }
        public android.view.Window getWindow() { return new android.view.Window(); }
        public void turnOver() { turned = true; }
        public void loseMotor() { hasMotor = false; }
        public void fail() { throw new SecurityException(); }
    """,
    "android.os.VibrationEffect": """
        String shape;
        public static VibrationEffect createOneShot(long milliseconds, int amplitude) {
            VibrationEffect effect = new VibrationEffect();
            effect.shape = milliseconds + " ms at " + amplitude;
            return effect;
        }
    """,
    "android.os.Vibrator": 'public void vibrate(VibrationEffect e) { System.out.println("vibrated " + e.shape); }',
    "android.view.Window": "public View getDecorView() { return new View(); }",
    "android.view.View": "public WindowInsets getRootWindowInsets() { return new WindowInsets(); }",
    "android.view.WindowInsets": "public DisplayCutout getDisplayCutout() { return new DisplayCutout(); }"
    + "".join(f"public int getSystemWindowInset{side}() {{ return {24 * (side == 'Bottom')}; }}" for side in SIDES),
    "android.view.DisplayCutout": "".join(
        f'public int getSafeInset{side}() {{ return "{side}".equals(side()) ? 60 : 0; }}' for side in SIDES
    )
    + 'String side() { return org.panda3d.android.PythonActivity.turned ? "Right" : "Left"; }',
}
# -Xcheck:jni makes the JVM complain of any misuse, such as a leaked reference or an unchecked exception.
LIBRARY = """
#include <jni.h>
void *SDL_AndroidGetJNIEnv(void) {
    static void *environment;
    JavaVM *machine;
    JavaVMOption options[] = {{"-Djava.class.path=" CLASSES}, {"-Xcheck:jni"}, {"-Xrs"}, {"-Xint"}, {"-Xmx32m"}};
    JavaVMInitArgs arguments = {JNI_VERSION_1_6, 5, options, JNI_FALSE};
    if (!environment) JNI_CreateJavaVM(&machine, &environment, &arguments);
    return environment;
}
"""


def build(folder):
    """Leaves libp3android.so in the folder."""
    if not (shutil.which("javac") and shutil.which("gcc")):
        pytest.skip("needs a JDK and gcc")
    for name, body in CLASSES.items():
        package, _, short = name.rpartition(".")
        (folder / f"{short}.java").write_text(f"package {package}; public class {short} {{ {body} }}")
    subprocess.run(["javac", "-d", folder, *folder.glob("*.java")], check=True)
    jdk = Path(shutil.which("javac")).resolve().parents[1]
    flags = [f"-I{jdk}/include", f"-I{jdk}/include/linux", f'-DCLASSES="{folder}"', "-shared", "-fPIC"]
    link = [f"-L{jdk}/lib/server", "-ljvm", f"-Wl,-rpath,{jdk}/lib/server", "-o", folder / "libp3android.so"]
    subprocess.run(["gcc", *flags, "-xc", "-", *link], input=LIBRARY, text=True, check=True)
