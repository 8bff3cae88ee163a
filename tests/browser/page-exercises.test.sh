#!/bin/sh
# Exercises and examples, compiled in the page.
exec /usr/bin/python3 -B tests/browser/run_exercises.py
