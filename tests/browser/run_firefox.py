"""Runs the editor's main path in Firefox."""

import checking
import saving
from browser import skip_without_editor
from firefox import Firefox

skip_without_editor()
firefox = Firefox()
try:
    firefox.check(checking.the_main_path_works)
    firefox.check(checking.says, "still running", "for (;;) {}")
    firefox.check(checking.an_error_marks_its_line)
    firefox.check(saving.typing_survives_a_reload)
    firefox.check(checking.a_step_uses_the_readers_earlier_one)
    firefox.check(saving.progress_shows_on_other_pages, "2")
finally:
    firefox.quit()
