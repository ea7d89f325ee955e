// What the export writes into the page. ui/shared/WebPage.cpp makes it.

type Layer =
  | { kind: "dense"; name: string; slope: number }
  | { kind: "convolution"; name: string; slope: number; shape: number[]; stride: number; padding: number }
  | { kind: "reshape" | "pad"; shape: number[] }
  | { kind: "shuffle"; shape: number[]; stride: number }
  | { kind: "affine"; scale: number; offset: number }
  | { kind: "tanh" | "sigmoid" }
  | { kind: "softmax"; groups?: number[][] };

interface Field {
  name: string;
  categories?: string[];
  log_unit: number;
  centre: number;
  spread: number;
  low: number;
  high: number;
  whole: boolean;
  can_be_missing: boolean;
  offset: number; // values are less this
}

interface BundledRun {
  weights: Record<string, number>; // places in Bundle.arrays
  axes: { name: string; direction: number[]; low: number; high: number }[];
  middle: number[]; // the mean s
  history: Record<string, number[]>;
  figures: Record<string, number>;
  isMeasured: boolean; // in full, and not only live
}

interface Bundle {
  networks: Record<string, Record<string, Layer[]>>;
  arrays: string[];
  runs: BundledRun[]; // the run, and then its twin without Independence
  pose: { motion: number; amount: number }[];
  poseSpread: number;
  poseGround: number;
  imageShape: number[]; // empty for rows
  fields: Field[];
  target: Field;
  targetRange: number[];
  classNames: string[];
  quantiles: number[];
  holdsDigits: boolean;
  data: string; // the name of known data
  samples: string; // bytes of images, or floats of rows, in base 64
}

interface Model {
  encode(input: Float32Array): { t: Float32Array; s: Float32Array; y: Float32Array };
  draw(s: Float32Array, y: Float32Array): Float32Array;
}

declare var disenib: { models: Model[]; samples: Float32Array[] };
