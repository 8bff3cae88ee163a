// The book's entries, which book/weave/read/search.lua describes, as several lunr indexes.
// Anything found on one shelf ranks above everything on the next. They are built in that order,
// a little at a time, so the best results come first and the keyboard never waits.
"use strict";
{
  const {book} = window;

  const BOOSTS = {term: 3, synonym: 2.5, symbol: 2.5, page: 2.5, section: 2, box: 1.5, identifier: 2};

  // Each spelling in the book, with its term and the number of times that it occurs.
  const vocabulary = new Map();

  // The words of a term in the glossary, by the exact key of another name for it.
  const synonyms = new Map();

  const termsOf = (text) => book.words.of(text).map(({spelling, term}) => {
    (vocabulary.get(spelling) || vocabulary.set(spelling, {term, count: 0}).get(spelling)).count++;
    return term;
  });

  const isCode = ({kind}) => kind === "identifier" || kind === "chunk";
  const hasProse = ({kind}) => kind === "page" || kind === "section" || kind === "exercise";
  const isSubject = ({kind}) => ["term", "synonym", "symbol", "mark"].includes(kind);
  const isLesson = (entry) => isSubject(entry) || entry.kind !== "exercise" && /^Chapter/.test(entry.page.label);
  const isRecap = ({name}) => /^(Summary|Exercises|Further reading)$/.test(name);

  // A title is parted into a `label`, such as "Section 3.4", and a `name`.
  const entryOf = ([kind, address, title, text, within]) => {
    const numbered = kind === "page" ? /^([A-Z]?\d+|[A-Z](?= [A-Z])) (.*)/ : /^((?:\w+ )?[A-Z\d]+\.\d+) ?(.*)/;
    const [, number, name] = !isCode({kind}) && !isSubject({kind}) && numbered.exec(title) || ["", "", title];
    const noun = kind === "section" ? "Section " : kind !== "page" ? "" : /^\d/.test(number) ? "Chapter " : "Appendix ";
    return {kind, address, title, text, within, number, name, label: number && noun + number, subjects: []};
  };

  // Each entry is given its `page`, and the section or page that is its `parent`.
  const read = () => {
    const entries = window.searchIndex.map(entryOf);
    const byId = new Map(entries.filter(({kind}) => kind !== "symbol").map((entry) => [entry.address.split("#")[1], entry]));
    const fileOf = ({address}) => address.split("#")[0];
    const pages = new Map(entries.filter(({kind}) => kind === "page").map((page) => [fileOf(page), page]));
    for (const entry of entries) {
      entry.parent = byId.get(entry.within);
      if (entry.kind === "symbol") {
        entry.address = entry.parent.address;
        entry.parent = hasProse(entry.parent) ? entry.parent : byId.get(entry.parent.within);
      }
      if (isSubject(entry)) {
        entry.parent.subjects.push(entry);
      }
      if (entry.kind === "synonym") {
        synonyms.set(book.words.wholes(book.words.of(entry.name))[1], book.words.of(entry.text.split(". ")[0]));
      }
      entry.page = pages.get(fileOf(entry));
      entry.text = entry.text.replace(/@([a-z]+:[\w-]+)/g, (written, id) =>
        byId.has(id) ? byId.get(id).label || byId.get(id).name : written);
    }
    return entries;
  };

  // Hyphens are optional, so "trade-off" is also "tradeoff".
  const titleOf = (name) => termsOf([name, ...(name.match(/\p{L}+(?:[-–]\p{L}+)+/gu) || [])
    .map((compound) => compound.replace(/[-–]/g, ""))].join(" "));

  // Exercises and supporting code are known here only by a whole title, or the name in its brackets.
  const asName = ({kind, name, label, number, page}) => ({
    whole: [label, number, ...kind === "exercise" ? name.split("(") : [name]]
      .flatMap((each) => book.words.wholes(book.words.of(each))),
    title: kind === "exercise" || /^S\d/.test(page.number) ? [] : titleOf(name),
    boost: BOOSTS[kind],
  });

  const asProse = (entry) => ({
    title: termsOf(entry.name),
    subjects: termsOf(entry.subjects.map(({name}) => name).join(" ")),
    around: entry.parent ? termsOf(`${entry.parent.name} ${entry.page.name}`) : [],
    text: termsOf([entry, ...entry.subjects.filter(({kind}) => kind === "term")].map(({text}) => text).join(" ")),
    boost: isRecap(entry) ? 0.3 : entry.kind === "page" ? 0.8 : 1,
  });

  const SHELVES = {
    lessonNames: [asName, (entry) => !isCode(entry) && isLesson(entry) && !isRecap(entry)],
    otherNames: [asName, (entry) => !isCode(entry) && !isLesson(entry)],
    lessons: [asProse, (entry) => hasProse(entry) && isLesson(entry)],
    others: [asProse, (entry) => hasProse(entry) && !isLesson(entry)],
    code: [asName, isCode],
  };

  const pause = () => new Promise((resume) => setTimeout(resume));

  const shelve = async (entries, fieldsOf) => {
    const builder = new lunr.Builder();
    builder.tokenizer = (terms) => terms || [];
    const fields = fieldsOf === asName ? {whole: 30, title: 1} : {title: 1.5, subjects: 1, around: 1, text: 1};
    Object.entries(fields).forEach(([field, boost]) => builder.field(field, {boost}));
    let rested = performance.now();
    for (const [id, entry] of entries.entries()) {
      const {boost, ...terms} = fieldsOf(entry);
      builder.add({id, ...terms}, {boost});
      if (performance.now() - rested > 40) {
        await pause();
        rested = performance.now();
      }
    }
    await pause();
    return {entries, index: builder.build(), holdsNames: fieldsOf === asName};
  };

  book.shelves = {
    vocabulary,
    synonyms,
    built: {},
    areComplete: false,

    async build(onProgress) {
      const entries = read();
      for (const [name, [fieldsOf, belongs]] of Object.entries(SHELVES)) {
        this.built[name] = await shelve(entries.filter(belongs), fieldsOf);
        this.areComplete = name === "code";
        onProgress();
        await pause();
      }
    },
  };
}
