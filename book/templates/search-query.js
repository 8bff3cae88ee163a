// Answers a query from the shelves: {results, corrected, isPartial, isBlank}. A result is an
// `entry`, the `section` by which it is known, a `passage`, and the `terms` to mark.
"use strict";
{
  const {book} = window;
  const MOST = 12;
  const FEW = 3;

  // These count for a section that has them, but a section may well do without.
  const IMPLIED = ["regression", "linear", "model", "data", "method", "why", "not"];
  const ARGUMENTS = /(?<=_\w*)\(.*/;
  // Other books count rows by n, so a reader's "n - 2" is looked for by its name.
  const FREEDOM = /\bn ?[-−] ?(?:[kp](?: ?[-−] ?1)?|[12])\b/gi;
  const ASKING = /\b(?:differences? between|(?:definition|meaning|formula) (?:of|for)|(?<=^what .*)means?\W*$|explain|define|calculate|when to use)\b/gi;

  const shelvesFor = (query) => {
    const {lessonNames, otherNames, lessons, others, code} = book.shelves.built;
    const usual = [lessonNames, otherNames, lessons, others, code];
    const first = /^--/.test(query) ? others : /^\S*(_|\(\)|\.[ch]$)|^lr\b/i.test(query) ? code : lessonNames;
    return first ? [...new Set([first, ...usual])].filter(Boolean) : [];
  };

  let spellings = null;

  // The commonest spelling in the book that is one slip away, or two for a long word.
  const correct = (spelling) => {
    const {vocabulary, areComplete} = book.shelves;
    if (!areComplete || !/^[a-z]{4,24}$/.test(spelling)) {
      return undefined;
    }
    spellings = spellings || lunr.TokenSet.fromArray([...vocabulary.keys()].sort());
    const within = (slips) => spellings.intersect(lunr.TokenSet.fromFuzzyString(spelling, slips)).toArray()
      .filter((near) => vocabulary.has(near)).sort((a, b) => vocabulary.get(b).count - vocabulary.get(a).count)[0];
    return within(1) || (spelling.length >= 8 ? within(2) : undefined);
  };

  // The terms that a word may stand for: its own, those of the `longer` words that it starts,
  // and together those of its `synonym` in the glossary.
  const interpret = ({written, spelling, term}, isBeingTyped) => {
    const all = [...book.shelves.vocabulary];
    const isKnown = all.some(([, word]) => word.term === term);
    const longer = isKnown && !(isBeingTyped && spelling.length > 2) ? [] :
      all.filter(([each, word]) => each.startsWith(spelling) && word.term !== term).map(([, word]) => word.term);
    const meant = isKnown || longer.length > 0 ? undefined : correct(spelling);
    return {
      written: meant || written, spelling: meant || spelling,
      term: meant ? book.shelves.vocabulary.get(meant).term : term,
      longer: [...new Set(longer)].slice(0, 40), isKnown, isCorrected: Boolean(meant),
      synonym: (book.shelves.synonyms.get(`=${meant || spelling}`) || []).map((word) => word.term),
    };
  };

  // A word of the book is taken for the start of a longer one only in a name.
  const termsOf = ({term, longer, isKnown}, inName) => inName || !isKnown ? [term, ...longer] : [term];

  // The stretch of a text that has most of the terms close together, and how well it does.
  const passageOf = (text, terms) => {
    const found = book.words.find(text, terms);
    const scored = found.map((first, i) => {
      const near = found.slice(i, i + 6).filter(({end}) => end - first.start < 110);
      const run = near.filter(({place}, k) => place === first.place + k);
      const kinds = (words) => new Set(words.map(({term}) => term)).size;
      return {start: first.start, closeness: kinds(near) + kinds(run)};
    });
    const {start, closeness} = scored.reduce((a, b) => b.closeness > a.closeness ? b : a, {start: 0, closeness: 1});
    const before = text.slice(Math.max(0, start - 40), start).replace(/^\S*\s/, start > 40 ? "… " : "$&");
    const after = text.slice(start, start + 120).replace(/\s\S*$/, start + 120 < text.length ? " …" : "$&");
    return {passage: before + after, closeness};
  };

  const present = (entry, terms) => {
    const isName = ["term", "synonym", "symbol", "mark", "box"].includes(entry.kind);
    if (isName && (entry.text || entry.kind === "box")) {
      const link = entry.kind === "synonym" ? ", another name for " : ": ";
      return {entry, section: entry.parent, passage: entry.title + (entry.text && link + entry.text)};
    }
    const section = isName ? entry.parent : entry;
    return {entry, section, ...passageOf(section.text, terms)};
  };

  // How many words are in the longest of some entries' names that the query has in full.
  const named = (entries, terms) => Math.max(0, ...entries.map(({name}) => {
    const words = book.words.of(name);
    return words.every(({term}) => terms.has(term)) ? words.length : 0;
  }));

  const ask = (index, words, terms, wholes) => index.query((query) => {
    const fields = index.fields.filter((field) => field !== "whole");
    terms.forEach((term) => query.term(term, {fields, boost: words.some((word) => word.term === term) ? 1 : 0.2}));
    wholes.forEach((whole) => query.term(whole, {fields: ["whole"]}));
  }).map(({ref, score, matchData}) => ({ref, score, has: matchData.metadata}));

  // Each of these gives the best results on a shelf that lack no more than `spare` of the words.
  const amongNames = ({entries, index}, words, spare, wholes) => {
    const terms = new Set(words.flatMap((word) => termsOf(word, true)));
    return ask(index, words, terms, wholes)
      .filter(({has}) => wholes.some((whole) => has[whole] && has[whole].whole) ||
        words.filter((word) => !termsOf(word, true).some((term) => has[term])).length <= spare)
      .slice(0, 2 * MOST).map(({ref}) => ({...present(entries[ref], terms), terms}));
  };

  // A section that half of the query names may lack one more word, at the price of half its score.
  const amongProse = ({entries, index}, words, spare) => {
    const own = new Set(words.flatMap((word) => termsOf(word, false)));
    const terms = new Set([...own, ...words.flatMap(({synonym}) => synonym)]);
    const isIn = (has, word) => termsOf(word, false).some((term) => has[term]) ||
      word.synonym.length > 0 && word.synonym.every((term) => has[term]);
    const needed = words.filter(({spelling}) => !IMPLIED.includes(spelling));
    const byScore = (a, b) => b.score - a.score;
    return ask(index, words, terms, []).flatMap(({ref, score, has}) => {
      const lacking = (needed.length > 0 ? needed : words).filter((word) => !isIn(has, word));
      const share = lacking.length > spare + 1 ? 0 :
        (2 * named([entries[ref]], terms) + named(entries[ref].subjects, own)) / words.length;
      const isExcused = lacking.length === spare + 1 && share >= 0.5 && lacking.every(({isKnown}) => isKnown);
      return lacking.length <= spare || isExcused ? {ref, score: score * (1 + share) / (isExcused ? 2 : 1)} : [];
    }).sort(byScore).slice(0, 2 * MOST).map(({ref, score}) => {
      const result = present(entries[ref], terms);
      const closeness = Math.max(result.closeness, 2 * named([entries[ref]], terms));
      return {...result, terms, score: score * Math.sqrt(closeness)};
    }).sort(byScore);
  };

  // What lacks one of the words: the best headings and terms, and then the best prose.
  const nearMisses = (words, wholes) => {
    const {lessonNames, lessons} = book.shelves.built;
    return [...amongNames(lessonNames, words, 1, wholes).slice(0, FEW), ...amongProse(lessons, words, 1)];
  };

  book.search = (query) => {
    const asked = book.words.of(query.replace(ASKING, " ").replace(ARGUMENTS, "").replace(FREEDOM, "degrees of freedom"));
    const typed = asked.length > 0 ? asked : book.words.of(query);
    const words = typed.map((word, i) => interpret(word, i === typed.length - 1 && !/\W$/.test(query)));
    const wholes = [...new Set([typed, words].flatMap(book.words.wholes))];
    const results = new Map();
    const mostToSpare = book.shelves.areComplete ? Math.min(words.length - 1, 3) : 0;
    let spare = 0;
    let isNamed = false;
    for (; words.length > 0 && spare <= mostToSpare && results.size === 0; spare++) {
      for (const shelf of shelvesFor(query.trim())) {
        const among = shelf.holdsNames ? amongNames : amongProse;
        for (const result of results.size < MOST ? among(shelf, words, spare, wholes) : []) {
          results.set(result.section, results.get(result.section) || result);
          isNamed = isNamed || shelf.holdsNames;
        }
      }
    }
    const found = [...results.values()];
    if (spare === 1 && mostToSpare > 0 && (found.length < FEW || !isNamed)) {
      const best = found.splice(0, FEW);
      const near = nearMisses(words, wholes);
      found.unshift(...best, ...near.splice(0, 2 * FEW));
      found.push(...near);
    }
    return {
      results: found.filter(({section}, k) => found.findIndex((each) => each.section === section) === k).slice(0, MOST),
      corrected: words.some((word) => word.isCorrected) && words.map(({written}) => written).join(" "),
      isPartial: spare > 1,
      isBlank: words.length === 0,
    };
  };
}
