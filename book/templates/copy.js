// Copying a listing, by its button or by hand, gives code: each chunk's name is replaced by
// the code that it stands for, as in tangling.
"use strict";
{
  const {chunks} = window.book;

  // The code under a node that lies in a range, or all of it if there is no range.
  const tangle = (root, range) => {
    let code = "";
    const visit = (node, within, indent) => {
      if (within && !within.intersectsNode(node)) {
        return;
      }
      if (node.nodeType === Node.TEXT_NODE) {
        const [start, end] = ["start", "end"]
          .map((side) => within && within[`${side}Container`] === node ? within[`${side}Offset`] : undefined);
        code += node.data.slice(start, end).replace(/\n/g, `\n${indent}`);
      } else if (node.matches('.reference[aria-expanded="false"]')) {
        visit(chunks.codeFor(node), null, indentOfLine());
      } else if (!node.matches(".reference, .explanation")) {
        const inner = node.matches(".opened") ? indentOfLine() : indent;
        node.childNodes.forEach((child) => visit(child, within, inner));
      }
    };
    const indentOfLine = () => /^[ \t]*/.exec(code.slice(code.lastIndexOf("\n") + 1))[0];
    visit(root, range, "");
    return code.replace(/^ +$/gm, "");
  };

  const listings = [...document.querySelectorAll(".chunk > pre, .listing > pre")];

  // A selection that strays past a listing, on to its name or its links, still means the listing.
  document.addEventListener("copy", (event) => {
    const selection = getSelection();
    if (selection.isCollapsed || event.target.closest && event.target.closest("input, .editor")) {
      return;
    }
    const range = selection.getRangeAt(0).cloneRange();
    const last = selection.getRangeAt(selection.rangeCount - 1);
    range.setEnd(last.endContainer, last.endOffset);
    const listing = listings.find((pre) => pre.parentElement.contains(range.commonAncestorContainer));
    const code = listing && tangle(listing, range);
    if (code) {
      event.clipboardData.setData("text/plain", code);
      event.preventDefault();
    }
  });

  // Unlike navigator.clipboard, the command also works on a server without HTTPS.
  for (const listing of listings) {
    const button = Object.assign(document.createElement("button"), {className: "copy", textContent: "Copy"});
    listing.after(button);
    button.addEventListener("click", () => {
      getSelection().selectAllChildren(listing);
      button.setAttribute("aria-live", "polite");
      if (document.execCommand("copy")) {
        getSelection().removeAllRanges();
        button.textContent = "Copied";
        setTimeout(() => { button.textContent = "Copy"; }, 2000);
      }
    });
  }
}
