/** Writes ONNX files. */
import protobuf from 'protobufjs';

/** The part of the standard's onnx.proto that is needed here. */
const SCHEMA = `
  syntax = "proto2";
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated OperatorSet operatorSets = 8; }
  message OperatorSet { optional string domain = 1; optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Tensor constants = 5;
    repeated Value inputs = 11; repeated Value outputs = 12;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4;
    repeated Attribute attributes = 5; optional string domain = 7;
  }
  message Attribute {
    optional string name = 1; optional float real = 2; optional int64 whole = 3; optional int32 type = 20;
  }
  message Tensor {
    repeated int64 shape = 1; optional int32 type = 2; optional string name = 8; optional bytes bytes = 9;
    repeated Entry externalData = 13; optional int32 location = 14;
  }
  message Entry { optional string key = 1; optional string value = 2; }
  message Value { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 type = 1; optional Shape shape = 2; }
  message Shape { repeated Dimension dimensions = 1; }
  message Dimension { optional string name = 2; }
`;

const IR_VERSION = 8;
/** The domain of ONNX Runtime's own operators, each of which does the work of many standard ones. */
const FUSED_DOMAIN = 'com.microsoft';
const OPERATOR_SETS = [
  { domain: '', version: 17 },
  { domain: FUSED_DOMAIN, version: 1 },
];
const ELEMENT_TYPES = { float32: 1, uint8: 2, int8: 3, int64: 7 };
const ATTRIBUTE_TYPES = { real: 1, whole: 2 };
const EXTERNAL_LOCATION = 1;

export type ElementType = keyof typeof ELEMENT_TYPES;
export type Attributes = Record<string, { real: number } | { whole: number }>;

/** A stretch of a file that lies beside the graph. */
export interface ExternalData {
  location: string;
  offset: number;
  length: number;
}

function valueOf(name: string, type: ElementType, dimensionNames: string[]): object {
  const dimensions = dimensionNames.map((dimension) => ({ name: dimension }));
  return { name, type: { tensor: { type: ELEMENT_TYPES[type], shape: { dimensions } } } };
}

/** A graph from `input_ids` to `last_hidden_state`. Its methods return the name of the value that they add. */
export class OnnxGraph {
  readonly tokenIds = 'input_ids';
  readonly #nodes: object[] = [];
  readonly #constants: object[] = [];

  constant(type: ElementType, shape: number[], data: ArrayBufferView | ExternalData): string {
    const name = `constant${this.#constants.length}`;
    const content = ArrayBuffer.isView(data)
      ? { bytes: new Uint8Array(data.buffer, data.byteOffset, data.byteLength) }
      : {
          location: EXTERNAL_LOCATION,
          externalData: Object.entries(data).map(([key, value]) => ({ key, value: String(value) })),
        };
    this.#constants.push({ name, shape, type: ELEMENT_TYPES[type], ...content });
    return name;
  }

  /** An operator of the standard. An optional input that is left out is ''. */
  apply(operator: string, inputs: string[], attributes: Attributes = {}): string {
    return this.#addNode('', operator, inputs, attributes);
  }

  applyFused(operator: string, inputs: string[], attributes: Attributes = {}): string {
    return this.#addNode(FUSED_DOMAIN, operator, inputs, attributes);
  }

  /** The bytes of the file. `states` is the value that holds a vector for each token. */
  encode(states: string): Uint8Array {
    const output = 'last_hidden_state';
    const graph = {
      name: 'encoder',
      nodes: [...this.#nodes, { operator: 'Identity', inputs: [states], outputs: [output] }],
      constants: this.#constants,
      inputs: [valueOf(this.tokenIds, 'int64', ['sentences', 'tokens'])],
      outputs: [valueOf(output, 'float32', ['sentences', 'tokens', 'width'])],
    };
    const modelType = protobuf.parse(SCHEMA).root.lookupType('Model');
    return modelType.encode({ irVersion: IR_VERSION, operatorSets: OPERATOR_SETS, graph }).finish();
  }

  #addNode(domain: string, operator: string, inputs: string[], attributesByName: Attributes): string {
    const output = `${operator}${this.#nodes.length}`;
    const attributes = Object.entries(attributesByName).map(([name, value]) => ({
      name,
      type: 'real' in value ? ATTRIBUTE_TYPES.real : ATTRIBUTE_TYPES.whole,
      ...value,
    }));
    this.#nodes.push({ domain, operator, inputs, outputs: [output], attributes });
    return output;
  }
}
