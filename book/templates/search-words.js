// What the search takes for one word. A word's *spelling* is the same however it is written,
// as in "R²" and "r-squared", "λ" and "lambda", or "centred" and "centered". Its *term* is
// the stem of that.
"use strict";
{
  const WORD = new RegExp([
    /\br[\s-]?(?:\^?2|²|squared?)(?![a-z\d])/, // R²
    /\btype[\s-](?:ii?|[12])\b/, // a type of error, or of sum of squares
    /(?<![\w-])--[a-z][a-z\d-]*/, // an option
    /\b[a-z]?\d*(?:\.\d+)+/, // the number of a section
    /[\p{sc=Greek}µ]\p{M}*/u,
    /[\p{sc=Latin}\p{N}\p{M}]+(?:['’]s\b)?/u,
  ].map((pattern) => pattern.source).join("|"), "giu");

  const GREEK = ("alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron " +
    "pi rho sigma sigma tau upsilon phi chi psi omega").split(" ");

  // The stemmer would make one term of "standardized" and "standard", so -ise is preferred.
  const SPELLINGS = [
    [/\p{M}|['’]s$/gu, ""],
    [/[α-ω]/, (letter) => GREEK[letter.charCodeAt(0) - "α".charCodeAt(0)]],
    [/^r[\s-]?(\^?2|squared?)$/, "r2"],
    [/^type[\s-](ii|2)$/, "type2"],
    [/^type[\s-](i|1)$/, "type1"],
    [/(?<=...[iy])z(?=[aei]|$)/, "s"],
    [/(?<=...)our/, "or"],
    [/cente?re?(?=ed|ing|s?$)/, "centr"],
    [/sked/, "sced"],
  ];

  // lunr's own list has "least".
  const FILLERS = new Set(("a an and are as at be by can do does for from how i in is it its my of on or " +
    "should that the this to versus vs we what when which with").split(" "));

  const known = new Map();

  const analyse = (written) => {
    const spelling = SPELLINGS.reduce((word, [from, to]) => word.replace(from, to),
      written.normalize("NFKD").toLowerCase());
    const term = FILLERS.has(spelling) ? "" : lunr.stemmer(new lunr.Token(spelling)).toString();
    return known.set(written, {written, spelling, term}).get(written);
  };

  const wordOf = (written) => known.get(written) || analyse(written);

  window.book.words = {
    of: (text) => (text.match(WORD) || []).map(wordOf).filter(({term}) => term),

    // Two keys for a whole name, with nothing between its words: one by stems, and one exact.
    wholes: (words) => words.length === 0 ? [] :
      [words.map(({term}) => term).join(""), `=${words.map(({spelling}) => spelling).join("")}`],

    // Where a set of terms occurs in a text, and the `place` of each among its words.
    find: (text, terms) => [...text.matchAll(WORD)]
      .map(({0: written, index}) => ({term: wordOf(written).term, start: index, end: index + written.length}))
      .filter(({term}) => term).map((word, place) => ({...word, place})).filter(({term}) => terms.has(term)),

    // A text as strings and <mark> elements.
    marked(text, terms) {
      let done = 0;
      return this.find(text, terms).flatMap(({start, end}) => {
        const before = text.slice(done, start);
        done = end;
        return [before, Object.assign(document.createElement("mark"), {textContent: text.slice(start, end)})];
      }).concat(text.slice(done));
    },
  };
}
