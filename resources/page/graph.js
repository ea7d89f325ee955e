// Runs a graph on one sample. model/graph/Graph.h says what each operation does.

/** @typedef {{values: Float32Array, shape: number[]}} Tensor */
/** @typedef {(name: string) => Float32Array} Weights */

/** @param {number} value @param {number} low @param {number} high @returns {number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {Float32Array} values @returns {number} */
export const placeOfLargest = (values) => values.indexOf(Math.max(...values));

/** @param {Float32Array} values @returns {Float32Array} */
export function softmax(values) {
  const largest = Math.max(...values);
  const powers = values.map((value) => Math.exp(value - largest));
  const sum = powers.reduce((a, b) => a + b);
  return powers.map((value) => value / sum);
}

/** An array of this shape, with the value that `valueAt` gives each index.
 * @param {number[]} shape @param {(index: number[]) => number} valueAt @returns {Float32Array} */
function filled(shape, valueAt) {
  const values = new Float32Array(shape.reduce((a, b) => a * b));
  const index = shape.map(() => 0);
  for (let at = 0; at < values.length; ++at) {
    values[at] = valueAt(index);
    for (let axis = shape.length - 1; axis >= 0; --axis) { // to the next index, as an odometer counts
      ++index[axis];
      if (index[axis] < shape[axis]) break;
      index[axis] = 0;
    }
  }
  return values;
}

/** It is 0 outside the tensor. @param {Tensor} tensor @param {(axis: number) => number} placeOn @returns {number} */
function read({ values, shape }, placeOn) {
  let at = 0;
  for (let axis = 0; axis < shape.length; ++axis) {
    const place = placeOn(axis);
    if (place < 0 || place >= shape[axis]) return 0;
    at = at * shape[axis] + place;
  }
  return values[at];
}

/** One output of a dense layer or a convolution.
 * @param {GraphNode} node @param {Weights} weights @returns {(inputs: Float32Array, output: number) => number} */
function unitOf({ name, numbers: [slope] }, weights) {
  const matrix = weights(`${name}.weight`);
  const bias = weights(`${name}.bias`);
  return (inputs, output) => {
    let sum = bias[output];
    const rowStart = output * inputs.length;
    for (let i = 0; i < inputs.length; ++i) sum += matrix[rowStart + i] * inputs[i];
    return sum > 0 ? sum : sum * slope;
  };
}

/** @param {number} a @param {number} b @param {number} share @returns {number} */
const interpolated = (a, b, share) => a + share * (b - a);

/** @param {Tensor} image @param {Float32Array} matrix @returns {Float32Array} */
function resampled({ values, shape }, matrix) {
  const [height, width, channels] = shape;
  const middleX = (width - 1) / 2;
  const middleY = (height - 1) / 2;
  const edge = 1.0001; // keeps the next pixel within the image
  return filled(shape, ([row, column, channel]) => {
    const across = column - middleX;
    const down = row - middleY;
    const x = clamp(middleX + matrix[0] * across + matrix[1] * down + matrix[2], 0, width - edge);
    const y = clamp(middleY + matrix[3] * across + matrix[4] * down + matrix[5], 0, height - edge);
    const upperLeft = (Math.floor(y) * width + Math.floor(x)) * channels + channel;
    const lowerLeft = upperLeft + width * channels;
    const upper = interpolated(values[upperLeft], values[upperLeft + channels], x % 1);
    const lower = interpolated(values[lowerLeft], values[lowerLeft + channels], x % 1);
    return interpolated(upper, lower, y % 1);
  });
}

/** The square of an image from this corner, as [channels, side, side].
 * @param {Tensor} image @param {number} top @param {number} left @param {number} side @returns {Float32Array} */
function patchOf(image, top, left, side) {
  return filled([image.shape[2], side, side], ([channel, row, column]) => {
    const place = [top + row, left + column, channel];
    return read(image, (axis) => place[axis]);
  });
}

/** @param {GraphNode} node @param {Tensor} image @param {Weights} weights @returns {Float32Array} */
function convolved(node, image, weights) {
  const [, side, stride, padding] = node.sizes;
  const unit = unitOf(node, weights);
  let patch = image.values; // all output channels of a pixel share one
  return filled(node.shape, ([row, column, channel]) => {
    if (channel === 0) patch = patchOf(image, row * stride - padding, column * stride - padding, side);
    return unit(patch, channel);
  });
}

/** An array of this shape, read from `offset` further along one axis of `x`.
 * @param {Tensor} x @param {number[]} shape @param {number} movedAxis @param {number} offset
 * @returns {Float32Array} */
function shiftedAlong(x, shape, movedAxis, offset) {
  return filled(shape, (at) => read(x, (axis) => (axis === movedAxis ? at[axis] + offset : at[axis])));
}

/** Along the first axis. @param {Tensor} x @param {number[]} shape @returns {Float32Array} */
function summed(x, shape) {
  const sums = filled(shape, () => 0);
  for (let at = 0; at < x.values.length; ++at) sums[at % sums.length] += x.values[at];
  return sums;
}

/** An axis of length 1 repeats. @param {Tensor} tensor @param {number[]} at @returns {number} */
function readRepeating(tensor, at) {
  return read(tensor, (axis) => at[axis] % tensor.shape[axis]);
}

/** @type {Record<string, (a: number, b: number) => number>} */
const arithmetic = {
  Add: (a, b) => a + b,
  Sub: (a, b) => a - b,
  Mul: (a, b) => a * b,
  Div: (a, b) => a / b,
  Tanh: Math.tanh,
  Sigmoid: (a) => 1 / (1 + Math.exp(-a)),
  Exp: Math.exp,
  Sqrt: Math.sqrt,
  Sin: Math.sin,
  Cos: Math.cos,
};

/** @param {GraphNode} node @param {Tensor[]} inputs @param {Weights} weights @returns {Float32Array} */
function resultOf(node, inputs, weights) {
  const { op, sizes, numbers, shape } = node;
  const [x] = inputs;
  switch (op) {
    case "Dense": {
      const unit = unitOf(node, weights);
      return filled(shape, ([output]) => unit(x.values, output));
    }
    case "Convolution": return convolved(node, x, weights);
    case "Reshape": case "Detach": return x.values;
    case "Transpose": return filled(shape, (at) => read(x, (axis) => at[sizes.indexOf(axis)]));
    case "Slice": return shiftedAlong(x, shape, sizes[0], sizes[1]);
    case "Pad": return shiftedAlong(x, shape, sizes[0], -sizes[1]);
    case "Gather": return Float32Array.from(sizes, (place) => x.values[place]);
    case "Concat": return Float32Array.from(inputs.flatMap((part) => [...part.values]));
    case "Sum": return summed(x, shape);
    case "Resample": return resampled(x, inputs[1].values);
    case "Affine": return x.values.map((value) => value * numbers[0] + numbers[1]);
    case "Max": return x.values.map((value) => Math.max(value, numbers[0]));
    case "Softmax": return softmax(x.values);
    case "Hardmax": return x.values.map((_, at) => Number(at === placeOfLargest(x.values)));
    default: {
      const other = inputs[inputs.length - 1]; // a function of one value ignores it
      return filled(shape, (at) => arithmetic[op](readRepeating(x, at), readRepeating(other, at)));
    }
  }
}

/** @param {GraphNode[]} graph @param {Float32Array[]} given Its inputs. @param {Weights} weights
 * @returns {Float32Array} */
export function runGraph(graph, given, weights) {
  /** @type {Tensor[]} */
  const results = [];
  let next = 0;
  for (const node of graph) {
    const inputs = node.inputs.map((place) => results[place]);
    const values = node.op === "Input" ? given[next++] : resultOf(node, inputs, weights);
    results.push({ values, shape: node.shape });
  }
  return results[results.length - 1].values;
}
