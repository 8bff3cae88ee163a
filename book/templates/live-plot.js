// One panel of a live figure: axes, marks and handles, in SVG. It only draws.
"use strict";

window.LivePlot = class {
  constructor(parent, [xLabel, x0, x1, yLabel, y0, y1], aspect) {
    const width = Math.min(parent.clientWidth, 720);
    const [left, right, top] = [52, width - 14, 12];
    const bottom = top + Math.max((right - left) * aspect, aspect < 0.3 ? 70 : 0);
    this.svg = this.add(parent, "svg", {width, height: bottom + 44, role: "group"});
    this.limits = [[x0, x1], [y0, y1]];
    this.x = (x) => left + (x - x0) / (x1 - x0) * (right - left);
    this.y = (y) => bottom - (Math.max(-1e4, Math.min(y, 1e4)) - y0) / (y1 - y0) * (bottom - top);
    this.valuesAt = (event) => {
      const box = this.svg.getBoundingClientRect();
      return [x0 + (event.clientX - box.left - left) / (right - left) * (x1 - x0),
        y0 + (bottom - event.clientY + box.top) / (bottom - top) * (y1 - y0)];
    };

    const axes = this.add(this.svg, "g", {class: "axes", "aria-hidden": true});
    this.add(axes, "path", {d: `M${left} ${top}V${bottom}H${right}`});
    for (const x of this.ticks(x0, x1, right - left)) {
      this.add(axes, "text", {x: this.x(x), y: bottom + 17}, x);
    }
    for (const y of this.ticks(y0, y1, 2 * (bottom - top))) {
      this.add(axes, "text", {x: left - 6, y: this.y(y) + 4, class: "end"}, y);
      this.add(axes, "path", {d: `M${left} ${this.y(y)}H${right}`, class: "grid"});
    }
    this.add(axes, "text", {x: (left + right) / 2, y: bottom + 37}, xLabel);
    this.add(axes, "text", {transform: `translate(12 ${(top + bottom) / 2}) rotate(-90)`}, yLabel);

    // An inner svg clips what it holds.
    const [x, y, wide, high] = [left - 5, top - 5, right - left + 10, bottom - top + 5];
    this.marks = this.add(this.svg, "svg",
      {x, y, width: wide, height: high, viewBox: `${x} ${y} ${wide} ${high}`, "aria-hidden": true});
    this.barWidth = (right - left) / 40;
  }

  add(parent, tag, attributes, text = "") {
    const child = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
    Object.entries(attributes).forEach(([name, value]) => child.setAttribute(name, value));
    child.textContent = String(text).replace(/^-/, "−");
    return child;
  }

  ticks(low, high, pixels) {
    const least = (high - low) * 60 / pixels;
    const unit = 10 ** Math.floor(Math.log10(least));
    const step = unit * [1, 2, 5, 10].find((k) => k * unit >= least);
    const values = [];
    for (let k = Math.ceil(low / step); k * step <= high + step / 100; k++) {
      values.push(Number((k * step).toPrecision(6)));
    }
    return values;
  }

  draw(kind, colour, numbers) {
    const points = [];
    for (let k = 0; k < numbers.length; k += 2) {
      if (numbers[k + 1] !== null) {
        points.push([this.x(numbers[k]), this.y(numbers[k + 1])]);
      }
    }
    const group = this.add(this.marks, "g", {class: `${kind} ${colour}`});
    if (kind === "line" || kind === "dashes") {
      this.add(group, "polyline", {points: points.join(" ")});
    } else if (kind === "bars") {
      points.forEach(([x, y]) =>
        this.add(group, "path", {d: `M${x} ${this.y(0)}V${y}`, "stroke-width": this.barWidth}));
    } else {
      points.forEach(([cx, cy]) => this.add(group, "circle", {cx, cy, r: kind === "dots" ? 3.2 : 4.5}));
    }
  }

  // `move` is given the place to which the point has been dragged or keyed.
  handle(move) {
    const handle = this.add(this.svg, "circle", {class: "handle", r: 7, tabindex: 0, role: "application"});
    const moveTo = (place) => move(place.map((value, axis) =>
      Math.round(20 * Math.max(this.limits[axis][0], Math.min(value, this.limits[axis][1]))) / 20));
    handle.addEventListener("pointerdown", (event) => handle.setPointerCapture(event.pointerId));
    handle.addEventListener("touchstart", (event) => event.preventDefault());
    handle.addEventListener("pointermove", (event) => {
      if (handle.hasPointerCapture(event.pointerId)) {
        moveTo(this.valuesAt(event));
      }
    });
    handle.addEventListener("keydown", (event) => {
      const step = {ArrowLeft: [-0.5, 0], ArrowRight: [0.5, 0], ArrowUp: [0, 1], ArrowDown: [0, -1]}[event.key];
      if (step) {
        event.preventDefault();
        moveTo(handle.place.map((value, axis) => value + step[axis]));
      }
    });
    handle.show = (x, y) => {
      handle.place = [x, y];
      handle.setAttribute("cx", this.x(x));
      handle.setAttribute("cy", this.y(y));
      handle.setAttribute("aria-label", `A point at ${x}, ${y}. The arrow keys move it.`);
    };
    return handle;
  }
};
