// What the book remembers of its reader from page to page: the theme, and the last place.
"use strict";

window.book = {};

// Firefox gives each file a storage of its own, but the files of a folder share their cookies.
// A browser that refuses storage throws at any mention of it, and then nothing is remembered.
window.book.memory = {
  get(name) {
    try {
      const cookie = new RegExp(`(?:^| )linreg-${name}=([^;]*)`).exec(document.cookie);
      return JSON.parse(cookie ? decodeURIComponent(cookie[1]) : localStorage.getItem(`linreg-${name}`));
    } catch (error) {
      return null;
    }
  },

  set(name, value) {
    try {
      if (location.protocol === "file:") {
        document.cookie = `linreg-${name}=${encodeURIComponent(JSON.stringify(value))}; max-age=31536000; samesite=strict`;
      }
      localStorage.setItem(`linreg-${name}`, JSON.stringify(value));
    } catch (error) {
      return;
    }
  },
};
