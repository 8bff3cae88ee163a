"""Firefox, driven by its own Marionette protocol, since Debian has no
geckodriver. A message is its length, a colon, and JSON."""

import json
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from browser import Browser, View

PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "ui.useOverlayScrollbars": 1,
    # Optimising the compiler takes longer than the tests' few compilations.
    "javascript.options.wasm_optimizingjit": False,
    # As readers have it, and not as Marionette would.
    "security.fileuri.strict_origin_policy": True,
}

# These two run in the browser's own window, outside the page.
EMULATE = """
const [[width, height], theme, isPhone] = arguments;
const page = gBrowser.selectedBrowser;
Object.assign(page.style, {width: `${width}px`, height: `${height}px`});
Services.prefs.setIntPref("layout.css.prefers-color-scheme.content-override",
                          theme === "dark" ? 0 : 1);
Services.prefs.setIntPref("dom.w3c_touch_events.enabled", isPhone ? 1 : 0);
for (const which of ["primary", "all"]) {
  Services.prefs.setIntPref(`ui.${which}PointerCapabilities`, isPhone ? 1 : 6);
}
"""
COMPLAINTS = """
const found = Services.console.getMessageArray().filter((message) =>
  message instanceof Ci.nsIScriptError && message.flags === message.errorFlag
  && /^(file:|blob:|http:..127)/.test(message.sourceName));
Services.console.reset();
return found.map((message) => message.message);
"""


class Firefox(Browser):
    def __init__(self) -> None:
        self.profile = tempfile.TemporaryDirectory()
        profile = Path(self.profile.name)
        (profile / "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n'
            for name, value in PREFERENCES.items()))
        self.process = subprocess.Popen(
            ["firefox-esr", "--headless", "--marionette", "--no-remote",
             "--remote-allow-system-access", "--window-size", "1400,1100",
             "--profile", str(profile)],
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        port = profile / "MarionetteActivePort"
        while not (port.exists() and port.read_text()):
            assert self.process.poll() is None, "Firefox did not start"
            time.sleep(0.1)
        self.stream = socket.create_connection(
            ("127.0.0.1", int(port.read_text())), 300).makefile("rwb")
        self.receive()
        self.send("NewSession")
        self.send("SetTimeouts", script=180000)
        self.emulate(self.view)

    def receive(self) -> Any:
        length = b""
        while (byte := self.stream.read(1)) not in (b":", b""):
            length += byte
        return json.loads(self.stream.read(int(length)))

    def call(self, name: str, parameters: Any) -> Any:
        text = json.dumps([0, 0, name, parameters]).encode()
        self.stream.write(b"%d:%s" % (len(text), text))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error["message"]
        return result.get("value")

    def send(self, name: str, **parameters: Any) -> Any:
        return self.call("WebDriver:" + name, parameters)

    def run_outside(self, script: str, *values: Any) -> Any:
        self.call("Marionette:SetContext", {"value": "chrome"})
        try:
            return self.run(script, *values)
        finally:
            self.call("Marionette:SetContext", {"value": "content"})

    def emulate(self, view: View) -> None:
        self.run_outside(EMULATE, view.size, view.theme, view.is_phone)
        self.wait("innerWidth === arguments[0]", view.size[0])

    def complaints(self) -> list[str]:
        return list(self.run_outside(COMPLAINTS))

    def quit(self) -> None:
        self.call("Marionette:Quit", {})
        self.process.wait()
        self.profile.cleanup()
