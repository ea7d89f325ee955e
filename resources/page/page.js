import { clamp, placeOfLargest } from "./graph.js";
import { bytesOf, modelOf, scaled } from "./network.js";
import { element, offerPad, paint, plotCurves } from "./views.js";
import { words } from "./words.js";

/** @type {(id: string) => HTMLInputElement & HTMLCanvasElement & SVGElement} */
const part = (id) => /** @type {never} */ (document.getElementById(id));

/** @type {Bundle} */
const bundle = JSON.parse(part("bundle").textContent ?? "");
const { imageShape, fields, classNames, quantiles } = bundle;
const models = bundle.runs.map((run) => modelOf(bundle, run));
const isNumber = quantiles.length > 0;
const shownClasses = classNames.slice(0, fields.length ? 7 : 10);

/** @type {(label: number) => Float32Array} */
const targetOf = (label) => (isNumber ? Float32Array.of(quantiles[label]) : Float32Array.from(classNames, (_, index) => Number(index === label)));

/** @type {(s: ArrayLike<number>, direction: number[]) => number} */
const placeOn = (s, direction) => direction.reduce((sum, component, i) => sum + component * s[i], 0);

/** @type {(s: Float32Array, direction: number[], place: number) => Float32Array} */
const moved = (s, direction, place) => s.map((value, i) => value + (place - placeOn(s, direction)) * direction[i]);

/** The bundle's samples, or where it has none, some that the model invents. @returns {Float32Array[]} */
function readSamples() {
  const bytes = bytesOf(bundle.samples);
  const all = fields.length ? new Float32Array(bytes.buffer) : Float32Array.from(bytes, (value) => value / 255);
  const size = fields.length || imageShape.reduce((a, b) => a * b);
  const { axes, middle } = bundle.runs[0];
  return Array.from({ length: all.length / size || 10 }, (_, index) => {
    if (all.length) return all.subarray(index * size, (index + 1) * size);
    const s = axes.reduce((code, axis, rank) => moved(code, axis.direction, axis.low + (axis.high - axis.low) * (0.15 + 0.7 * ((index * (0.38 + 0.23 * rank)) % 1))),
      /** @type {Float32Array} */ (Float32Array.from(middle)));
    return models[0].draw(s, targetOf(index % classNames.length));
  });
}

const samples = readSamples();
let language = navigator.language.startsWith("zh") ? 1 : 0;
let twin = 0;
let source = samples[0];
let own = models[0].encode(source);
let { s, y } = own;
globalThis.disenib = { models, samples };

/** @type {(name: string) => string} */
const columnName = (name) => (/^\d+$/.test(name) ? say("column", name) : /^labels?$/.test(name) ? "y" : name);

/** @param {string} key @param {(string | number)[]} values @returns {string} */
function say(key, ...values) {
  const forms = [isNumber && "number", fields.length && "rows", bundle.holdsDigits && "digits"].map((kind) => words[`${key}.${kind}`]);
  return (forms.find(Boolean) ?? words[key])[language].replace(/\{(\d)\}/g, (_, index) =>
    String(values[index] ?? (isNumber || fields.length ? columnName(bundle.target.name) : say(bundle.holdsDigits ? "digit" : "class"))));
}

/** @param {Field} field @param {number} value @returns {string} */
function cellText(field, value) {
  const digits = field.whole ? 0 : clamp(2 - Math.floor(Math.log10(field.high - field.low)), 0, 8);
  return (Number.isNaN(value) ? "" : field.categories?.[value] ?? (field.offset + value).toLocaleString("en", { maximumFractionDigits: digits })) || say("missing");
}

/** Each of `rows` becomes a column, tinted where it differs from `usual`. @param {string} id @param {string[]} titles @param {Float32Array[]} rows @param {Float32Array} usual */
function showRows(id, titles, rows, usual) {
  part(id).replaceChildren(element("tr", {}, element("td"), ...titles.map((title) => element("th", { scope: "col" }, title))),
    ...fields.slice(0, 40).map((field, column) => element("tr", {}, element("th", { scope: "row" }, columnName(field.name)), ...rows.map((row, index) => {
      const cell = element("td", {}, cellText(field, row[column]));
      const change = field.categories ? Number(row[column] !== usual[column]) : Math.abs(scaled(field, row[column]) - scaled(field, usual[column]));
      cell.style.background = `rgba(224, 112, 20, ${index && 0.4 * Math.min(change, 1)})`;
      return cell;
    }))));
}

function showSteered() {
  const model = models[twin];
  const label = placeOfLargest(y);
  part("value").textContent = `= ${isNumber ? cellText(bundle.target, y[0]) : classNames[label]}`;
  [...part("classes").children].forEach((button, index) => button.setAttribute("aria-pressed", String(index === label)));
  if (fields.length) {
    const usual = model.draw(own.s, own.y);
    showRows("row", [say("source"), say("redrawn")], [source, model.draw(s, y)], usual);
    showRows("grid", [say("source"), ...shownClasses], [source, ...shownClasses.map((_, index) => model.draw(s, targetOf(index)))], usual);
    return;
  }
  paint(model.draw(s, y), imageShape, part("redrawn"));
  const written = [...(bundle.holdsDigits ? part("text").value.normalize("NFKC") : "")].map((letter) => classNames.indexOf(letter)).filter((index) => index >= 0);
  part("written").replaceChildren(...written.map((index) => paint(model.draw(s, targetOf(index)), imageShape)));
}

function showSliders() {
  const label = placeOfLargest(y);
  part("target").value = String(isNumber ? y[0] : label + (y[label + 1] ?? 0) - (y[label - 1] ?? 0));
  part("sliders").replaceChildren(...bundle.runs[twin].axes.map(({ name, direction, low, high }, index) => {
    const slider = element("input", { type: "range", className: "s", max: "100", value: String((100 * (placeOn(s, direction) - low)) / (high - low)) });
    slider.oninput = () => {
      s = moved(s, direction, low + ((high - low) * slider.valueAsNumber) / 100);
      showSteered();
    };
    return element("label", {}, !name ? say("direction", index + 1) : bundle.hasPose && Object.hasOwn(words, name) ? say(name) : name, slider);
  }));
  showSteered();
}

function showSwapGrid() {
  const rows = [source, ...samples.filter((sample) => sample !== source).slice(1, 5)];
  part("grid").className = "pictures";
  part("grid").replaceChildren(element("tr", {}, ...["s", ...shownClasses].map((name) => element("th", { title: name }, name))), ...rows.map((sample) => {
    const style = models[twin].encode(sample).s;
    const pictures = [sample, ...shownClasses.map((_, label) => models[twin].draw(style, targetOf(label)))];
    return element("tr", {}, ...pictures.map((pixels) => element("td", {}, paint(pixels, imageShape))));
  }));
}

/** @param {Float32Array} input */
function useSource(input) {
  source = input;
  own = models[twin].encode(input);
  ({ s, y } = own);
  if (!fields.length) {
    paint(input, imageShape, part("source"));
    showSwapGrid();
  }
  part("reading").textContent = samples.includes(input) ? say("padHint") : say("reading", classNames[placeOfLargest(y)]);
  showSliders();
}

function showRun() {
  const { figures, history, isMeasured } = bundle.runs[twin];
  const keys = isNumber ? ["r2", "leak_r2"] : ["accuracy", "label_leak_accuracy", "chance_accuracy"];
  part("status").textContent = say("status", ...keys.map((key) => `${(100 * Math.max(figures[key], 0)).toFixed(0)}%`)) + (isMeasured ? "" : say("estimate"));
  const curves = [["i_ty", "t", "", "━"], ["i_xt", "x", "2 3", "┅"], ["noiseless_leak", "s", "", "━"], ["i_st_audit", "s", "2 3", "┅"], ["h_y", "muted", "7 5", "╍"]].filter(([key]) => history[key]);
  plotCurves(part("plot"), history.step, curves.map(([key, colour, dashes]) => ({ values: history[key], colour: `var(--${colour})`, dashes })), [say("step"), say("nats")]);
  part("legend").replaceChildren(...curves.map(([key, colour, , mark]) => {
    const entry = element("span", {}, `${mark} ${say(key)}`);
    entry.style.color = `var(--${colour})`;
    return entry;
  }));
  useSource(source);
}

function showWords() {
  document.documentElement.lang = ["en", "zh-CN"][language];
  document.title = say("title");
  document.querySelectorAll("[data-words]").forEach((node) => (node.textContent = say(node.getAttribute("data-words") ?? "")));
  document.querySelectorAll("[data-label]").forEach((node) => node.setAttribute("aria-label", say(node.getAttribute("data-label") ?? "")));
  [...part("samples").children].forEach((button, index) => button.setAttribute("aria-label", say("sample", index + 1)));
  part("language").textContent = say("language");
  part("answers").replaceChildren(...[1, 2, 3].map((number) => element("details", {}, element("summary", {}, say(`question${number}`)), element("p", {}, say(`answer${number}`)))));
  part("credit").textContent = ["credit", bundle.samples ? "" : "invented", bundle.data].filter(Boolean).map((key) => say(key)).join(" ");
  showRun();
}

/** @param {number} place Between two classes, or a number. */
function steerTarget(place) {
  y = isNumber ? Float32Array.of(place) : y.map((_, label) => Math.max(0, 1 - Math.abs(place - label)));
  part("target").value = String(place);
  showSteered();
}

function start() {
  document.querySelectorAll(`${fields.length ? ".images" : ".rows"}${bundle.holdsDigits ? "" : ", .digits"}`).forEach((node) => node.toggleAttribute("hidden", true));
  document.body.className = bundle.holdsDigits ? "ink writes" : "";
  document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
  part("twin").hidden = models.length < 2;
  const [min, max] = isNumber ? bundle.targetRange : [0, classNames.length - 1];
  Object.assign(part("target"), { min, max, step: isNumber ? (max - min) / 100 : 0.05, oninput: () => steerTarget(part("target").valueAsNumber) });
  const clearPad = offerPad(part("pad"), useSource);
  /** @type {(sample: Float32Array) => () => void} */
  const picking = (sample) => () => {
    clearPad();
    useSource(sample);
  };
  part("samples").append(...samples.slice(0, fields.length ? 0 : 10).map((sample) => element("button", { onclick: picking(sample) }, paint(sample, imageShape))));
  part("classes").append(...(isNumber || classNames.length > 12 ? [] : classNames).map((name, label) => element("button", { title: name, onclick: () => steerTarget(label) }, name)));
  part("clear").onclick = picking(samples[0]);
  part("next").onclick = () => useSource(samples[(samples.indexOf(source) + 1) % samples.length]);
  part("reset").onclick = () => useSource(source);
  part("text").oninput = showSteered;
  part("theme").onclick = () => document.documentElement.classList.toggle("dark");
  part("independence").checked = true; // a browser may restore the last state
  part("independence").onchange = () => {
    twin = 1 - twin;
    showRun();
  };
  part("language").onclick = () => {
    language = 1 - language;
    showWords();
  };
  showWords();
}

start();
