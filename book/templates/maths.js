// Typesets the formulas.
"use strict";
{
  // Formulas that stand side by side, with a wide space between, can go on separate lines.
  // Beside a \qquad, a \quad only sets off a condition, which stays with its formula.
  const partsOf = (tex) => {
    const parts = [""];
    const gap = tex.includes("\\qquad") ? "\\qquad" : "\\quad";
    let depth = 0;
    for (const token of tex.match(/\\[a-zA-Z]+|\\?[^]/g)) {
      depth += ["{", "\\begin", "\\left"].includes(token) - ["}", "\\end", "\\right"].includes(token);
      if (depth === 0 && token === gap) {
        parts.push("");
      }
      parts[parts.length - 1] += token;
    }
    return parts;
  };

  window.book.typeset = (formula) => {
    // KaTeX makes bad MathML of an operator that is a subscript.
    const tex = formula.textContent.replace(/_\{\\(max|min)\}/g, "_{\\mathrm{$1}}");
    if (formula.classList.contains("display")) {
      formula.replaceChildren(...partsOf(tex).map((part) => {
        const [, gap = "", rest] = /^(?:\\(q?quad))?([^]*)/.exec(part);
        const span = Object.assign(document.createElement("span"), {className: gap});
        katex.render(rest, span, {displayMode: true, throwOnError: false});
        return span;
      }));
    } else {
      formula.classList.toggle("numeral", /^-?[\d.]+ *\\times *10\^/.test(tex));
      katex.render(tex, formula, {throwOnError: false});
    }
  };

  document.querySelectorAll(".math").forEach(window.book.typeset);
}
