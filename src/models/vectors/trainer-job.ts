import type { ThreadPlan, TrainingOptions } from '../../engine/word2vec/trained-model';

/** The row of a word that is too rare to get a vector. */
export const NO_ROW = -1;

/** What all the threads of a training work on. */
export interface SharedWork {
  options: TrainingOptions;
  spoolDescriptor: number;
  /** How many ids of the spool a thread takes at a time. */
  chunkSize: number;
  chunkCount: number;
  /** By word id: its row in the model. */
  rows: Int32Array;
  /** By word id: the chance that an occurrence of it is trained on. */
  keepChances: Float32Array;
  /** One number in shared memory: how many chunks the threads have taken, over all epochs. */
  chunksTaken: Int32Array;
}

/** What one thread is given. */
export interface TrainerJob extends SharedWork {
  thread: number;
  plan: ThreadPlan;
}
