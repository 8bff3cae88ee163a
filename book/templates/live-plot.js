// One panel of a live figure: its axes, marks and notes, in SVG. It only draws.
"use strict";
{
  const add = (parent, tag, attributes, text = "") => {
    const child = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
    Object.entries(attributes).forEach(([name, value]) => child.setAttribute(name, value));
    child.textContent = text;
    return child;
  };
  const clamp = (x, low, high) => Math.max(low, Math.min(x, high));

  // A range of values, laid out from one pixel to another.
  class Axis {
    constructor([low, high, log], from, to) {
      const scaled = (x) => log ? Math.log10(Math.max(x, 0)) : x;
      Object.assign(this, {log, from, to, scaled, low: scaled(low), high: scaled(high)});
    }

    get unit() { return Math.abs(this.to - this.from) / (this.high - this.low); }

    widenTo(unit) {
      const more = (this.high - this.low) * (this.unit / unit - 1) / 2;
      [this.low, this.high] = [this.low - more, this.high + more];
    }

    pixel(x) {
      const part = clamp((this.scaled(x) - this.low) / (this.high - this.low), -1e3, 1e3);
      return this.from + part * (this.to - this.from);
    }

    value(pixel) {
      const x = this.low + (pixel - this.from) / (this.to - this.from) * (this.high - this.low);
      return this.log ? 10 ** x : x;
    }

    // Round values at least `gap` pixels apart, each with its pixel, its text and any exponent.
    ticks(gap) {
      const {shown} = window.LiveControls;
      // A short logarithmic axis has room for 2 and 5 between the powers of ten.
      if (this.log && this.high - this.low < 2 && this.unit * Math.log10(2) >= gap) {
        return [0, 1, 2].flatMap((k) => [1, 2, 5].map((digit) => digit * 10 ** (Math.floor(this.low) + k)))
          .filter((x) => this.scaled(x) >= this.low - 1e-9 && this.scaled(x) <= this.high + 1e-9)
          .map((x) => [this.pixel(x), shown(x)]);
      }
      const least = Math.max(gap / this.unit, this.log ? 1 : 0);
      const unit = 10 ** Math.floor(Math.log10(least));
      const step = unit * [1, 2, 5, 10].find((k) => k * unit >= least);
      const ticks = [];
      for (let k = Math.ceil(this.low / step - 1e-9); k * step <= this.high + step / 100; k++) {
        const x = k * step + 0;
        const plain = this.low >= -3 && this.high <= 4;
        ticks.push(this.log ? [this.pixel(10 ** x), ...plain ? [shown(10 ** x)] : ["10", shown(x)]] : [this.pixel(x), shown(x)]);
      }
      return ticks;
    }
  }

  const disc = (r) => ([x, y]) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  const SYMBOLS = {dots: disc(3.5), specks: disc(2), rings: disc(5), squares: ([x, y]) => `M${x - 3.5} ${y - 3.5}h7v7h-7z`};

  const arrowhead = ([x, y], angle) => `M${x} ${y}${[0.45, -0.45].map((side) =>
    `L${x - 10 * Math.cos(angle + side)} ${y - 10 * Math.sin(angle + side)}`).join("")}z`;

  // An undefined point lifts the pen, which leaves several strokes.
  const strokesOf = (pixels) => {
    const strokes = [[]];
    pixels.forEach((pixel) => pixel.some(Number.isNaN) ? strokes.push([]) : strokes.at(-1).push(pixel));
    return strokes.filter((stroke) => stroke.length > 0);
  };

  const outline = (shape, strokes, base) => {
    if (shape in SYMBOLS) {
      return strokes.flat().map(SYMBOLS[shape]).join("");
    } else if (shape === "bars") {
      return strokes.flat().map(([x, y]) => `M${x} ${base}V${y}`).join("");
    }
    return strokes.map((stroke) => {
      const [[x0, y0], [x1, y1]] = [stroke.at(-2) || stroke[0], stroke.at(-1)];
      const hasHead = shape === "arrow" && (x1 !== x0 || y1 !== y0);
      const end = shape === "area" ? "z" : hasHead ? arrowhead([x1, y1], Math.atan2(y1 - y0, x1 - x0)) : "";
      return `M${stroke.join("L")}${end}`;
    }).join("");
  };

  window.LivePlot = class {
    // Puts a small picture of a kind of mark before the words of a key.
    static sample(parent, shape, colour) {
      const svg = add(parent, "svg", {width: 22, height: 14, "aria-hidden": true});
      const stroke = shape in SYMBOLS ? [[14, 7]] : shape === "bars" ? [[14, 1]]
        : shape === "area" ? [[8, 1], [20, 1], [20, 13], [8, 13]] : [[1, 7], [21, 7]];
      add(svg, "path", {class: `${shape} ${colour}`, d: outline(shape, [stroke], 13)});
      parent.prepend(svg);
    }

    constructor(parent) {
      this.svg = add(parent.appendChild(document.createElement("div")), "svg", {});
      this.drawing = add(this.svg, "g", {"aria-hidden": true});
    }

    pixelOf([x, y]) { return [this.x.pixel(x), this.y.pixel(y)].map((pixel) => Math.round(10 * pixel) / 10); }

    placeOf([x, y]) { return [this.x.value(x), this.y.value(y)]; }

    // Clears the panel, and draws its axes. A panel with no labels has none.
    panel({words: [xLabel, yLabel], numbers}) {
      const {width, height} = this.svg.getBoundingClientRect();
      let [left, right] = xLabel ? [40, width - 18] : [6, width - 6];
      const [top, bottom] = xLabel ? [26, height - 38] : [6, height - 6];
      // Equal axes leave a wide page's margins empty, rather than stretch a range far.
      const [x0, x1, , y0, y1, , equal] = numbers;
      const spare = equal ? Math.max(right - left - 1.8 * (bottom - top) * (x1 - x0) / (y1 - y0), 0) : 0;
      [left, right] = [left + spare / 2, right - spare / 2];
      this.box = {left, right, top, bottom};
      this.x = new Axis(numbers.slice(0, 3), left, Math.max(right, left + 1));
      this.y = new Axis(numbers.slice(3, 6), Math.max(bottom, top + 1), top);
      if (equal) {
        const unit = Math.min(this.x.unit, this.y.unit);
        [this.x, this.y].forEach((axis) => axis.widenTo(unit));
      }
      this.drawing.textContent = "";
      if (xLabel) {
        this.axes(xLabel, yLabel);
      }
      // An inner svg clips what it holds.
      const [x, y, wide, high] = [left - 6, top - 6, Math.max(right - left, 0) + 12, Math.max(bottom - top, 0) + 12];
      this.inside = add(this.drawing, "svg", {x, y, width: wide, height: high, viewBox: `${x} ${y} ${wide} ${high}`});
      this.warning = add(this.drawing, "text", {x: Math.min(right + 16, width - 2), y: 14, class: "end quiet"});
    }

    axes(xLabel, yLabel) {
      const {left, right, top, bottom} = this.box;
      const [across, up] = [this.x.ticks(40), this.y.ticks(26)];
      add(this.drawing, "path", {class: "grid", d: up.map(([y]) => `M${left} ${y}H${right}`).join("")});
      add(this.drawing, "path", {class: "frame",
        d: `M${left} ${top}V${bottom}H${right}${across.map(([x]) => `M${x} ${bottom}v4`).join("")}`});
      // Many fonts lack the raised digits, and what stands in for them may be too wide.
      const tick = (place, [text, exponent = ""]) =>
        add(add(this.drawing, "text", place, text), "tspan", {dy: -5, "font-size": "85%"}, exponent);
      across.forEach(([x, ...words]) => tick({x, y: bottom + 18}, words));
      up.forEach(([y, ...words]) => tick({x: left - 6, y: y + 4, class: "end"}, words));
      add(this.drawing, "text", {x: (left + right) / 2, y: bottom + 34}, xLabel);
      add(this.drawing, "text", {x: left - 38, y: 14, class: "start"}, yLabel);
    }

    marks({words: [, shape, colour], numbers}) {
      const pixels = Array.from({length: numbers.length / 2}, (_, k) => this.pixelOf(numbers.slice(2 * k, 2 * k + 2)));
      const strokes = strokesOf(pixels);
      add(this.inside, "path", {class: `${shape} ${colour}`, d: outline(shape, strokes, this.y.pixel(0))});
      const leavers = shape in SYMBOLS || shape === "bars" ? strokes.flat()
        : shape === "line" ? strokes.flatMap((stroke) => this.crossings(stroke)) : [];
      this.markLeavers(leavers.filter((pixel) => this.isOff(pixel)), colour);
    }

    nearestInside([x, y]) {
      return [clamp(x, this.box.left, this.box.right), clamp(y, this.box.top, this.box.bottom)];
    }

    isOff(pixel) { return this.nearestInside(pixel).some((inside, axis) => Math.abs(inside - pixel[axis]) > 2); }

    // Where a line goes through the top or the bottom, as points just beyond the edge.
    // One that runs on past both sides has no ends, and is expected to leave.
    crossings(stroke) {
      const {left, right, top, bottom} = this.box;
      if (stroke[0][0] < left - 1 && stroke.at(-1)[0] > right + 1) {
        return [];
      }
      return stroke.slice(1).flatMap(([x1, y1], k) => {
        const [x0, y0] = stroke[k];
        return [top - 3, bottom + 3].filter((edge) => (y0 < edge) !== (y1 < edge))
          .map((edge) => [x0 + (x1 - x0) * (edge - y0) / (y1 - y0), edge]).filter(([x]) => x >= left && x <= right);
      });
    }

    // A triangle on the edge points to each value that has left the plot.
    markLeavers(pixels, colour) {
      const heads = new Map(pixels.map(([x, y]) => {
        const [x0, y0] = this.nearestInside([x, y]);
        const angle = Math.atan2(Math.sign(y - y0), Math.sign(x - x0));
        return [`${Math.round(x0 / 8)} ${Math.round(y0 / 8)}`,
          arrowhead([x0 + 5 * Math.cos(angle), y0 + 5 * Math.sin(angle)], angle)];
      }));
      if (heads.size > 0) {
        add(this.drawing, "path", {class: `off ${colour}`, d: [...heads.values()].join("")});
        this.warning.textContent = "▲ off the plot";
      }
    }

    // Words beside a point, on the side that is asked for as far as there is room.
    note({words: [text, colour], numbers: [x, y, across, up]}) {
      const [x0, y0] = this.nearestInside(this.pixelOf([x, y]));
      if (!Number.isNaN(x0 + y0)) {
        const note = add(this.drawing, "text", {class: `note ${colour}`}, text);
        const half = note.getComputedTextLength() / 2;
        note.setAttribute("x", clamp(x0 + across * (half + 10), this.box.left + half + 2, this.box.right + 2 - half));
        note.setAttribute("y", clamp(y0 + 4 - 15 * up, this.box.top + 10, this.box.bottom - 4));
      }
    }
  };
  window.LivePlot.add = add;
}
