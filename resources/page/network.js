// Runs the networks that the bundle describes, on one sample at a time. An image is [height, width, channels].

/** @typedef {{values: Float32Array, shape: number[]}} Tensor */
/** @typedef {(name: string) => Float32Array} Weights */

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

/** @param {number} value @param {number} low @param {number} high @returns {number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {Float32Array} values @returns {number} */
export const placeOfLargest = (values) => values.indexOf(Math.max(...values));

/** @param {Float32Array} values Changed in place. @returns {Float32Array} */
function softmax(values) {
  const largest = Math.max(...values);
  const powers = values.map((value) => Math.exp(value - largest));
  const sum = powers.reduce((a, b) => a + b);
  values.set(powers.map((value) => value / sum));
  return values;
}

/** @param {number[]} shape @param {(y: number, x: number, channel: number) => number} valueAt @returns {Tensor} */
function image(shape, valueAt) {
  const [height, width, channels] = shape;
  const values = new Float32Array(height * width * channels);
  for (let y = 0, at = 0; y < height; ++y) {
    for (let x = 0; x < width; ++x) {
      for (let channel = 0; channel < channels; ++channel) values[at++] = valueAt(y, x, channel);
    }
  }
  return { values, shape };
}

/** @param {Layer} layer @param {Tensor} input @param {Weights} weights @returns {Tensor} */
function applyLayer(layer, { values, shape }, weights) {
  const [height, width, channels] = shape;
  /** @type {(y: number, x: number, channel: number) => number} */
  const pixel = (y, x, channel) => (y < 0 || x < 0 || y >= height || x >= width ? 0 : values[(y * width + x) * channels + channel]);
  switch (layer.kind) {
    case "dense": {
      const matrix = weights(`${layer.name}.weight`);
      const sums = weights(`${layer.name}.bias`).map((sum, row) => {
        for (let i = 0, at = row * values.length; i < values.length; ++i) sum += matrix[at + i] * values[i];
        return sum > 0 ? sum : sum * layer.slope;
      });
      return { values: sums, shape: [sums.length] };
    }
    case "convolution": {
      const { stride, padding, shape: [outputs, , side] } = layer;
      const [kernel, bias] = [weights(`${layer.name}.weight`), weights(`${layer.name}.bias`)];
      const sides = [height, width].map((length) => Math.floor((length + 2 * padding - side) / stride) + 1);
      const window = new Float32Array(channels * side * side);
      return image([...sides, outputs], (y, x, output) => {
        for (let at = 0; output === 0 && at < window.length; ++at) {
          window[at] = pixel(y * stride - padding + (Math.floor(at / side) % side), x * stride - padding + (at % side), Math.floor(at / side / side));
        }
        let sum = bias[output];
        for (let i = 0, at = output * window.length; i < window.length; ++i) sum += kernel[at + i] * window[i];
        return sum > 0 ? sum : sum * layer.slope;
      });
    }
    case "reshape":
      return { values, shape: layer.shape };
    case "pad":
      return image([height + layer.shape[0], width + layer.shape[1], channels], pixel);
    case "shuffle": {
      const factor = layer.stride;
      return image([...layer.shape, channels / factor ** 2], (y, x, channel) => {
        const [down, across] = [y + (factor >> 1), x + (factor >> 1)];
        return pixel(Math.floor(down / factor), Math.floor(across / factor), (channel * factor + (down % factor)) * factor + (across % factor));
      });
    }
    case "affine":
      return { values: values.map((value) => value * layer.scale + layer.offset), shape };
    case "tanh":
      return { values: values.map(Math.tanh), shape };
    case "sigmoid":
      return { values: values.map((value) => 1 / (1 + Math.exp(-value))), shape };
    case "softmax": {
      const result = values.slice();
      (layer.groups ?? [[0, values.length]]).forEach(([start, length]) => softmax(result.subarray(start, start + length)));
      return { values: result, shape };
    }
  }
}

/** @param {Bundle} bundle @param {Float32Array} logits @param {number[]} amounts @returns {Float32Array} */
function posed({ imageShape, pose, poseGround }, logits, amounts) {
  const [height, width, channels] = imageShape;
  const [shear, widen, enlarge, turn, across, down, thicken] = [0, 1, 2, 3, 4, 5, 6].map((motion) =>
    pose.reduce((sum, dimension, index) => sum + (dimension.motion === motion ? dimension.amount * amounts[index] : 0), 0));
  const line = width * channels;
  /** @type {(at: number, step: number) => number} */
  const rise = (at, step) => Math.max(logits[at + step] ?? poseGround, poseGround) - Math.max(logits[at - step] ?? poseGround, poseGround);
  const strokes = logits.map((value, at) => value + (thicken * Math.hypot(rise(at, channels), rise(at, line))) / 2);
  const [cosine, sine, middleX, middleY] = [Math.cos(turn), Math.sin(turn), (width - 1) / 2, (height - 1) / 2];
  return image(imageShape, (row, column, channel) => {
    const y = row - middleY - (down * height) / 2;
    const x = column - middleX - (across * width) / 2 + shear * y;
    const fromX = clamp(middleX + (cosine * x + sine * y) / Math.exp(widen + enlarge), 0, width - 1.0001);
    const fromY = clamp(middleY + (cosine * y - sine * x) / Math.exp(enlarge), 0, height - 1.0001);
    const at = Math.floor(fromY) * line + Math.floor(fromX) * channels + channel;
    const [upper, lower] = [at, at + line].map((left) => strokes[left] + (fromX % 1) * (strokes[left + channels] - strokes[left]));
    return upper + (fromY % 1) * (lower - upper);
  }).values;
}

/** @param {Field} field @param {number} value @returns {number} */
export function scaled(field, value) {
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
  const { networks, fields, target, quantiles, pose } = bundle;
  const arrays = new Map(Object.entries(run.weights).map(([name, index]) => [name, halvesOf(bundle.arrays[index])]));
  /** @type {(network: string, values: Float32Array, part?: string) => Float32Array} */
  const through = (network, values, part = "layers") =>
    networks[network][part].reduce((x, layer) => applyLayer(layer, x, (name) => arrays.get(name) ?? values), { values, shape: [values.length] }).values;
  return {
    encode(input) {
      const x = fields.length ? featuresOf(fields, input) : input;
      const t = through("encoder_t", through("encoder_t", x), "bound");
      const outputs = through("decoder", t);
      return { t, s: through("encoder_s", x), y: quantiles.length ? outputs.map((z) => target.centre + target.spread * z) : softmax(outputs) };
    },
    draw(s, given) {
      const y = quantiles.length ? given.map((value) => (value - target.centre) / target.spread) : given;
      let logits = through("reconstructor", Float32Array.of(...s.subarray(pose.length), ...through("reconstructor", y, "label")));
      if (pose.length) {
        const own = through("reconstructor", y, "pose");
        logits = posed(bundle, logits, pose.map((_, i) => own[i] + (s[i] / bundle.poseSpread) * Math.exp(own[pose.length + i])));
      }
      const drawn = through("reconstructor", logits, "output");
      return fields.length ? valuesOf(fields, drawn) : drawn;
    },
  };
}
