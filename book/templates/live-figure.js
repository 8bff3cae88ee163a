// One live figure. It keeps the values of the controls, asks for the scene whenever one
// changes, and hands each item to the part that shows it.
"use strict";

window.LiveFigure = class {
  constructor(element, view, sceneFor, fail) {
    Object.assign(this, {element, view, sceneFor, fail, inputs: [], plots: [], controls: []});
    const {add} = window.LiveControls;
    view.textContent = "";
    [this.key, this.panels, this.report, this.sliders, this.buttons] =
      ["key", "panels", "report", "controls", "buttons"].map((className) => add(view, "div", {className}));
    this.readings = add(this.report, "div", {className: "readings"});
    this.remark = add(this.report, "p", {className: "remark"});
    this.panels.setAttribute("role", "group");
    this.panels.setAttribute("aria-label", element.dataset.alt);

    this.build(this.ask());
    add(this.buttons, "button", {className: "again", textContent: "Start again", onclick: () => {
      this.inputs = [];
      this.redraw();
    }});
    this.draw();
    this.report.setAttribute("aria-live", "polite");
    new ResizeObserver(() => this.redraw()).observe(this.panels);
  }

  ask() {
    this.element.dataset.request = [this.element.dataset.name, ...this.inputs].join(" ");
    return this.sceneFor(this.element.dataset.request);
  }

  // A figure has the same panels and controls in every scene, so these are made once.
  build(scene) {
    let count = 0;
    for (const item of scene) {
      const at = count;
      const set = (...values) => {
        this.inputs.splice(at, values.length, ...values);
        this.redraw();
      };
      if (item.kind === "panel") {
        this.plots.push(new window.LivePlot(this.panels));
      } else if (item.kind === "handle") {
        const plot = this.plots.at(-1);
        plot.handles = plot.handles || new window.LiveHandles(plot);
        this.controls.push(plot.handles.add(item, set));
        count += 2;
      } else if (["slider", "choice", "button"].includes(item.kind)) {
        const parent = item.kind === "button" ? this.buttons : this.sliders;
        this.controls.push(window.LiveControls[item.kind](parent, item, set));
        count += 1;
      }
    }
  }

  // However fast the events come, there is one scene for each frame.
  redraw() {
    this.element.dataset.state = "drawing";
    this.frame = this.frame || requestAnimationFrame(() => {
      this.frame = null;
      try {
        this.draw();
      } catch (error) {
        this.fail();
      }
    });
  }

  draw() {
    const scene = this.ask();
    const {add, shown} = window.LiveControls;
    const all = (...kinds) => scene.filter((item) => kinds.includes(item.kind));

    this.key.textContent = "";
    for (const {words: [label, shape, colour]} of all("marks").filter((item) => item.words[0])) {
      window.LivePlot.sample(add(this.key, "span", {textContent: label}), shape, colour);
    }
    // What has not changed is left alone, so that a screen reader does not repeat it.
    const readings = all("reading").map(({words, numbers}) => [words[0], numbers[0]]);
    if (this.lastReadings !== String(readings)) {
      this.lastReadings = String(readings);
      this.readings.textContent = "";
      readings.forEach(([label, value]) =>
        add(add(this.readings, "span", {textContent: `${label} `}), "data", {value, textContent: shown(value)}));
    }
    const remark = all("remark").map((item) => item.words[0].replace(/ -(?=\d)/g, " −")).join(" ");
    if (this.remark.textContent !== remark) {
      this.remark.textContent = remark;
    }

    let panel = -1;
    for (const item of all("panel", "marks", "note")) {
      panel += item.kind === "panel";
      this.plots[panel][item.kind](item);
    }
    this.inputs = all("slider", "choice", "button", "handle").flatMap((item, k) => {
      this.controls[k](item);
      return item.numbers.slice(0, item.kind === "handle" ? 2 : 1);
    });
    this.element.dataset.state = "ready";
  }
};
