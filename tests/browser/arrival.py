"""Waiting for the page that a link leads to."""

from browser import Browser


def arrives(browser: Browser, ending: str) -> None:
    """Waits for the whole page, since one left half loaded complains."""
    browser.wait("location.hash && location.hash.endsWith(arguments[0])"
                 " && document.readyState === 'complete'", ending)
    browser.ask("window.linreg && linreg.ready")
