// Progress in the contents, and the buttons that download the reader's work and load it.
"use strict";
{
  const {add, work, catalogue} = linreg;

  const tallies = [...document.querySelectorAll(".contents > li > a")].map((link) => ({
    names: catalogue.exercises.filter(({page}) => link.getAttribute("href") === `${page}.html`).map(({name}) => name),
    label: add(link, "span", {className: "tally"}),
  }));

  const withZip = async (said, action) => {
    try {
      await Promise.all([linreg.load("jszip.js"), linreg.load("zip.js")]);
      said.textContent = await action();
    } catch (error) {
      said.textContent = `That failed: ${error.message}.`;
    }
  };

  linreg.addDownload = (parent, said) => add(parent, "button", {
    className: "download", textContent: "Download my work", onclick: () => withZip(said, () => linreg.downloadWork()),
  });

  const totals = [...document.querySelectorAll(".checking, .cover #contents")].map((above) => {
    const bar = Object.assign(document.createElement("div"), {className: "work"});
    const said = Object.assign(document.createElement("p"), {className: "said"});
    const total = add(bar, "span");
    linreg.addDownload(bar, said);
    const picker = add(bar, "input", {type: "file", accept: ".zip", hidden: true, onchange: () => withZip(said, async () => {
      const [file] = picker.files;
      picker.value = "";
      return await linreg.loadWork(file) + (work.canSave() ? "" : " But this browser cannot save.");
    })});
    add(bar, "button", {textContent: "Load work from a zip", onclick: () => picker.click()});
    bar.appendChild(said).setAttribute("role", "status");
    above.after(bar);
    return total;
  });

  const show = () => {
    let all = 0;
    for (const {names, label} of tallies) {
      const done = names.filter(work.isDone).length;
      const begun = names.some((name) => work.get(name).code !== undefined);
      label.textContent = begun ? `${done}/${names.length}` : "";
      label.title = `${done} of ${names.length} exercises done`;
      label.classList.toggle("done", done === names.length);
      all += done;
    }
    totals.forEach((total) => { total.textContent = `${all} of the book's ${catalogue.exercises.length} checked exercises done.`; });
  };
  work.onChange(show);
  show();
}
