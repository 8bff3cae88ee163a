// Runs the live figures. Every number comes from the C in live/, as a scene: a list
// of sliders, panels, handles, marks and readings.
"use strict";
{
  const add = (parent, tag, properties = {}) =>
    Object.assign(parent.appendChild(document.createElement(tag)), properties);

  const shown = (x) => x === null ? "undefined" : x === Infinity ? "∞"
    : String(Number.isInteger(x) ? x : Number(x.toPrecision(4))).replace(/^-/, "−");

  const sceneFor = (library, words) => {
    new Uint8Array(library.memory.buffer).set(new TextEncoder().encode(`${words}\0`), library.live_request());
    const start = library.live_draw();
    const bytes = new Uint8Array(library.memory.buffer, start);
    return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
  };

  class Figure {
    constructor(element, library) {
      Object.assign(this, {element, library, inputs: []});
      this.view = element.insertBefore(document.createElement("div"), element.firstChild);
      this.build();
      window.addEventListener("resize", () => this.view.clientWidth !== this.width && this.build());
    }

    ask() {
      this.element.dataset.request = [this.element.dataset.name, ...this.inputs].join(" ");
      return sceneFor(this.library, this.element.dataset.request);
    }

    // Makes the controls and the axes, which last while the values change.
    build() {
      this.view.textContent = "";
      this.width = this.view.clientWidth;
      [this.key, this.panels, this.readings, this.controls] = ["key", "panels", "readings", "controls"]
        .map((className) => add(this.view, "div", {className}));
      [this.plots, this.handles] = [[], []];
      const scene = this.ask();
      this.inputs = [];
      for (const [kind, ...rest] of scene) {
        const at = this.inputs.length;
        if (kind === "slider") {
          this.addSlider(...rest);
        } else if (kind === "panel") {
          this.plots.push(new window.LivePlot(this.panels, rest, this.plots.length ? 0.15 : 0.6));
        } else if (kind === "handle") {
          this.inputs.push(...rest);
          this.handles.push(this.plots[this.plots.length - 1].handle((place) => this.set(at, place)));
        } else if (kind === "marks" && rest[2]) {
          add(this.key, "span", {className: `${rest[0]} ${rest[1]}`, textContent: rest[2]});
        }
      }
      this.plots[0].svg.setAttribute("aria-label", this.element.dataset.alt);
      this.readings.setAttribute("aria-live", "polite");
      add(this.controls, "button", {textContent: "Start again"}).addEventListener("click", () => {
        this.inputs = [];
        this.build();
        this.controls.lastChild.focus();
      });
      this.draw();
    }

    addSlider(text, min, max, step, value) {
      const at = this.inputs.push(value) - 1;
      const label = add(this.controls, "label");
      add(label, "span", {textContent: text});
      const input = add(label, "input", {type: "range", min, max, step, value});
      const output = add(label, "span", {textContent: shown(value)});
      input.addEventListener("input", () => {
        output.textContent = shown(input.valueAsNumber);
        this.set(at, [input.valueAsNumber]);
      });
    }

    set(at, values) {
      this.inputs.splice(at, values.length, ...values);
      this.draw();
    }

    draw() {
      let [panel, handle] = [-1, 0];
      this.readings.textContent = "";
      for (const [kind, ...rest] of this.ask()) {
        if (kind === "panel") {
          this.plots[++panel].marks.textContent = "";
        } else if (kind === "marks") {
          this.plots[panel].draw(rest[0], rest[1], rest.slice(3));
        } else if (kind === "handle") {
          this.handles[handle++].show(...rest);
        } else if (kind === "reading") {
          const reading = add(this.readings, "span", {textContent: `${rest[0]} `});
          add(reading, "data", {value: rest[1], textContent: shown(rest[1])});
        }
      }
    }
  }

  // The library asks nothing of the system, but the C library declares a few calls.
  const start = async (figures) => {
    const bytes = Uint8Array.from(atob(window.liveCode), (c) => c.charCodeAt(0));
    const system = new Proxy({}, {get: () => () => 0});
    const {instance} = await WebAssembly.instantiate(bytes, {wasi_snapshot_preview1: system});
    instance.exports._initialize();
    figures.forEach((element) => new Figure(element, instance.exports));
    window.dispatchEvent(new Event("hashchange"));
  };

  const figures = document.querySelectorAll("figure.live");
  if (figures.length > 0) {
    add(document.head, "script", {onload: () => start(figures), src: "live-code.js"});
  }
}
