import { clamp, placeOfLargest } from "./graph.js";
import { bytesOf, modelOf } from "./network.js";
import { element, offerPad, onSlide, paint, plotCurves } from "./views.js";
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
let own = codesOf(source);
let { s, y } = own;
/** What was shown before the first stroke on the pad. @type {{source: Float32Array, s: Float32Array, y: Float32Array, twin: number} | undefined} */
let beforeDrawing;
/** The student's choice for each question. @type {number[]} */
const votes = [];
globalThis.disenib = { models, samples };

/** The target that a row really has, or that it was invented with. @param {Float32Array} row @returns {number} */
function ownTargetOf(row) {
  const index = samples.indexOf(row);
  const label = index % classNames.length;
  return bundle.sampleTargets[index] ?? (isNumber ? quantiles[label] : label);
}

/** A row starts from its own target, so that only another target changes it. An image starts from the model's reading.
 * @param {Float32Array} input @returns {{s: Float32Array, y: Float32Array}} */
function codesOf(input) {
  const codes = models[twin].encode(input);
  if (!fields.length) return codes;
  return { s: codes.s, y: isNumber ? Float32Array.of(ownTargetOf(input)) : targetOf(ownTargetOf(input)) };
}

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

/** The source, changed only where the model draws `drawn` otherwise than it draws the source. @param {Float32Array} drawn @returns {Float32Array} */
function changedRow(drawn) {
  const usual = models[twin].draw(own.s, own.y);
  return source.map((value, column) => {
    const { categories, low, high } = fields[column];
    if (Object.is(drawn[column], usual[column])) return value;
    const shifted = value + drawn[column] - usual[column];
    return categories || Number.isNaN(shifted) ? drawn[column] : clamp(shifted, Math.min(low, value), Math.max(high, value));
  });
}

/** The source and each of `rows` become a column, tinted where it differs from the source. @param {string} id @param {string[]} titles @param {Float32Array[]} rows */
function showRows(id, titles, rows) {
  const target = ownTargetOf(source);
  const heading = say(bundle.samples ? "ownRow" : "invention", isNumber ? cellText(bundle.target, target) : classNames[target]);
  part(id).className = rows.length < 3 ? "narrow" : "";
  part(id).replaceChildren(element("tr", {}, element("td"), ...[heading, ...titles].map((title) => element("th", { scope: "col" }, title))),
    ...fields.slice(0, 40).map((field, column) => {
      const texts = [source, ...rows.map(changedRow)].map((row) => cellText(field, row[column]));
      return element("tr", {}, element("th", { scope: "row" }, columnName(field.name)), ...texts.map((text) => element("td", { className: text === texts[0] ? "" : "changed" }, text)));
    }));
}

function showWritten() {
  const letters = [...(bundle.holdsDigits ? part("text").value.normalize("NFKC") : "")];
  const unknown = letters.filter((letter) => !classNames.includes(letter) && !".,:- ".includes(letter));
  part("refusal").textContent = unknown.length ? say("refusal", unknown.join("")) : "";
  part("written").replaceChildren(...(unknown.length ? [] : letters).map((letter) =>
    (classNames.includes(letter) ? paint(models[twin].draw(s, targetOf(classNames.indexOf(letter))), imageShape) : element("span", {}, letter.replace(" ", "\u00a0")))));
}

function showQuestions() {
  part("answers").replaceChildren(...[1, 0, 1].map((right, index) => {
    const choices = say(`choices${index + 1}`).split("|").map((text, choice) => element("button", {
      ariaPressed: String(votes[index] === choice),
      onclick: () => {
        votes[index] = choice;
        showQuestions();
        part("answers").children[index].querySelectorAll("button")[choice].focus();
      },
    }, text));
    const verdict = votes[index] === undefined ? "" : `${say(votes[index] === right ? "right" : "wrong")} ${say(`answer${index + 1}`)}`;
    return element("fieldset", {}, element("legend", {}, say(`question${index + 1}`)), ...choices, element("p", {}, verdict));
  }));
}

function showSteered() {
  const model = models[twin];
  const label = placeOfLargest(y);
  part("value").textContent = `= ${isNumber ? cellText(bundle.target, y[0]) : classNames[label]}`;
  [...part("classes").children].forEach((button, index) => button.setAttribute("aria-pressed", String(index === label)));
  if (fields.length) {
    showRows("row", [say("steered")], [model.draw(s, y)]);
    showRows("grid", shownClasses.map((name) => say("as", name)), shownClasses.map((_, index) => model.draw(s, targetOf(index))));
    return;
  }
  paint(model.draw(s, y), imageShape, part("redrawn"));
  showWritten();
}

function showSliders() {
  const label = placeOfLargest(y);
  part("target").value = String(isNumber ? y[0] : label + (y[label + 1] ?? 0) - (y[label - 1] ?? 0));
  part("sliders").replaceChildren(...bundle.runs[twin].axes.map(({ name, direction, low, high }, index) => {
    const slider = element("input", { type: "range", className: "s", max: "100", value: String((100 * (placeOn(s, direction) - low)) / (high - low)) });
    onSlide(slider, () => {
      s = moved(s, direction, low + ((high - low) * slider.valueAsNumber) / 100);
      showSteered();
    });
    return element("label", {}, !name ? say("direction", index + 1) : bundle.hasPose && Array.isArray(words[name]) ? say(name) : name, slider);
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

function showSource() {
  if (!fields.length) {
    paint(source, imageShape, part("source"));
    showSwapGrid();
  }
  part("reading").textContent = samples.includes(source) ? say("padHint") : say("reading", classNames[placeOfLargest(own.y)]);
  showSliders();
}

/** @param {Float32Array} input */
function useSource(input) {
  source = input;
  own = codesOf(input);
  ({ s, y } = own);
  showSource();
}

/** An empty pad brings back the image and the sliders from before the drawing. @param {Float32Array | undefined} digit */
function useDrawing(digit) {
  if (digit) {
    beforeDrawing = beforeDrawing ?? { source, s, y, twin };
    useSource(bundle.isNegated ? digit.map((ink) => 1 - ink) : digit);
  } else if (beforeDrawing) {
    source = beforeDrawing.source;
    own = codesOf(source);
    s = beforeDrawing.twin === twin ? beforeDrawing.s : own.s;
    y = beforeDrawing.y;
    beforeDrawing = undefined;
    showSource();
  }
}

/** The class stays, and each slider stays as far from the source's own place as it was. @param {number} next A place in bundle.runs. */
function switchTwin(next) {
  const shares = bundle.runs[twin].axes.map(({ direction, low, high }) => (placeOn(s, direction) - placeOn(own.s, direction)) / (high - low));
  twin = next;
  own = codesOf(source);
  s = bundle.runs[twin].axes.reduce((code, { direction, low, high }, index) => moved(code, direction, placeOn(code, direction) + (shares[index] ?? 0) * (high - low)), own.s);
  showRun();
}

function showGauges() {
  const { figures, isMeasured } = bundle.runs[twin];
  const fullStyle = 5; // nats: about as much as the estimate can show
  const style = figures.i_xt === null ? null : figures.i_xt - Math.max(figures.i_ty, 0);
  /** @type {(code: string, nats: number | null, full: number) => Node[]} */
  const gauge = (code, nats, full) => [
    element("span", {}, say(`left in ${code}`)),
    element("progress", { className: code, max: full, value: Math.max(nats ?? 0, 0), ariaHidden: "true" }),
    element("b", { className: code }, nats === null ? say("unknown") : `${Math.max(nats, 0).toFixed(2)} ${say("nats")}`),
  ];
  part("gauges").replaceChildren(...gauge("t", style, fullStyle), ...gauge("s", figures.noiseless_leak, figures.h_y ?? 1));
  const score = `${(100 * Math.max(isNumber ? figures.r2 : figures.accuracy, 0)).toFixed(0)}%`;
  part("status").textContent = say("status", score) + say("nat") + (isMeasured ? "" : say("estimate"));
}

function showRun() {
  const { history, way } = bundle.runs[twin];
  [...part("ways").children].forEach((button) => button.setAttribute("aria-pressed", String(button.id === `way${way}`)));
  showGauges();
  const curves = [["i_ty", "t", "", "━"], ["i_xt", "x", "2 3", "┅"], ["noiseless_leak", "s", "", "━"], ["i_st_audit", "s", "2 3", "┅"], ["h_y", "muted", "7 5", "╍"]].filter(([key]) => history[key]);
  plotCurves(part("plot"), history.step, curves.map(([key, colour, dashes]) => ({ values: history[key], colour: `var(--${colour})`, dashes })), [say("step"), say("nats")]);
  part("legend").replaceChildren(...curves.map(([key, colour, , mark]) => {
    const entry = element("span", {}, `${mark} ${say(key)}`);
    entry.style.color = `var(--${colour})`;
    return entry;
  }));
  showSource();
}

function showWords() {
  document.documentElement.lang = ["en", "zh-CN"][language];
  document.title = say("title");
  document.querySelectorAll("[data-words]").forEach((node) => (node.textContent = say(node.getAttribute("data-words") ?? "")));
  document.querySelectorAll("[data-label]").forEach((node) => node.setAttribute("aria-label", say(node.getAttribute("data-label") ?? "")));
  [...part("samples").children].forEach((button, index) => button.setAttribute("aria-label", say("sample", index + 1)));
  part("language").textContent = say("language");
  showQuestions();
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
  document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
  part("bar").hidden = models.length < 2;
  const byWay = [...bundle.runs.keys()].sort((a, b) => bundle.runs[a].way - bundle.runs[b].way);
  part("ways").append(...byWay.map((index) => {
    const button = element("button", { id: `way${bundle.runs[index].way}`, onclick: () => switchTwin(index) });
    button.dataset.words = button.id;
    return button;
  }));
  part("steer").classList.toggle("twins", models.length > 1);
  const [min, max] = isNumber ? bundle.targetRange : [0, classNames.length - 1];
  Object.assign(part("target"), { min, max, step: isNumber ? (max - min) / 100 : 0.05 });
  onSlide(part("target"), () => steerTarget(part("target").valueAsNumber));
  const pad = offerPad(part("pad"), useDrawing);
  part("undo").onclick = pad.undo;
  /** @type {(sample: Float32Array) => () => void} */
  const picking = (sample) => () => {
    beforeDrawing = undefined;
    pad.clear();
    useSource(sample);
  };
  part("samples").append(...samples.slice(0, fields.length ? 0 : 10).map((sample) => element("button", { onclick: picking(sample) }, paint(sample, imageShape))));
  part("classes").append(...(isNumber || classNames.length > 12 ? [] : classNames).map((name, label) => element("button", { title: name, onclick: () => steerTarget(label) }, name)));
  part("clear").onclick = pad.clear;
  part("next").onclick = () => useSource(samples[(samples.indexOf(source) + 1) % samples.length]);
  part("reset").onclick = () => useSource(source);
  part("text").oninput = showSteered;
  part("theme").onclick = () => document.documentElement.classList.toggle("dark");
  part("language").onclick = () => {
    language = 1 - language;
    showWords();
  };
  showWords();
  document.body.className = bundle.holdsDigits ? "ink writes" : ""; // last, so that the still picture outlasts any failure
}

start();
