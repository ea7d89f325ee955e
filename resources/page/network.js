// The model that the bundle describes, on one sample at a time.

import { clamp, placeOfLargest, runGraph, softmax } from "./graph.js";

/** @param {string} text @returns {Uint8Array} */
export function bytesOf(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** @param {string} text Half-precision numbers, in base 64. @returns {Float32Array} */
function halvesOf(text) {
  return Float32Array.from(new Uint16Array(bytesOf(text).buffer), (bits) => {
    const exponent = (bits >> 10) & 31;
    return (bits >> 15 ? -1 : 1) * ((bits & 1023) + (exponent ? 1024 : 0)) * 2 ** (Math.max(exponent, 1) - 25);
  });
}

/** @param {Field} field @param {number} value @returns {number} */
function scaled(field, value) {
  return Number.isNaN(value) ? 0 : clamp(((field.log_unit ? Math.log1p(Math.max(value, 0) / field.log_unit) : value) - field.centre) / field.spread, -10, 10);
}

/** @param {Field[]} fields @param {Float32Array} row @returns {Float32Array} */
function featuresOf(fields, row) {
  return Float32Array.from(fields.flatMap((field, column) =>
    field.categories?.map((_, index) => Number(index === row[column]))
      ?? [scaled(field, row[column]), Number(Number.isNaN(row[column]))].slice(0, field.can_be_missing ? 2 : 1)));
}

/** @param {Field[]} fields @param {Float32Array} features @returns {Float32Array} */
function valuesOf(fields, features) {
  let start = 0;
  return Float32Array.from(fields, (field) => {
    const own = features.subarray(start, (start += field.categories?.length ?? (field.can_be_missing ? 2 : 1)));
    if (field.categories) return placeOfLargest(own);
    const plain = field.centre + field.spread * own[0];
    const value = clamp(field.log_unit ? field.log_unit * Math.expm1(plain) : plain, field.low, field.high);
    return own[1] > 0.5 ? NaN : field.whole ? Math.round(value) : value;
  });
}

/** @param {Bundle} bundle @param {BundledRun} run @returns {Model} */
export function modelOf(bundle, run) {
  const { fields, target, quantiles, tSize } = bundle;
  const targetSize = quantiles.length ? 1 : bundle.classNames.length;
  const arrays = Object.fromEntries(Object.entries(run.weights).map(([name, index]) =>
    [name, name.startsWith("map") ? new Float32Array(bytesOf(bundle.arrays[index]).buffer) : halvesOf(bundle.arrays[index])]));
  return {
    encode(input) {
      const all = runGraph(bundle.encoder, [fields.length ? featuresOf(fields, input) : input], (name) => arrays[name]);
      const outputs = all.slice(0, targetSize);
      const y = quantiles.length ? outputs.map((z) => target.centre + target.spread * z) : softmax(outputs);
      return { t: all.slice(targetSize, targetSize + tSize), s: all.slice(targetSize + tSize), y };
    },
    draw(s, given) {
      const y = quantiles.length ? given.map((value) => (value - target.centre) / target.spread) : given;
      const drawn = runGraph(bundle.reconstructor, [s, y], (name) => arrays[name]);
      return fields.length ? valuesOf(fields, drawn) : drawn;
    },
  };
}
