// The sliders, choices and buttons of a live figure. Each is made from an item of the
// scene and a function that takes a new value, and returns a function that shows an item.
"use strict";
{
  const add = (parent, tag, properties = {}) =>
    Object.assign(parent.appendChild(document.createElement(tag)), properties);

  const raised = (power) => String(power).replace(/./g, (c) => "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"["-0123456789".indexOf(c)]);

  const shown = (x) => {
    if (!Number.isFinite(x)) {
      return Number.isNaN(x) ? "undefined" : x > 0 ? "∞" : "−∞";
    }
    const [digits, power] = x.toExponential(1).split("e").map(Number);
    const text = power >= -4 && power < 5 ? String(Number.isInteger(x) ? x : Number(x.toPrecision(4)))
      : `${digits === 1 ? "" : `${digits}×`}10${raised(power)}`;
    return text.replace(/^-/, "−");
  };

  // A browser's own slider jumps to a finger as it lands, even if the finger goes on to
  // scroll. So the track takes the pointer, and a finger counts once it has tapped or
  // gone sideways.
  const followPointer = (track, input, changed) => {
    let start = null;
    let sliding = false;
    const slide = (event) => {
      const box = input.getBoundingClientRect();
      const part = (event.clientX - box.left - 8) / (box.width - 16);
      input.value = Number(input.min) + part * (input.max - input.min);
      input.focus({preventScroll: true});
      changed();
    };
    const gone = (event) => [event.clientX - start.clientX, event.clientY - start.clientY].map(Math.abs);
    track.addEventListener("mousedown", (event) => event.preventDefault());
    track.addEventListener("pointerdown", (event) => {
      if (event.button === 0) {
        [start, sliding] = [event, event.pointerType === "mouse"];
        track.setPointerCapture(event.pointerId);
        if (sliding) {
          slide(event);
        }
      }
    });
    track.addEventListener("pointermove", (event) => {
      if (start) {
        const [across, down] = gone(event);
        sliding = sliding || (across > 6 && across > down);
        if (sliding) {
          slide(event);
        }
      }
    });
    track.addEventListener("pointerup", (event) => {
      if (start && Math.hypot(...gone(event)) <= 6) {
        slide(event);
      }
      start = null;
    });
    track.addEventListener("pointercancel", () => { start = null; });
  };

  // On a logarithmic slider, the input holds the power of ten.
  const slider = (parent, {words: [text], numbers: [, step, low, high, log]}, set) => {
    const place = (value) => log ? Number(Math.log10(value).toFixed(6)) : value;
    const row = add(parent, "div", {className: "slider"});
    add(row, "span", {textContent: text}).setAttribute("aria-hidden", true);
    const output = add(row, "b");
    output.setAttribute("aria-hidden", true);
    const track = add(row, "div", {className: "track"});
    const input = add(track, "input", {type: "range", min: place(low), max: place(high), step});
    input.setAttribute("aria-label", text);
    const changed = () => set(log ? Number((10 ** input.valueAsNumber).toPrecision(2)) : input.valueAsNumber);
    input.addEventListener("input", changed);
    followPointer(track, input, changed);
    return ({numbers: [value]}) => {
      input.value = place(value);
      output.textContent = shown(value);
      input.setAttribute("aria-valuetext", shown(value));
    };
  };

  let groups = 0;
  const choice = (parent, {words: [text, options]}, set) => {
    const row = add(parent, "div", {className: "choice"});
    const name = `live-choice-${groups++}`;
    row.setAttribute("role", "radiogroup");
    row.setAttribute("aria-label", text);
    add(row, "span", {textContent: text}).setAttribute("aria-hidden", true);
    const inputs = options.split("|").map((option, k) => {
      const label = add(row, "label");
      const input = add(label, "input", {type: "radio", name, onchange: () => set(k)});
      label.append(option);
      return input;
    });
    return ({numbers: [chosen]}) => { inputs[chosen].checked = true; };
  };

  const button = (parent, {words: [textContent]}, set) => {
    let presses = 0;
    add(parent, "button", {textContent, onclick: () => set(++presses)});
    return ({numbers}) => { [presses] = numbers; };
  };

  window.LiveControls = {add, shown, slider, choice, button};
}
