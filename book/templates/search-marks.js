// Marks the words that were searched for, in the section that a result leads to.
"use strict";
{
  const {book} = window;

  // An exercise, or else the blocks between the headings on either side.
  const blocksAround = (target) => {
    const own = target.closest("main > *");
    const isEdge = (block) => block.matches("h1, h2, h3, .exercise, nav");
    const blocks = [own];
    while (!isEdge(blocks[0])) {
      blocks.unshift(blocks[0].previousElementSibling);
    }
    for (let next = own.nextElementSibling; next && !isEdge(next); next = next.nextElementSibling) {
      blocks.push(next);
    }
    return blocks;
  };

  const markIn = (node, terms) => {
    if (node.nodeType === Node.TEXT_NODE) {
      const pieces = book.words.marked(node.data, terms);
      if (pieces.length > 1) {
        node.replaceWith(...pieces);
      }
    } else if (node.nodeType !== Node.ELEMENT_NODE || node.matches("mark, .chunk, pre, svg, .CodeMirror")) {
      return;
    } else if (node.matches(".math")) {
      const tex = (node.querySelector("annotation") || node).textContent.replace(/[_{}]/g, "");
      node.classList.toggle("marked", node.matches(".inline") && book.words.find(tex, terms).length > 0);
    } else {
      [...node.childNodes].forEach((child) => markIn(child, terms));
    }
  };

  const isInView = (element) => {
    const {top, bottom} = element.getBoundingClientRect();
    return element.checkVisibility() && top >= 0 && bottom <= innerHeight;
  };

  // A result for a section's text may stand far below its heading, and is then scrolled to.
  book.mark = (target, terms, mayScroll) => {
    const blocks = blocksAround(target);
    blocks.forEach((block) => markIn(block, terms));
    const marks = blocks.flatMap((block) => [...block.querySelectorAll("mark, .marked")]);
    const paragraphOf = (mark) => mark.closest("p, li, tr, figcaption, h1, h2, h3") || mark;
    const merit = (mark) => new Set(book.words.find(paragraphOf(mark).textContent, terms).map(({term}) => term)).size;
    const most = Math.max(...marks.map(merit));
    const best = marks.filter((mark) => merit(mark) === most);
    if (mayScroll && target.matches("h1, h2, h3, .exercise") && best.length > 0 && !best.some(isInView)) {
      book.show(best[0], innerHeight / 3);
    }
  };
}
