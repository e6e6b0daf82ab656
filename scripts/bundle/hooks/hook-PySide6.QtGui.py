"""Leaves out the plugins that a desktop app never loads, and with them their libraries.

Qt's virtual keyboard, one of them, is under the GPL alone.
"""

import re

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

UNUSED = re.compile(r"eglfs|evdev|gtk3|linuxfb|minimal|qpdf|tuiotouch|virtualkeyboard|vkkhr|vnc")

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = [
    (source, target) for source, target in binaries if not UNUSED.search(source.rpartition("plugins")[2])
]
