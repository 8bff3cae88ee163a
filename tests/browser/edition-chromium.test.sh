#!/bin/sh
# Reading the HTML edition in headless Chromium. Debian's Selenium is for Debian's Python.
exec /usr/bin/python3 -B tests/browser/run_edition.py chromium
