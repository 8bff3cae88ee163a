// The search box, a combobox whose options are links. All that it needs is loaded on first use.
"use strict";
{
  const {book} = window;
  const form = document.querySelector(".search");
  const box = form.querySelector("input");

  form.insertAdjacentHTML("beforeend", `<div class="found"><p role="status"></p>
    <div id="search-results" role="listbox" aria-label="Results" hidden></div></div>`);
  const [status, list] = form.lastElementChild.children;
  Object.entries({
    role: "combobox", "aria-controls": list.id, "aria-autocomplete": "list", "aria-expanded": false,
    autocomplete: "off", autocapitalize: "off", spellcheck: false, maxlength: 100,
  }).forEach(([name, value]) => box.setAttribute(name, value));

  let starting = null;
  let isLoaded = false;
  let isWanted = false;

  const chosen = () => list.querySelector('[aria-selected="true"]');

  const choose = (option) => {
    [...list.children].forEach((each) => each.setAttribute("aria-selected", each === option));
    box.setAttribute("aria-activedescendant", option.id);
    option.scrollIntoView({block: "nearest"});
  };

  const show = (message, options = []) => {
    const place = box.value === list.dataset.query ? [...list.children].indexOf(chosen()) : 0;
    status.textContent = message;
    list.replaceChildren(...options);
    list.hidden = options.length === 0;
    list.dataset.query = box.value;
    box.setAttribute("aria-expanded", !list.hidden);
    box.removeAttribute("aria-activedescendant");
    if (!list.hidden) {
      choose(options[place] || options[0]);
    }
  };

  const close = () => {
    isWanted = false;
    show("");
  };

  const optionFor = ({entry, section, passage, terms}, i) => {
    const option = Object.assign(document.createElement("a"), {id: `search-result-${i}`, tabIndex: -1});
    const add = (tag, ...content) => option.appendChild(document.createElement(tag)).append(...content);
    const shown = book.words.find(`${entry.title} ${section.text} ${passage}`, terms).map(({term}) => term);
    const isProse = !entry.address.includes("#chunk:") && shown.length > 0;
    option.href = entry.address.replace("#", isProse ? `?mark=${encodeURIComponent([...new Set(shown)])}#` : "#");
    option.setAttribute("role", "option");
    const above = section.parent && section.parent !== section.page ? `${section.parent.title} › ` : "";
    add("b", ...book.words.marked(above + section.title, terms));
    add("small", section.page === section ? "" : section.page.title);
    add("span", ...book.words.marked(passage, terms));
    return option;
  };

  const describe = ({results: {length}, corrected, isPartial, isBlank}) => [
    [isBlank, "Type a word to look for."],
    [length === 0, book.shelves.areComplete ? "Nothing in the book matches." : "Searching…"],
    [isPartial, "No section has all of these words. These have some."],
    [corrected, `Showing results for “${corrected}”.`],
    [true, length === 1 ? "1 result" : `${length} results`],
  ].find(([holds]) => holds)[1];

  const refresh = () => {
    if (isWanted) {
      const answer = book.search(box.value);
      show(describe(answer), answer.results.map(optionFor));
    }
  };

  const start = () => {
    starting = starting || book.load("lunr.min.js", "search-words.js", "search-shelves.js", "search-query.js", "search-index.js")
      .then(() => {
        isLoaded = true;
        return book.shelves.build(refresh);
      }, () => {
        starting = null;
        show(isWanted ? "The search could not be loaded. Press Enter to try again." : "");
      });
    return starting;
  };

  const search = () => {
    isWanted = box.value.trim() !== "";
    if (isWanted && isLoaded) {
      refresh();
    } else {
      show(isWanted ? "Searching…" : "");
    }
    return start();
  };

  box.addEventListener("focus", search);
  box.addEventListener("input", search);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const query = box.value;
    if (!chosen()) {
      await search();
    }
    if (chosen() && box.value === query) {
      chosen().click();
    }
  });

  box.addEventListener("keydown", (event) => {
    const step = {ArrowDown: 1, ArrowUp: -1}[event.key];
    const options = [...list.children];
    if (step && chosen()) {
      choose(options[(options.indexOf(chosen()) + step + options.length) % options.length]);
    } else if (step) {
      search();
    } else if (event.key === "Escape") {
      box.value = isWanted ? box.value : "";
      close();
    } else {
      return;
    }
    event.preventDefault();
  });

  // The list outlives a blur, since that is how a phone's keyboard is put away.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", (event) => event.ctrlKey || event.metaKey || setTimeout(close));
  box.addEventListener("click", () => isWanted || search());
  for (const kind of ["focusin", "pointerdown"]) {
    document.addEventListener(kind, ({target}) => form.contains(target) || close());
  }

  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.closest("input, select, textarea, .CodeMirror")) {
      event.preventDefault();
      box.focus();
    }
  });

  // The terms move from the address to the history, so that a link within the page does not reload it.
  window.addEventListener("arrive", ({detail: {target, returning}}) => {
    const asked = new URLSearchParams(location.search).get("mark");
    if (asked) {
      history.replaceState({...history.state, mark: asked}, "", location.pathname + location.hash);
    }
    const terms = history.state && history.state.mark;
    if (terms && target) {
      book.load("lunr.min.js", "search-words.js", "search-marks.js")
        .then(() => book.mark(target, new Set(terms.split(",")), !returning));
    }
  });
}
