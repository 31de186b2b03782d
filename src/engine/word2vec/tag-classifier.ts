/** A network with one hidden layer of rectified units, trained by stochastic gradient descent. */
import { Random } from '../math/random';
import type { Dense } from '../math/vectors';
import { KernelMemory, paddedSize, VALUE_BYTES } from './kernel';

const HIDDEN_UNITS = 96;
/** An example that is this sure of its right class has nothing to teach, which spares most of the work. */
const SURE_ENOUGH = 0.995;

/** Each output is the dot product of a row with the input, whose last value is 1 and so gives the bias. */
class Layer {
  readonly input: Dense;
  readonly output: Dense;
  /** By output, how far it should move. */
  readonly steps: Dense;
  readonly weights: Dense;
  readonly #memory: KernelMemory;

  constructor(memory: KernelMemory, inputSize: number, outputSize: number, random: Random) {
    this.#memory = memory;
    this.input = memory.floats(paddedSize(inputSize + 1));
    this.input[inputSize] = 1;
    this.output = memory.floats(outputSize);
    this.steps = memory.floats(outputSize);
    this.weights = memory.floats(outputSize * this.input.length);
    // The uniform start of Glorot and Bengio (2010).
    const limit = Math.sqrt(6 / (inputSize + outputSize));
    for (let i = 0; i < this.weights.length; i++) this.weights[i] = (2 * random.next() - 1) * limit;
  }

  run(): Dense {
    const { input, weights, output } = this;
    const rowBytes = input.length * VALUE_BYTES;
    this.#memory.kernel.dotRows(input.byteOffset, weights.byteOffset, output.length, rowBytes, output.byteOffset);
    return output;
  }

  learn(): void {
    const { input, weights, steps } = this;
    const rowBytes = input.length * VALUE_BYTES;
    this.#memory.kernel.addToRows(input.byteOffset, weights.byteOffset, steps.length, rowBytes, steps.byteOffset);
  }
}

/** In place. */
function softmax(scores: Dense): Dense {
  let highest = -Infinity;
  for (let i = 0; i < scores.length; i++) highest = Math.max(highest, scores[i]);
  let total = 0;
  for (let i = 0; i < scores.length; i++) {
    scores[i] = Math.exp(scores[i] - highest);
    total += scores[i];
  }
  for (let i = 0; i < scores.length; i++) scores[i] /= total;
  return scores;
}

export class TagClassifier {
  readonly #hidden: Layer;
  readonly #last: Layer;

  constructor(kernel: WebAssembly.Module, featureCount: number, classCount: number) {
    const memory = new KernelMemory(kernel);
    const random = new Random();
    this.#hidden = new Layer(memory, featureCount, HIDDEN_UNITS, random);
    this.#last = new Layer(memory, HIDDEN_UNITS, classCount, random);
  }

  /** The caller writes an example's features at the start of this. */
  get features(): Dense {
    return this.#hidden.input;
  }

  /** The chance of each class. The next call overwrites them. */
  classify(): Dense {
    const sums = this.#hidden.run();
    const activations = this.#last.input;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) activations[unit] = Math.max(sums[unit], 0);
    return softmax(this.#last.run());
  }

  /** One step down the gradient of the cross-entropy. */
  learn(rightClass: number, rate: number): void {
    const chances = this.classify();
    if (chances[rightClass] > SURE_ENOUGH) return;
    const { steps, weights, input: activations } = this.#last;
    for (let i = 0; i < steps.length; i++) steps[i] = (Number(i === rightClass) - chances[i]) * rate;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      let step = 0;
      for (let i = 0; i < steps.length; i++) step += steps[i] * weights[i * activations.length + unit];
      this.#hidden.steps[unit] = activations[unit] > 0 ? step : 0;
    }
    this.#last.learn();
    this.#hidden.learn();
  }
}
