/** Which files of a repository or a folder make up a sentence model. Paths have `/` on every system. */

/** Where a graph is written that is built from weights. */
export const BUILT_GRAPH = 'onnx/model_quantized.onnx';
export const WEIGHTS_FILE = 'model.safetensors';

/** Best first. Those of 8 bits are a quarter of the size, and each runs on any processor, whatever its name says. */
const GRAPHS = [
  BUILT_GRAPH,
  'onnx/model_qint8_avx512_vnni.onnx',
  'onnx/model_qint8_arm64.onnx',
  'onnx/model_int8.onnx',
  'onnx/model_quint8_avx2.onnx',
  'model_quantized.onnx',
  'onnx/model.onnx',
  'model.onnx',
];

const REQUIRED_SETTINGS = ['config.json', 'tokenizer.json'];
const OPTIONAL_SETTINGS = [
  'tokenizer_config.json',
  'modules.json',
  'sentence_bert_config.json',
  'config_sentence_transformers.json',
];
/** The steps after the encoder, in folders such as `1_Pooling`. */
const MODULE_FILE = /^\d+_\w+\/(?:config\.json|model\.safetensors)$/;

export interface ModelLayout {
  /** The tokenizer, and all else but the encoder. */
  settings: string[];
  /** The encoder's ONNX file, if it has one. */
  graph: string | undefined;
  /** The encoder: its graph with any data beside it, or else its weights. It is empty if there is neither. */
  encoder: string[];
}

/** The file in which a graph may keep its weights. */
export function dataFileOf(graph: string): string {
  return `${graph}_data`;
}

/** Only names that are known here are chosen, so that no path from a listing can lead out of the model's folder. */
export function layoutOf(paths: readonly string[]): ModelLayout {
  const isThere = (path: string): boolean => paths.includes(path);
  const moduleFiles = paths.filter((path) => MODULE_FILE.test(path)).sort();
  const graph = GRAPHS.find(isThere);
  return {
    settings: [...REQUIRED_SETTINGS, ...OPTIONAL_SETTINGS, ...moduleFiles].filter(isThere),
    graph,
    encoder: (graph ? [graph, dataFileOf(graph)] : [WEIGHTS_FILE]).filter(isThere),
  };
}

/** What a model cannot do without, and this one lacks. */
export function missingFrom({ settings, encoder }: ModelLayout): string[] {
  const missing = REQUIRED_SETTINGS.filter((path) => !settings.includes(path));
  if (encoder.length === 0) missing.push(`onnx/model.onnx / ${WEIGHTS_FILE}`);
  return missing;
}
