// What the export writes into the page. ui/saving/WebPage.cpp makes it.

// model/graph/Graph.h says what each operation does.
interface GraphNode {
  op: string;
  inputs: number[];
  sizes: number[];
  numbers: number[];
  name: string;
  shape: number[]; // of its result
}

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
  way: number; // 0 is not at all, 1 the critic and 2 the upper bounds
  weights: Record<string, number>; // places in Bundle.arrays
  axes: { name: string; direction: number[]; low: number; high: number }[];
  middle: number[]; // the mean s
  history: Record<string, number[]>;
  figures: Record<string, number>;
  isMeasured: boolean;
  leakMayBeHigher: boolean; // in full, and not only live
}

interface Bundle {
  encoder: GraphNode[]; // from the features to the decoder's outputs, t and s, joined
  reconstructor: GraphNode[]; // from s and y to the features
  tSize: number;
  arrays: string[];
  runs: BundledRun[]; // the run, and then the same in other ways
  hasPose: boolean;
  imageShape: number[]; // empty for rows
  fields: Field[];
  target: Field;
  targetRange: number[];
  classNames: string[];
  quantiles: number[];
  holdsDigits: boolean;
  subject: "" | "digits" | "characters";
  /** The pictures are dark on light, while the pad is light on dark. */
  isNegated: boolean;
  data: string; // the name of known data
  sampleTargets: number[]; // of each sample: its class, or its number
  samples: string; // bytes of images, or floats of rows, in base 64
}

interface Model {
  encode(input: Float32Array): { t: Float32Array; s: Float32Array; y: Float32Array };
  draw(s: Float32Array, y: Float32Array): Float32Array;
}

declare var disenib: { models: Model[]; samples: Float32Array[] };
