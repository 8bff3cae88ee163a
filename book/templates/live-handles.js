// The points of one panel that can be moved, by a pointer or by the arrow keys.
"use strict";

window.LiveHandles = class {
  constructor(plot) {
    Object.assign(this, {plot, handles: []});
    const {svg} = plot;
    let held = null;
    // Anywhere but near a handle, a finger scrolls the page.
    svg.addEventListener("touchstart", (event) => this.nearest(event.changedTouches[0]) && event.preventDefault(),
      {passive: false});
    svg.addEventListener("mousedown", (event) => held && event.preventDefault());
    svg.addEventListener("pointerdown", (event) => {
      const handle = event.button === 0 && this.nearest(event);
      if (handle) {
        held = {handle, from: plot.pixelOf(handle.place), start: event};
        svg.setPointerCapture(event.pointerId);
        handle.circle.focus({preventScroll: true});
      }
    });
    // The handle keeps its distance from the finger, and so does not jump under it.
    svg.addEventListener("pointermove", (event) => {
      svg.classList.toggle("near", Boolean(held || this.nearest(event)));
      if (held && held.start.pointerId === event.pointerId) {
        const {handle, from: [x, y], start} = held;
        handle.moveTo(plot.placeOf([x + event.clientX - start.clientX, y + event.clientY - start.clientY]));
      }
    });
    for (const end of ["pointerup", "pointercancel"]) {
      svg.addEventListener(end, () => { held = null; });
    }
  }

  nearest({clientX, clientY}) {
    const box = this.plot.svg.getBoundingClientRect();
    let [best, least] = [null, 28]; // pixels, about a fingertip
    for (const handle of this.handles) {
      const [x, y] = this.plot.pixelOf(handle.place);
      const distance = Math.hypot(box.left + x - clientX, box.top + y - clientY);
      if (distance <= least) {
        [best, least] = [handle, distance];
      }
    }
    return best;
  }

  // A handle moves in whole steps, and not at all along an axis whose step is 0.
  add({words: [name], numbers: [, , ...steps]}, set) {
    const circle = window.LivePlot.add(this.plot.svg, "circle", {class: "handle", r: 8, tabindex: 0, role: "application"});
    const handle = {circle, moveTo: (place) => {
      handle.place = place.map((value, axis) => steps[axis] === 0 ? handle.place[axis]
        : Number((Math.round(value / steps[axis]) * steps[axis]).toPrecision(10)));
      set(...handle.place);
    }};
    this.handles.push(handle);
    circle.addEventListener("keydown", (event) => {
      const way = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1]}[event.key];
      if (way && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        handle.moveTo(handle.place.map((value, axis) => value + way[axis] * steps[axis] * (event.shiftKey ? 5 : 1)));
      }
    });
    return ({numbers}) => {
      handle.place = numbers.slice(0, 2);
      const [cx, cy] = this.plot.pixelOf(handle.place);
      const where = handle.place.map(window.LiveControls.shown).join(", ");
      circle.setAttribute("cx", cx);
      circle.setAttribute("cy", cy);
      circle.setAttribute("aria-label", `${name}, at ${where}. The arrow keys move it.`);
    };
  }
};
