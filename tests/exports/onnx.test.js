import assert from "node:assert";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { InferenceSession, Tensor } from "onnxruntime-node";
import { baselines, folder, largestError, recipes, trained } from "./runs.js";

async function run(name, inputs) {
  const session = await InferenceSession.create(join(folder, "onnx", name), { intraOpNumThreads: 1 });
  return session.run(Object.fromEntries(Object.entries(inputs).map(([key, [values, shape]]) => [key, new Tensor("float32", values, shape)])));
}

function channelsFirst(values, [, height, width, channels]) {
  const plane = height * width;
  return values.map((_, at) => values[at - (at % (plane * channels)) + (at % plane) * channels + (Math.floor(at / plane) % channels)]);
}

const relative = (value) => Math.max(1, Math.abs(value));

for (const [name, flags] of Object.entries({ ...recipes, ...baselines })) {
  test(`onnxruntime gives the program's outputs: ${name}`, async () => {
    const { gallery: { shape, values }, latents } = trained(flags, "--onnx onnx");
    const model = JSON.parse(readFileSync(join(folder, "onnx", "model.json")));
    const [count] = shape;
    const inputs = { x: model.image_shape ? [channelsFirst(values, shape), [count, ...model.image_shape]] : [values, shape] };
    const noise = Array.from({ length: count * model.s_size }, (_, at) => Math.sin(at));
    if (model.s_sigma > 0) {
      await assert.rejects(run("encoder.onnx", inputs), /noise/); // it never falls back on noise that repeats
      inputs.noise = [noise, [count, model.s_size]];
    }
    const codes = await run("encoder.onnx", inputs);
    for (const [key, expected] of [["t", latents.test_t], ["s_noiseless", latents.test_s], ["prediction", latents.test_probabilities ?? latents.test_predictions]]) {
      assert(!expected || largestError(codes[key].data, expected, relative) < 1e-4, key);
    }
    assert.equal(existsSync(join(folder, "onnx", "reconstructor.onnx")), name in recipes);
    if (name in recipes) {
      assert(largestError(codes.s.data, latents.test_s.map((value, at) => value + model.s_sigma * noise[at]), relative) < 1e-4);
      const y = model.class_names ? latents.swap_y.flatMap((label) => model.class_names.map((_, index) => Number(index === label))) : latents.swap_y;
      const { x } = await run("reconstructor.onnx", { s: [latents.test_s, codes.s.dims], y: [y, codes.prediction.dims] });
      // The program rounds pixels to bytes, and whole columns to whole numbers.
      const error = model.image_shape ? largestError(x.data, channelsFirst(latents.swap_images, shape).map((byte) => byte / 255)) - 0.5 / 255
        : largestError(x.data, latents.swap_images, relative);
      // Its kernel for the class map rounds otherwise than the graph, and a sharp edge magnifies that.
      const eighthOfAGreyLevel = 1 / 8 / 255;
      assert(error < (model.image_shape ? eighthOfAGreyLevel : 1e-4), `x is off by ${error}`);
    }
  });
}
