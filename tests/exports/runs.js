// Trains small runs with the real program, and reads what it writes.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "disenib-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function disenib(line) {
  return execFileSync(process.env.DISENIB, line.split(" "), { cwd: folder, stdio: "pipe", env: { ...process.env, LANGUAGE: "en" } });
}

const typed = (Type, bytes) => Array.from(new Type(Uint8Array.from(bytes).buffer), Number);

// The program stores its members unpacked.
function readNpz(path) {
  const file = readFileSync(path);
  const types = { f4: Float32Array, f8: Float64Array, i8: BigInt64Array, u1: Uint8Array };
  const arrays = {};
  for (let at = 0; file.readUInt32LE(at) === 0x04034b50; ) {
    const name = file.toString("utf8", at + 30, at + 26 + file.readUInt16LE(at + 26));
    const start = at + 30 + file.readUInt16LE(at + 26) + file.readUInt16LE(at + 28);
    const npy = file.subarray(start, (at = start + file.readUInt32LE(at + 18)));
    arrays[name] = typed(types[npy.toString("latin1", 22, 24)], npy.subarray(10 + npy.readUInt16LE(8)));
  }
  return arrays;
}

// For these small sets the gallery is the whole test split.
function readGallery(path) {
  const file = readFileSync(path);
  const size = Number(file.readBigUInt64LE(0));
  const header = JSON.parse(file.toString("utf8", 8, 8 + size));
  const { shape, dtype, data_offsets } = header["gallery.pixels"] ?? header["gallery.rows"];
  const values = typed(dtype === "U8" ? Uint8Array : Float32Array, file.subarray(...data_offsets.map((offset) => 8 + size + offset)));
  return { shape, values: dtype === "U8" ? values.map((value) => value / 255) : values };
}

const table = (rows) => rows.map((row) => row.join(",")).join("\n");
const wobble = (i, j) => Math.abs(Math.sin(12.9898 * i + 78.233 * j));
writeFileSync(join(folder, "colour.csv"), table(Array.from({ length: 40 }, (_, i) =>
  [i % 3, ...Array.from({ length: 3 * 37 * 34 }, (_, j) => Math.round(255 * wobble(i, j)))])));
writeFileSync(join(folder, "gaps.csv"), table([["</script><b>", "wealth", "town", "label"], ...Array.from({ length: 200 }, (_, i) =>
  [i % 7 ? wobble(i, 0) : "", Math.round(Math.exp(12 * wobble(i, 1) ** 40)), ["<i>a", "b", "?"][i % 3], i % 2 ? "</script>" : "<img src=x>"])]));

const digits = "--data mnist-sample --subset 200";
export const recipes = {
  classroom: digits,
  best: `${digits} --preset best`,
  paper: `${digits} --preset paper --set outer_width=64 --set inner_width=64`,
  "objects, oblong, with convolutions": "--data shapes --subset 200 --size 37x22 --set s_channels=4",
  colour: "--data colour.csv --size 37x34 --label-column first",
  "coloured digits": "--data coloured-mnist --subset 200",
  "images with a number": "--data shapes --subset 200 --label-column size",
  table: "--data adult --subset 900 --label-column sex --attribute income",
  "table with a number": "--data adult --subset 900 --label-column age",
  "table with gaps": "--data gaps.csv",
};
export const baselines = Object.fromEntries(["vib", "nib", "squared-vib", "squared-nib", "plain"].map((name) => [name, `${digits} --method ${name}`]));

export function trained(flags, exports) {
  disenib(`train --out run.disenib --force --steps 40 ${flags}`);
  disenib(`export run.disenib --latents latents.npz ${exports}`);
  return { gallery: readGallery(join(folder, "run.disenib")), latents: readNpz(join(folder, "latents.npz")) };
}

// NaN equals NaN. `scale` says what an error is measured against.
export function largestError(actual, expected, scale = () => 1) {
  if (actual.length !== expected.length || !expected.length) return Infinity;
  return expected.reduce((most, value, i) => Math.max(most, Object.is(value, actual[i]) ? 0 : Math.abs(value - actual[i]) / scale(value)), 0);
}
