// On the front page, a reader who has begun is offered their last place.
"use strict";

window.addEventListener("remember", () => {
  const last = window.book.memory.get("place");
  const link = document.querySelector("a.continue");
  if (last && link) {
    link.href = `./${last.page}#continue`;
    link.dataset.place = last.title;
  }
});
