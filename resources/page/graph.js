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
    for (let axis = shape.length - 1; axis >= 0 && ++index[axis] === shape[axis]; --axis) index[axis] = 0;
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
  const [matrix, bias] = [weights(`${name}.weight`), weights(`${name}.bias`)];
  return (inputs, output) => {
    let sum = bias[output];
    for (let i = 0, at = output * inputs.length; i < inputs.length; ++i) sum += matrix[at + i] * inputs[i];
    return sum > 0 ? sum : sum * slope;
  };
}

/** @param {Tensor} image @param {Float32Array} matrix @returns {Float32Array} */
function resampled({ values, shape }, matrix) {
  const [height, width, channels] = shape;
  const [middleX, middleY] = [(width - 1) / 2, (height - 1) / 2];
  return filled(shape, ([row, column, channel]) => {
    const x = clamp(middleX + matrix[0] * (column - middleX) + matrix[1] * (row - middleY) + matrix[2], 0, width - 1.0001);
    const y = clamp(middleY + matrix[3] * (column - middleX) + matrix[4] * (row - middleY) + matrix[5], 0, height - 1.0001);
    const at = (Math.floor(y) * width + Math.floor(x)) * channels + channel;
    const [upper, lower] = [at, at + width * channels].map((left) => values[left] + (x % 1) * (values[left + channels] - values[left]));
    return upper + (y % 1) * (lower - upper);
  });
}

/** @type {Record<string, (a: number, b: number) => number>} */
const arithmetic = {
  Add: (a, b) => a + b, Sub: (a, b) => a - b, Mul: (a, b) => a * b, Div: (a, b) => a / b,
  Tanh: Math.tanh, Sigmoid: (a) => 1 / (1 + Math.exp(-a)), Exp: Math.exp, Sqrt: Math.sqrt, Sin: Math.sin, Cos: Math.cos,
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
    case "Convolution": {
      const [, side, stride, padding] = sizes;
      const unit = unitOf(node, weights);
      let window = x.values;
      return filled(shape, (place) => {
        if (place[2] === 0) window = filled([x.shape[2], side, side], (at) => read(x, (axis) => (axis === 2 ? at[0] : place[axis] * stride - padding + at[axis + 1])));
        return unit(window, place[2]);
      });
    }
    case "Reshape": case "Detach": return x.values;
    case "Transpose": return filled(shape, (at) => read(x, (axis) => at[sizes.indexOf(axis)]));
    case "Slice": return filled(shape, (at) => read(x, (axis) => at[axis] + (axis === sizes[0] ? sizes[1] : 0)));
    case "Pad": return filled(shape, (at) => read(x, (axis) => at[axis] - (axis === sizes[0] ? sizes[1] : 0)));
    case "Gather": return Float32Array.from(sizes, (place) => x.values[place]);
    case "Concat": return Float32Array.from(inputs.flatMap((part) => [...part.values]));
    case "Sum": {
      const sums = filled(shape, () => 0);
      x.values.forEach((value, at) => (sums[at % sums.length] += value));
      return sums;
    }
    case "Resample": return resampled(x, inputs[1].values);
    case "Affine": return x.values.map((value) => value * numbers[0] + numbers[1]);
    case "Max": return x.values.map((value) => Math.max(value, numbers[0]));
    case "Softmax": return softmax(x.values);
    case "Hardmax": return x.values.map((_, at) => Number(at === placeOfLargest(x.values)));
    default: {
      /** @type {(tensor: Tensor, at: number[]) => number} */
      const repeated = (tensor, at) => read(tensor, (axis) => at[axis] % tensor.shape[axis]);
      return filled(shape, (at) => arithmetic[op](repeated(x, at), repeated(inputs[inputs.length - 1], at)));
    }
  }
}

/** @param {GraphNode[]} graph @param {Float32Array[]} given Its inputs. @param {Weights} weights @returns {Float32Array} */
export function runGraph(graph, given, weights) {
  /** @type {Tensor[]} */
  const results = [];
  let next = 0;
  for (const node of graph) {
    const values = node.op === "Input" ? given[next++] : resultOf(node, node.inputs.map((place) => results[place]), weights);
    results.push({ values, shape: node.shape });
  }
  return results[results.length - 1].values;
}
