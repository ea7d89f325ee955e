// The page's state, and what each control does.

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

/** y for a class or a quantile. @param {number} label @returns {Float32Array} */
function targetOf(label) {
  if (isNumber) return Float32Array.of(quantiles[label]);
  return Float32Array.from(classNames, (_, index) => Number(index === label));
}

/** @type {(s: ArrayLike<number>, direction: number[]) => number} */
const placeOn = (s, direction) => direction.reduce((sum, component, i) => sum + component * s[i], 0);

/** @type {(s: Float32Array, direction: number[], place: number) => Float32Array} */
const moved = (s, direction, place) => s.map((value, i) => value + (place - placeOn(s, direction)) * direction[i]);

/** Its style lies in the middle 70% of each axis. @param {number} index @returns {Float32Array} */
function inventedSample(index) {
  const { axes, middle } = bundle.runs[0];
  /** @type {Float32Array} */
  let style = Float32Array.from(middle);
  for (const [rank, { direction, low, high }] of axes.entries()) {
    const scattered = (index * (0.38 + 0.23 * rank)) % 1;
    style = moved(style, direction, low + (high - low) * (0.15 + 0.7 * scattered));
  }
  return models[0].draw(style, targetOf(index % classNames.length));
}

/** The bundle's samples, or where it has none, some that the model invents. @returns {Float32Array[]} */
function readSamples() {
  const bytes = bytesOf(bundle.samples);
  if (!bytes.length) return Array.from({ length: 10 }, (_, index) => inventedSample(index));
  const all = fields.length ? new Float32Array(bytes.buffer) : Float32Array.from(bytes, (value) => value / 255);
  const size = fields.length || imageShape.reduce((a, b) => a * b);
  return Array.from({ length: all.length / size }, (_, index) => all.subarray(index * size, (index + 1) * size));
}

const samples = readSamples();
let language = navigator.language.startsWith("zh") ? 1 : 0;
let twin = 0; // the place in bundle.runs of the run that is shown
let source = samples[0];
let own = codesOf(source);
let { s, y } = own;
/** What was shown before the first stroke on the pad.
 * @type {{source: Float32Array, shares: number[], y: Float32Array} | undefined} */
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

/** @param {string} name @returns {string} */
function columnName(name) {
  if (/^\d+$/.test(name)) return say("column", name);
  if (/^labels?$/.test(name)) return "y";
  return name;
}

/** @returns {string} */
function targetName() {
  if (isNumber || fields.length) return columnName(bundle.target.name);
  return say("class");
}

/** The key's texts, in the form for this kind of data if it has one. @param {string} key @returns {string[]} */
function textsOf(key) {
  if (isNumber && words[`${key}.number`]) return words[`${key}.number`];
  if (fields.length && words[`${key}.rows`]) return words[`${key}.rows`];
  return words[`${key}.${bundle.subject}`] ?? words[key];
}

/** @param {string} key @param {(string | number)[]} values @returns {string} */
function say(key, ...values) {
  return textsOf(key)[language].replace(/\{(\d)\}/g, (_, index) => String(values[index] ?? targetName()));
}

/** @param {Field} field @param {number} value @returns {string} */
function cellText(field, value) {
  if (Number.isNaN(value)) return say("missing");
  const category = field.categories?.[value];
  if (category !== undefined) return category || say("missing");
  const digits = field.whole ? 0 : clamp(2 - Math.floor(Math.log10(field.high - field.low)), 0, 8);
  return (field.offset + value).toLocaleString("en", { maximumFractionDigits: digits });
}

/** The source, changed only where the model draws `drawn` otherwise than it draws the source.
 * @param {Float32Array} drawn @returns {Float32Array} */
function changedRow(drawn) {
  const usual = models[twin].draw(own.s, own.y);
  return source.map((value, column) => {
    const { categories, low, high } = fields[column];
    if (Object.is(drawn[column], usual[column])) return value;
    const shifted = value + drawn[column] - usual[column];
    if (categories || Number.isNaN(shifted)) return drawn[column];
    return clamp(shifted, Math.min(low, value), Math.max(high, value));
  });
}

/** The first of `rows` is the source's own. Each other is tinted where it differs from that.
 * @param {string} id @param {string[]} titles Of the others. @param {Float32Array[]} rows */
function showRows(id, titles, rows) {
  const target = ownTargetOf(source);
  const targetText = isNumber ? cellText(bundle.target, target) : classNames[target];
  const isSteered = rows[0].some((value, column) => !Object.is(value, source[column]));
  const kind = bundle.samples ? "ownRow" : "invention";
  const heading = say(isSteered ? "steeredRow" : kind, targetText);
  const headings = [heading, ...titles].map((title) => element("th", { scope: "col" }, title));
  const mostFields = 40;
  const lines = fields.slice(0, mostFields).map((field, column) => fieldLine(field, column, rows));
  part(id).className = rows.length < 4 ? "narrow" : "";
  part(id).replaceChildren(element("tr", {}, element("td"), ...headings), ...lines);
}

/** One field of all `rows`. @param {Field} field @param {number} column @param {Float32Array[]} rows */
function fieldLine(field, column, rows) {
  const texts = rows.map((row) => cellText(field, row[column]));
  const cells = texts.map((text) => element("td", { className: text === texts[0] ? "" : "changed" }, text));
  return element("tr", {}, element("th", { scope: "row" }, columnName(field.name)), ...cells);
}

/** A class is drawn in the current style, and a mark stays text. @param {string} letter */
function writtenLetter(letter) {
  const label = classNames.indexOf(letter);
  if (label < 0) return element("span", {}, letter.replace(" ", "\u00a0"));
  return paint(models[twin].draw(s, targetOf(label)), imageShape);
}

function showWritten() {
  const letters = bundle.holdsDigits ? [...part("text").value.normalize("NFKC")] : [];
  const unknown = letters.filter((letter) => !classNames.includes(letter) && !".,:- ".includes(letter));
  if (unknown.length) {
    part("refusal").textContent = say("refusal", unknown.join(""));
    part("written").replaceChildren();
  } else {
    part("refusal").textContent = "";
    part("written").replaceChildren(...letters.map(writtenLetter));
  }
}

/** @param {number} question @param {number} choice */
function vote(question, choice) {
  votes[question] = choice;
  showQuestions();
  part("answers").children[question].querySelectorAll("button")[choice].focus();
}

/** @param {number} question @param {number} rightChoice */
function questionBox(question, rightChoice) {
  const number = question + 1;
  const chosen = votes[question];
  const buttons = say(`choices${number}`).split("|").map((text, choice) =>
    element("button", { ariaPressed: String(chosen === choice), onclick: () => vote(question, choice) }, text));
  let verdict = "";
  if (chosen !== undefined) verdict = `${say(chosen === rightChoice ? "right" : "wrong")} ${say(`answer${number}`)}`;
  const legend = element("legend", {}, say(`question${number}`));
  return element("fieldset", {}, legend, ...buttons, element("p", {}, verdict));
}

function showQuestions() {
  const rightChoices = [1, 0, 1];
  part("answers").replaceChildren(...rightChoices.map((rightChoice, question) => questionBox(question, rightChoice)));
}

function showSteered() {
  const model = models[twin];
  const label = placeOfLargest(y);
  part("value").textContent = `= ${isNumber ? cellText(bundle.target, y[0]) : classNames[label]}`;
  for (const [index, button] of [...part("classes").children].entries()) {
    button.setAttribute("aria-pressed", String(index === label));
  }
  if (fields.length) {
    showRows("row", [say("steered")], [source, changedRow(model.draw(s, y))]);
    // All columns have the sliders' s, so only the target can cause a tint.
    const targets = [own.y, ...shownClasses.map((_, index) => targetOf(index))];
    const titles = shownClasses.map((name) => say("as", name));
    showRows("grid", titles, targets.map((target) => changedRow(model.draw(s, target))));
    return;
  }
  paint(model.draw(s, y), imageShape, part("redrawn"));
  showWritten();
}

/** @param {string} name Of the axis. It may be empty. @param {number} index @returns {string} */
function axisTitle(name, index) {
  if (!name) return say("direction", index + 1);
  const isTranslated = bundle.hasPose && Array.isArray(words[name]);
  return isTranslated ? say(name) : name;
}

/** @param {BundledRun["axes"][number]} axis @param {number} index */
function axisSlider({ name, direction, low, high }, index) {
  const percent = (100 * (placeOn(s, direction) - low)) / (high - low);
  const slider = element("input", { type: "range", className: "s", max: "100", value: String(percent) });
  onSlide(slider, () => {
    s = moved(s, direction, low + ((high - low) * slider.valueAsNumber) / 100);
    showSteered();
  });
  return element("label", {}, axisTitle(name, index), slider);
}

function showSliders() {
  const label = placeOfLargest(y);
  part("target").value = String(isNumber ? y[0] : label + (y[label + 1] ?? 0) - (y[label - 1] ?? 0));
  part("sliders").replaceChildren(...bundle.runs[twin].axes.map(axisSlider));
  showSteered();
}

/** The image, and then each class in its style. @param {Float32Array} sample */
function swapLine(sample) {
  const style = models[twin].encode(sample).s;
  const pictures = [sample, ...shownClasses.map((_, label) => models[twin].draw(style, targetOf(label)))];
  return element("tr", {}, ...pictures.map((pixels) => element("td", {}, paint(pixels, imageShape))));
}

function showSwapGrid() {
  const rows = [source, ...samples.filter((sample) => sample !== source).slice(1, 5)];
  const headings = ["s", ...shownClasses].map((name) => element("th", { title: name }, name));
  part("grid").className = "pictures";
  part("grid").replaceChildren(element("tr", {}, ...headings), ...rows.map(swapLine));
}

function showSource() {
  if (!fields.length) {
    paint(source, imageShape, part("source"));
    showSwapGrid();
  }
  const isDrawn = !samples.includes(source);
  part("reading").textContent = isDrawn ? say("reading", classNames[placeOfLargest(own.y)]) : say("padHint");
  showSliders();
}

/** @param {Float32Array} input */
function useSource(input) {
  source = input;
  own = codesOf(input);
  ({ s, y } = own);
  showSource();
}

/** How far each slider is from the source's own place, as a share of its range. @returns {number[]} */
function sliderShares() {
  return bundle.runs[twin].axes.map(({ direction, low, high }) =>
    (placeOn(s, direction) - placeOn(own.s, direction)) / (high - low));
}

/** The source's s, moved by these sliderShares(). @param {number[]} shares @returns {Float32Array} */
function steeredBy(shares) {
  let style = own.s;
  for (const [index, { direction, low, high }] of bundle.runs[twin].axes.entries()) {
    style = moved(style, direction, placeOn(style, direction) + (shares[index] ?? 0) * (high - low));
  }
  return style;
}

/** An empty pad brings back the image and the sliders from before the drawing.
 * @param {Float32Array | undefined} digit */
function useDrawing(digit) {
  if (digit) {
    beforeDrawing = beforeDrawing ?? { source, shares: sliderShares(), y };
    useSource(bundle.isNegated ? digit.map((ink) => 1 - ink) : digit);
  } else if (beforeDrawing) {
    source = beforeDrawing.source;
    own = codesOf(source);
    s = steeredBy(beforeDrawing.shares);
    y = beforeDrawing.y;
    beforeDrawing = undefined;
    showSource();
  }
}

/** The class stays, and each slider stays as far from the source's own place as it was.
 * @param {number} next A place in bundle.runs. */
function switchTwin(next) {
  const shares = sliderShares();
  twin = next;
  own = codesOf(source);
  s = steeredBy(shares);
  showRun();
}

function showGauges() {
  const { figures, isMeasured } = bundle.runs[twin];
  const fullStyle = 5; // nats: about as much as the estimate can show
  const styleMayBeHigher = figures.i_xt_upper > figures.i_xt + 0.1; // the two bounds differ
  /** @type {(code: string) => string} */
  const mark = (code) => ((code === "t" ? styleMayBeHigher : bundle.runs[twin].leakMayBeHigher) ? "≥ " : "");
  /** @type {(code: string, nats: number | null, full: number) => Node[]} */
  const gauge = (code, nats, full) => [
    element("span", {}, say(`left in ${code}`)),
    element("progress", { className: code, max: full, value: Math.max(nats ?? 0, 0), ariaHidden: "true" }),
    element("b", { className: code },
      nats === null ? say("unknown") : `${mark(code)}${Math.max(nats, 0).toFixed(2)} ${say("nats")}`),
  ];
  const leakGauge = gauge("s", figures.noiseless_leak, figures.h_y ?? 1);
  part("gauges").replaceChildren(...gauge("t", figures.style_in_t, fullStyle), ...leakGauge);
  const score = `${(100 * Math.max(isNumber ? figures.r2 : figures.accuracy, 0)).toFixed(0)}%`;
  part("status").textContent = say("status", score) + say("nat") + (isMeasured ? "" : say("estimate"))
    + (bundle.runs[twin].leakMayBeHigher ? say("fewSamples") : "");
}

function showCurves() {
  const { history } = bundle.runs[twin];
  const curves = [
    { key: "i_ty", colour: "var(--t)", dashes: "", mark: "━" },
    { key: "i_xt", colour: "var(--x)", dashes: "2 3", mark: "┅" },
    { key: "noiseless_leak", colour: "var(--s)", dashes: "", mark: "━" },
    { key: "i_st_audit", colour: "var(--s)", dashes: "2 3", mark: "┅" },
    { key: "h_y", colour: "var(--muted)", dashes: "7 5", mark: "╍" },
  ].filter(({ key }) => history[key]);
  const lines = curves.map(({ key, colour, dashes }) => ({ values: history[key], colour, dashes }));
  plotCurves(part("plot"), history.step, lines, [say("step"), say("nats")]);
  part("legend").replaceChildren();
  for (const { key, colour, mark } of curves) {
    const entry = element("span", {}, `${mark} ${say(key)}`);
    entry.style.color = colour;
    part("legend").append(entry);
  }
}

function showRun() {
  for (const button of part("ways").children) {
    button.setAttribute("aria-pressed", String(button.id === `way${bundle.runs[twin].way}`));
  }
  part("wayHint").textContent = say(`wayHint${bundle.runs[twin].way}`);
  showGauges();
  showCurves();
  showSource();
}

function showWords() {
  document.documentElement.lang = ["en", "zh-CN"][language];
  document.title = say("title");
  for (const node of document.querySelectorAll("[data-words]")) {
    node.textContent = say(node.getAttribute("data-words") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", say(node.getAttribute("data-label") ?? ""));
  }
  for (const [index, button] of [...part("samples").children].entries()) {
    button.setAttribute("aria-label", say("sample", index + 1));
  }
  part("language").textContent = say("language");
  showQuestions();
  const credits = [say("credit")];
  if (!bundle.samples) credits.push(say("invented"));
  if (bundle.data) credits.push(say(bundle.data));
  part("credit").textContent = credits.join(" ");
  showRun();
}

/** @param {number} place Between two classes, or a number. */
function steerTarget(place) {
  y = isNumber ? Float32Array.of(place) : y.map((_, label) => Math.max(0, 1 - Math.abs(place - label)));
  part("target").value = String(place);
  showSteered();
}

/** @param {string} selector */
function hideAll(selector) {
  for (const node of document.querySelectorAll(selector)) node.toggleAttribute("hidden", true);
}

function offerWays() {
  part("bar").hidden = models.length < 2;
  const byWay = [...bundle.runs.keys()].sort((a, b) => bundle.runs[a].way - bundle.runs[b].way);
  for (const index of byWay) {
    const button = element("button", { id: `way${bundle.runs[index].way}`, onclick: () => switchTwin(index) });
    button.dataset.words = button.id;
    part("ways").append(button);
  }
  part("steer").classList.toggle("twins", models.length > 1);
}

function offerTargets() {
  const mostClassButtons = 12;
  const [min, max] = isNumber ? bundle.targetRange : [0, classNames.length - 1];
  Object.assign(part("target"), { min, max, step: isNumber ? (max - min) / 100 : 0.05 });
  onSlide(part("target"), () => steerTarget(part("target").valueAsNumber));
  if (isNumber || classNames.length > mostClassButtons) return;
  for (const [label, name] of classNames.entries()) {
    part("classes").append(element("button", { title: name, onclick: () => steerTarget(label) }, name));
  }
}

/** The pad, and a button for each of the first images. */
function offerSources() {
  const pad = offerPad(part("pad"), useDrawing);
  part("undo").onclick = pad.undo;
  part("clear").onclick = pad.clear;
  if (fields.length) return;
  for (const sample of samples.slice(0, 10)) {
    const pick = () => {
      beforeDrawing = undefined;
      pad.clear();
      const character = y;
      useSource(sample);
      if (bundle.subject === "characters") { // the picture gives only its pose
        y = character;
        showSliders();
      }
    };
    part("samples").append(element("button", { onclick: pick }, paint(sample, imageShape)));
  }
}

function start() {
  hideAll(fields.length ? ".images" : ".rows");
  if (!bundle.holdsDigits) hideAll(".digits");
  document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
  offerWays();
  offerTargets();
  offerSources();
  part("next").onclick = () => useSource(samples[(samples.indexOf(source) + 1) % samples.length]);
  part("reset").onclick = () => useSource(source);
  part("text").oninput = showSteered;
  part("theme").onclick = () => document.documentElement.classList.toggle("dark");
  part("language").onclick = () => {
    language = 1 - language;
    showWords();
  };
  showWords();
  // This comes last, so that the still picture outlasts any failure.
  document.body.className = bundle.holdsDigits ? "ink writes" : "";
}

start();
