// What draws on the page. Users' text is only ever set as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {Float32Array} pixels From 0 to 1. @param {number[]} shape @param {HTMLCanvasElement} canvas
 * @returns {HTMLCanvasElement} */
export function paint(pixels, [height, width, channels], canvas = element("canvas")) {
  const bytes = new Uint8ClampedArray(4 * width * height); // red, green, blue and alpha
  for (let pixel = 0; pixel < width * height; ++pixel) {
    for (let colour = 0; colour < 3; ++colour) {
      bytes[4 * pixel + colour] = 255 * pixels[pixel * channels + (colour % channels)];
    }
    bytes[4 * pixel + 3] = 255;
  }
  Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(new ImageData(bytes, width), 0, 0);
  return canvas;
}

/** The distance between the lines of a plot that goes up to `most`. @param {number} most @returns {number} */
function tickFor(most) {
  if (most > 6) return 2;
  if (most > 2) return 1;
  if (most > 1) return 0.5;
  return 0.25;
}

/** @param {SVGElement} plot @param {number[]} steps
 * @param {{values: number[], colour: string, dashes: string}[]} curves @param {string[]} units */
export function plotCurves(plot, steps, curves, units) {
  /** @type {(tag: string, attributes: Record<string, string | number>, text?: string) => void} */
  const add = (tag, attributes, text = "") => {
    const made = plot.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
    made.textContent = text;
  };
  const last = Math.max(1, ...steps);
  const most = Math.max(0.1, ...curves.flatMap((curve) => curve.values));
  const tick = tickFor(most);
  const top = Math.ceil(most / tick) * tick;
  /** @type {(value: number) => number} */
  const yOf = (value) => 178 - (156 * Math.max(value, 0)) / top;
  plot.replaceChildren();
  for (let value = 0; value <= top; value += tick) {
    add("path", { d: `M36 ${yOf(value)}H396`, stroke: "var(--line)" });
    add("text", { x: 30, y: yOf(value) + 4, "text-anchor": "end" }, String(value));
  }
  add("text", { x: 4, y: 11 }, units[1]);
  add("text", { x: 36, y: 195 }, "0");
  add("text", { x: 216, y: 195, "text-anchor": "middle" }, units[0]);
  add("text", { x: 396, y: 195, "text-anchor": "end" }, String(last));
  for (const { values, colour, dashes } of curves) {
    const points = values.map((value, i) => `${36 + (360 * steps[i]) / last},${yOf(value)}`).join(" ");
    add("polyline", { points, stroke: colour, "stroke-dasharray": dashes });
  }
}

/** @param {HTMLCanvasElement} canvas @param {number[][][]} strokes @param {number} width
 * @param {DOMMatrix} placement */
function drawStrokes(canvas, strokes, width, placement = new DOMMatrix()) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.resetTransform();
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(placement);
  Object.assign(pen, { strokeStyle: "white", lineCap: "round", lineJoin: "round", lineWidth: width / placement.a });
  pen.stroke(new Path2D(strokes.map((points) => `M${points.join("L")}`).join("")));
  return pen;
}

/** As MNIST's digits are: fitted into 20 by 20, and centred by their mass.
 * @param {number[][][]} strokes @returns {Float32Array | undefined} */
function preparedDigit(strokes) {
  const xs = strokes.flat().map((point) => point[0]);
  const ys = strokes.flat().map((point) => point[1]);
  const side = Math.max(Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys));
  if (!(side > 20)) return undefined;
  const canvas = element("canvas", { width: 28, height: 28 });
  /** @type {(x: number, y: number) => Float32Array} */
  const drawnAt = (x, y) => {
    const placement = new DOMMatrix().translate(x, y).scale(17.5 / side).translate(-Math.min(...xs), -Math.min(...ys));
    const { data } = drawStrokes(canvas, strokes, 2.5, placement).getImageData(0, 0, 28, 28);
    return new Float32Array(784).map((_, at) => data[4 * at] / 255);
  };
  const first = drawnAt(4, 4);
  /** @type {(place: (at: number) => number) => number} */
  const middle = (place) => first.reduce((sum, ink, at) => sum + ink * place(at), 0) / first.reduce((a, b) => a + b);
  return drawnAt(18 - middle((at) => at % 28), 18 - middle((at) => Math.floor(at / 28)));
}

/** A finger moves the slider once it goes sideways or lifts, so one that scrolls the page leaves it alone.
 * @param {HTMLInputElement} slider @param {() => void} use */
export function onSlide(slider, use) {
  /** @type {{x: number, y: number, value: string, wanted?: string} | undefined} */
  let touch;
  slider.onpointerdown = (event) => {
    touch = event.pointerType === "touch" ? { x: event.clientX, y: event.clientY, value: slider.value } : undefined;
  };
  slider.onpointermove = (event) => {
    if (touch && Math.abs(event.clientX - touch.x) > 6 + Math.abs(event.clientY - touch.y)) touch = undefined;
  };
  slider.oninput = () => {
    if (touch) {
      touch.wanted = slider.value;
      slider.value = touch.value;
    } else {
      use();
    }
  };
  slider.onpointerup = () => {
    if (touch?.wanted) {
      slider.value = touch.wanted;
      use();
    }
    touch = undefined;
  };
  slider.addEventListener("touchend", () => (touch = undefined));
}

/** Whether a finger meant to scroll. It went straight off the pad, or straight up over a digit. On an empty pad, a
 * straight stroke in either direction is a 1.
 * @param {number[][]} points @param {number} side Of the pad. @param {boolean} hasInk @returns {boolean} */
function isSwipe(points, side, hasInk) {
  const [[startX, startY], [, endY]] = [points[0], points[points.length - 1]];
  const isUpright = points.every(([x]) => Math.abs(x - startX) < Math.abs(endY - startY) / 3);
  return isUpright && (endY < 0 || endY > side || (hasInk && endY < startY));
}

/** @param {HTMLCanvasElement} pad
 * @param {(digit: Float32Array | undefined) => void} use It gets nothing for an empty pad.
 * @returns {{clear: () => void, undo: () => void}} */
export function offerPad(pad, use) {
  const penWidth = 18;
  /** @type {number[][][]} */
  let strokes = [];
  /** The stroke that is being drawn. Other fingers are ignored until it ends.
   * @type {{pointer: number, points: number[][]} | undefined} */
  let current;
  /** @param {number[][][]} kept */
  const keep = (kept) => {
    const hasChanged = kept.length !== strokes.length;
    strokes = kept;
    current = undefined;
    drawStrokes(pad, strokes, penWidth);
    if (hasChanged) use(preparedDigit(strokes));
  };
  /** @param {PointerEvent} event */
  const extend = (event) => {
    if (current?.pointer !== event.pointerId) return;
    current.points.push([event.offsetX, event.offsetY].map((place) => (place * pad.width) / pad.clientWidth));
    drawStrokes(pad, [...strokes, current.points], penWidth);
  };
  pad.onpointerdown = (event) => {
    if (current) return;
    pad.setPointerCapture(event.pointerId);
    current = { pointer: event.pointerId, points: [] };
    extend(event);
  };
  pad.onpointermove = extend;
  pad.onpointerup = (event) => {
    if (current?.pointer !== event.pointerId) return;
    const { points } = current;
    const scrolls = event.pointerType === "touch" && isSwipe(points, pad.height, strokes.length > 0);
    const isStroke = !scrolls && preparedDigit([points]); // a mere touch is none
    keep(isStroke ? [...strokes, points] : strokes);
    if (scrolls) {
      const rise = points[0][1] - points[points.length - 1][1];
      scrollBy({ top: (rise * pad.clientWidth) / pad.width, behavior: "smooth" });
    }
  };
  pad.onpointercancel = (event) => {
    if (current?.pointer === event.pointerId) keep(strokes);
  };
  return { clear: () => keep([]), undo: () => keep(strokes.slice(0, -1)) };
}
