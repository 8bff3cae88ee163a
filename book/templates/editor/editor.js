// An editor in each checked exercise, and under each example program.
"use strict";
{
  const {add, work, catalogue} = linreg;

  class Editor {
    // The editor takes the place of `listing`. `act(code, view)` is what its main button does.
    constructor({name, starter, listing, verb, act}) {
      Object.assign(this, {name, starter, act, marks: [], shown: starter});
      this.element = Object.assign(document.createElement("div"), {className: "editor"});
      listing.after(this.element);
      listing.hidden = true;
      const run = () => { this.run(); };
      this.text = CodeMirror(this.element, {
        value: starter, mode: "text/x-csrc", theme: "book", indentUnit: 4, lineNumbers: true, lineWrapping: true,
        matchBrackets: true, viewportMargin: Infinity, screenReaderLabel: `The C code of ${name}`,
        extraKeys: {"Tab": false, "Shift-Tab": false, "Ctrl-Enter": run, "Cmd-Enter": run},
      });
      this.addControls(verb, run);
      this.text.on("changes", () => this.save());
      work.onChange(() => this.refresh());
      this.refresh();
    }

    addControls(verb, run) {
      this.buttons = add(this.element, "div", {className: "buttons"});
      add(this.buttons, "button", {className: "main", textContent: verb, title: "Ctrl+Enter", onclick: run});
      add(this.buttons, "button", {className: "reset", textContent: "Reset", onclick: () => this.restore(this.starter)});
      this.attempts = add(this.buttons, "select", {onchange: () => this.restore(this.attempts.value)});
      this.attempts.setAttribute("aria-label", "Earlier attempts");
      this.state = add(this.buttons, "span", {className: "state"});
      this.bar = add(this.buttons, "progress", {hidden: true});
      this.bar.setAttribute("aria-label", "Loading the compiler");
      this.warning = add(this.element, "p", {className: "warning", hidden: true,
        textContent: "This browser cannot save your work: its storage is full or turned off. Download it before you leave the page. "});
      this.warning.setAttribute("role", "alert");
      linreg.addDownload(this.warning, add(this.warning, "span"));
      this.output = add(this.element, "pre", {className: "report"});
      this.output.setAttribute("role", "status");
      window.book.watchOverflow(this.output);
    }

    // If another tab has saved something that this one has not seen, that is kept too.
    save() {
      const [before, now] = [this.shown, this.text.getValue()];
      if (now !== before) {
        this.shown = now;
        work.replace(this.name, now, before);
      }
    }

    restore(code) {
      work.replace(this.name, code, this.starter);
    }

    refresh() {
      const {code = this.shown, attempts} = work.get(this.name);
      if (code !== this.shown) {
        this.shown = code.replace(/\r\n?/g, "\n");
        this.text.setValue(code);
        this.clear();
      }
      this.attempts.hidden = attempts.length === 0;
      this.attempts.replaceChildren(Object.assign(new Option("Earlier attempts", "", true, true), {disabled: true}),
        ...attempts.map((attempt, k) => new Option(`Attempt ${k + 1}`, attempt)));
      this.warning.hidden = work.canSave();
      this.state.textContent = this.doing || (work.isDone(this.name) ? "✓ Done" : "");
      this.state.classList.toggle("done", !this.doing);
    }

    clear() {
      this.output.textContent = "";
      this.marks.splice(0).forEach((unmark) => unmark());
    }

    say(words) {
      // A plot or a table scrolls, where a sentence wraps.
      add(this.output, "span", {textContent: `${words}\n`, className: /\S {3}/.test(words) ? "wide" : ""});
      const place = new RegExp(`^${this.name.replace(/^example-/, "")}\\.c:(\\d+):(?:\\d+:)? ((?:\\w+ )?error|warning): (.*)`, "gm");
      for (const [, number, kind, message] of words.matchAll(place)) {
        const line = this.text.addLineClass(Math.min(number, this.text.lineCount()) - 1, "background", "marked");
        const note = Object.assign(document.createElement("div"), {className: "note", textContent: `${kind}: ${message}`});
        const widget = this.text.addLineWidget(line, note);
        this.marks.push(() => (widget.clear(), this.text.removeLineClass(line, "background", "marked")));
      }
    }

    show(doing, share = 1) {
      Object.assign(this.bar, {hidden: share === 1, value: share});
      this.doing = doing;
      this.element.setAttribute("aria-busy", Boolean(doing));
      this.refresh();
    }

    async run() {
      if (this.doing) {
        return;
      }
      this.clear();
      this.show("Working…");
      try {
        await Promise.all(["compiler.js", "runner.js", "check.js"].map((path) => linreg.load(path)));
        await this.act(this.text.getValue(), {
          say: (words) => this.say(words),
          onProgress: (share) => this.doing && this.show(share < 1 ? "Loading the compiler…" : "Working…", share),
        });
      } catch (error) {
        this.say(`The compiler failed: ${error.message}. Your code is untouched. Try again, or use a terminal.`);
      }
      this.show("");
    }
  }

  const listingOf = (root) => document.querySelector(`[id="chunk:${root.replace(/\W+/g, "-")}"] pre`);

  const addExercise = async ({name, kind}, section) => {
    const {starter} = await linreg.load(`kits/${name}.js`);
    const listing = listingOf(`exercises/${name}/starter.c`);
    new Editor({name, starter, verb: "Check",
      listing: listing && !listing.closest("details") ? listing
        : section.insertBefore(document.createElement("pre"), section.querySelector("details")),
      async act(code, view) {
        if (await linreg.check(name, code, view)) {
          work.change(name, {passed: code});
          section.querySelector(".answer").open |= kind === "lab";
        }
      }});
    section.querySelectorAll(".hint").forEach((hint, k) => hint.addEventListener("toggle", () =>
      hint.open && work.get(name).hints <= k && work.change(name, {hints: k + 1})));
  };

  // The listing stays as the chapter wrote it, in chunks, until it is asked to run.
  const addExample = (name, starter, listing) => {
    const opener = Object.assign(document.createElement("div"), {className: "buttons"});
    listing.parentElement.querySelector(".links").before(opener);
    add(opener, "button", {className: "main", textContent: "Run", onclick() {
      opener.remove();
      const editor = new Editor({name: `example-${name}`, starter, listing, verb: "Run",
        act: (code, view) => linreg.runExample(name, code, words.value.split(" ").filter(Boolean), view)});
      const label = add(editor.buttons, "label", {textContent: "Arguments ", hidden: !starter.includes("argv")});
      const words = add(label, "input", {size: 10, onkeydown: (event) => { if (event.key === "Enter") editor.run(); }});
      editor.state.before(label);
      editor.buttons.firstChild.focus();
      editor.run();
    }});
  };

  linreg.addEditors = async () => {
    for (const [name, starter] of Object.entries(catalogue.examples)) {
      if (listingOf(`examples/${name}.c`)) {
        addExample(name, starter, listingOf(`examples/${name}.c`));
      }
    }
    await Promise.all(catalogue.exercises.map((exercise) => [exercise, document.getElementById(`ex:${exercise.name}`)])
      .filter(([, section]) => section).map((pair) => addExercise(...pair)));
  };
}
