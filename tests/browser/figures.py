"""The live figures, moved in every way, against the native library."""

import json
import math
import subprocess
from typing import Any

from selenium.webdriver import ActionChains, Keys

from reader import Reader


def readings(reader: Reader, name: str) -> list[float]:
    """What the figure shows, once it is found to agree with the library."""
    figure = reader.find(f"[data-name='{name}']")
    scene = json.loads(subprocess.check_output(
        "build/checked/plain/live", text=True,
        input=figure.get_attribute("data-request")))
    native = [item[2] for item in scene if item[0] == "reading"]
    shown = [float(data.get_attribute("value"))
             for data in figure.find_elements("css selector", "data")]
    assert len(shown) == len(native) > 0
    for ours, theirs in zip(shown, native):
        assert math.isclose(ours, theirs, rel_tol=1e-8), (shown, native)
    return shown


def swipe(reader: Reader, element: Any, across: int, down: int) -> None:
    box = reader.ask("arguments[0].getBoundingClientRect()", element)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for kind, points in (("touchStart", [{"x": x, "y": y}]),
                         ("touchMove", [{"x": x + across, "y": y + down}]),
                         ("touchEnd", [])):
        reader.command("Input.dispatchTouchEvent", type=kind,
                       touchPoints=points)


def moves_every_way(reader: Reader, page: str, name: str) -> None:
    reader.open(page, 375)
    control = f"[data-name='{name}'] :is(input, .handle)"
    first = last = readings(reader, name)
    for way in "keys", "mouse", "touch":
        element = reader.find(control)
        if way == "keys":
            element.send_keys(Keys.ARROW_RIGHT)
        elif way == "mouse":
            ActionChains(reader.driver).drag_and_drop_by_offset(
                element, 30, -10).perform()
        else:
            swipe(reader, element, -35, -25 if name == "points" else 0)
        reader.driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        now = readings(reader, name)
        assert now != last, f"{way} did not move it"
        last = now
    reader.find(f"[data-name='{name}'] button").click()
    assert readings(reader, name) == first


def the_seedlings_have_their_values(reader: Reader) -> None:
    reader.open("02-multiple-regression.html")
    assert readings(reader, "points") == [1, 2, 14]
    reader.find(".handle").send_keys(Keys.ARROW_UP)
    assert math.isclose(readings(reader, "points")[1], 2 - 3 / 26)


def descent_meets_its_prediction(reader: Reader) -> None:
    reader.open("08-eigenvalues.html")
    assert round(readings(reader, "bowl")[0], 4) == 92.7661
    rate = reader.find("[data-name='rate'] input")
    for keys in Keys.HOME, Keys.PAGE_UP * 4, Keys.END:
        rate.send_keys(keys)
        limit, predicted, taken = readings(reader, "rate")
        assert round(limit, 4) == 0.0911 and predicted == taken
    assert taken == math.inf
