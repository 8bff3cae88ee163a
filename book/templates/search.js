// The search box. Its index is a script, since a page on file:// cannot fetch, and is
// loaded when the box is first used. An entry is [address, title, place, text].
"use strict";
{
  const form = document.querySelector(".search");
  const box = form.querySelector("input");
  const list = form.querySelector("ol");
  let entries = null;

  // Ignores case and accents, and keeps every position.
  const fold = (text) => text.toLowerCase().replace(/[^ -~]/g, (c) =>
    ({"’": "'", "–": "-", "²": "2"})[c] || c.normalize("NFD")[0]);

  const scoreOf = (entry, words) => {
    const phrase = words.join(" ");
    let score = entry.title === phrase ? 100 : entry.title.includes(phrase) ? 12 : 0;
    for (const word of words) {
      const count = entry.text.split(word).length - 1;
      if (count === 0 && !entry.title.includes(word)) {
        return 0;
      }
      score += Math.log(1 + count) + (entry.title.includes(word) ? 2 : 0);
    }
    return (score + (entry.text.includes(phrase) ? 3 : 0)) * (entry.text ? 1 : 0.3);
  };

  const add = (parent, tag, text) => {
    const child = parent.appendChild(document.createElement(tag));
    child.textContent = text;
    return child;
  };

  const show = (entry, words) => {
    const [address, title, place, text] = entry.source;
    const item = add(list, "li", "");
    add(item, "a", title).href = address;
    add(item, "small", place);
    const found = [words.join(" "), ...words].find((word) => entry.text.includes(word));
    if (found) {
      const at = entry.text.indexOf(found);
      const end = at + found.length;
      item.append(text.slice(Math.max(0, at - 50), at).replace(/^\S*\s/, at > 50 ? "… " : "$&"));
      add(item, "mark", text.slice(at, end));
      item.append(text.slice(end, end + 70).replace(/\s\S*$/, " …"));
    }
  };

  const search = () => {
    const words = fold(box.value).split(/\s+/).filter(Boolean);
    list.textContent = "";
    if (entries && words.length > 0) {
      const hits = entries.map((entry) => [scoreOf(entry, words), entry]).filter(([score]) => score > 0);
      hits.sort((a, b) => b[0] - a[0]).slice(0, 12).forEach(([, entry]) => show(entry, words));
      if (hits.length === 0) {
        add(list, "li", "Nothing in the book matches.");
      }
    }
  };

  box.addEventListener("focus", () => {
    const script = document.head.appendChild(document.createElement("script"));
    script.onload = () => {
      entries = window.searchIndex.map((source) => ({source, title: fold(source[1]), text: fold(source[3])}));
      search();
    };
    script.src = "search-index.js";
  }, {once: true});
  box.addEventListener("input", search);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelectorAll("li:first-child a").forEach((link) => link.click());
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== box) {
      event.preventDefault();
      box.focus();
    }
  });
}
