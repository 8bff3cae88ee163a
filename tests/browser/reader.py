"""Chromium, which can reach no host but the tests' own server."""

import json
import os
import shutil
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from browser import DESKTOP, PHONE, Browser, View

# Selenium's names for the commands.
COMMANDS = {"Navigate": "get", "Back": "goBack", "Forward": "goForward",
            "Refresh": "refresh", "ExecuteScript": "w3cExecuteScript",
            "PerformActions": "actions", "TakeScreenshot": "screenshot",
            "Print": "printPage"}


class Reader(Browser):
    def __init__(self) -> None:
        options = webdriver.ChromeOptions()
        for flag in ("headless=new", "disable-gpu",
                     "disable-dev-shm-usage", "disable-background-networking",
                     "disable-component-update", "disable-sync",
                     # One process serves page after page.
                     "disable-site-isolation-trials",
                     "disable-features=SpareRendererForSitePerProcess",
                     # Optimise only the hottest parts of the compiler.
                     "js-flags=--wasm-tiering-budget=400000000",
                     # A mouse, which a headless browser otherwise lacks.
                     "blink-settings=primaryHoverType=2,availableHoverTypes=2,"
                     "primaryPointerType=4,availablePointerTypes=4",
                     "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
            options.add_argument("--" + flag)
        if os.geteuid() == 0:  # Only then does it refuse to start with one.
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs",
                               {"browser": "ALL", "performance": "ALL"})
        self.driver = webdriver.Chrome(
            service=Service(shutil.which("chromedriver")), options=options)
        self.driver.set_script_timeout(180)
        self.emulate(self.view)

    def quit(self) -> None:
        self.driver.quit()

    def send(self, name: str, **parameters: Any) -> Any:
        return self.driver.execute(COMMANDS[name], parameters)["value"]

    def run(self, script: str, *values: Any) -> Any:
        return self.driver.execute_script(script, *values)

    def command(self, name: str, **parameters: Any) -> None:
        self.driver.execute_cdp_cmd(name, parameters)

    def emulate(self, view: View) -> None:
        self.command("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": view.theme}])
        self.command("Emulation.setDeviceMetricsOverride", width=view.size[0],
                     height=view.size[1], deviceScaleFactor=1,
                     mobile=view.is_phone)
        self.command("Emulation.setTouchEmulationEnabled",
                     enabled=view.is_phone)

    def open(self, address: str, width: int = 0) -> None:
        self.use(size=PHONE if width else DESKTOP)
        self.load(address)

    def find(self, selector: str) -> Any:
        element = self.driver.find_element("css selector", selector)
        self.ask("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def complaints(self) -> list[str]:
        """Errors, and requests for anything but the book's files."""
        found = [entry["message"] for entry in self.driver.get_log("browser")]
        for entry in self.driver.get_log("performance"):
            event = json.loads(entry["message"])["message"]
            if event["method"] == "Network.requestWillBeSent":
                url = event["params"]["request"]["url"]
                page = event["params"]["documentURL"]
                site = page.partition("#")[0].rpartition("/")[0]
                if page.startswith(("file:", "http:")) and not url.startswith(
                        (site, "data:", "blob:")):
                    found.append("a request for " + url)
        return found
