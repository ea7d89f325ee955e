// The model that the bundle describes, on one sample at a time.

import { clamp, placeOfLargest, runGraph, softmax } from "./graph.js";

/** @param {string} text @returns {Uint8Array} */
export function bytesOf(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** @param {string} text Half-precision numbers, in base 64. @returns {Float32Array} */
function halvesOf(text) {
  return Float32Array.from(new Uint16Array(bytesOf(text).buffer), (bits) => {
    const sign = bits >> 15 ? -1 : 1;
    const exponent = (bits >> 10) & 31;
    const fraction = bits & 1023;
    if (exponent === 0) return sign * fraction * 2 ** -24; // subnormal
    return sign * (1024 + fraction) * 2 ** (exponent - 25);
  });
}

// The next four functions follow model/core/Fields.cpp.

/** @param {Field} field @param {number} value @returns {number} */
function scaled(field, value) {
  const limit = 10;
  if (Number.isNaN(value)) return 0;
  const plain = field.log_unit ? Math.log1p(Math.max(value, 0) / field.log_unit) : value;
  return clamp((plain - field.centre) / field.spread, -limit, limit);
}

/** @param {Field[]} fields @param {Float32Array} row @returns {Float32Array} */
function featuresOf(fields, row) {
  const features = [];
  for (const [column, field] of fields.entries()) {
    const value = row[column];
    if (field.categories) {
      for (const index of field.categories.keys()) features.push(Number(index === value));
    } else {
      features.push(scaled(field, value));
      if (field.can_be_missing) features.push(Number(Number.isNaN(value)));
    }
  }
  return Float32Array.from(features);
}

/** @param {Field} field @param {Float32Array} features Its own. @returns {number} */
function valueFromFeatures(field, features) {
  if (field.categories) return placeOfLargest(features);
  if (field.can_be_missing && features[1] > 0.5) return NaN;
  const plain = field.centre + field.spread * features[0];
  const value = clamp(field.log_unit ? field.log_unit * Math.expm1(plain) : plain, field.low, field.high);
  return field.whole ? Math.round(value) : value;
}

/** @param {Field[]} fields @param {Float32Array} features @returns {Float32Array} */
function valuesOf(fields, features) {
  const values = new Float32Array(fields.length);
  let start = 0;
  for (const [column, field] of fields.entries()) {
    const width = field.categories?.length ?? (field.can_be_missing ? 2 : 1);
    values[column] = valueFromFeatures(field, features.subarray(start, start + width));
    start += width;
  }
  return values;
}

/** The class map's weights have full precision, and all others half.
 * @param {Bundle} bundle @param {BundledRun} run @returns {Record<string, Float32Array>} */
function weightsOf(bundle, run) {
  /** @type {Record<string, Float32Array>} */
  const arrays = {};
  for (const [name, index] of Object.entries(run.weights)) {
    const text = bundle.arrays[index];
    arrays[name] = name.startsWith("map") ? new Float32Array(bytesOf(text).buffer) : halvesOf(text);
  }
  return arrays;
}

/** @param {Bundle} bundle @param {BundledRun} run @returns {Model} */
export function modelOf(bundle, run) {
  const { fields, target, quantiles, tSize } = bundle;
  const targetSize = quantiles.length ? 1 : bundle.classNames.length;
  const arrays = weightsOf(bundle, run);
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
