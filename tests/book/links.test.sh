#!/bin/sh
# Every link into the code, and every reference that is shown in place, in the real book.
exec /usr/bin/python3 -B tests/book/links.py
