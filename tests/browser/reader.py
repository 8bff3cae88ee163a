"""A browser that opens the book from its files, and can reach no host."""

import json
import shutil
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

BOOK = Path("book/html").resolve()


class Reader:
    def __init__(self) -> None:
        options = webdriver.ChromeOptions()
        for flag in ("headless=new", "no-sandbox", "disable-gpu",
                     "disable-dev-shm-usage", "disable-background-networking",
                     "host-resolver-rules=MAP * ~NOTFOUND"):
            options.add_argument("--" + flag)
        options.set_capability("goog:loggingPrefs",
                               {"browser": "ALL", "performance": "ALL"})
        self.driver = webdriver.Chrome(
            service=Service(shutil.which("chromedriver")), options=options)

    def command(self, name: str, **parameters: Any) -> None:
        self.driver.execute_cdp_cmd(name, parameters)

    def use_theme(self, theme: str) -> None:
        self.command("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": theme}])

    def open(self, address: str, width: int = 1200) -> None:
        self.command("Emulation.setDeviceMetricsOverride", width=width,
                     height=900, deviceScaleFactor=1, mobile=False)
        self.driver.get("about:blank")
        self.driver.get(f"{BOOK.as_uri()}/{address}")
        self.wait("[...document.querySelectorAll('.live')]"
                  ".every(figure => figure.querySelector('data'))")

    def ask(self, expression: str, *values: Any) -> Any:
        return self.driver.execute_script("return " + expression, *values)

    def wait(self, expression: str) -> None:
        WebDriverWait(self.driver, 30, 0.05).until(
            lambda _: self.ask(expression))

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
                ours = event["params"]["documentURL"].startswith("file:")
                if ours and not url.startswith((BOOK.as_uri(), "data:")):
                    found.append("a request for " + url)
        return found
