/** The messages between the model process and its parent. */
import type { ModelService, ModelSetup } from './service';

export type Method = keyof ModelService;
export type Argument<Name extends Method> = Parameters<ModelService[Name]>[0];
export type Result<Name extends Method> = Awaited<ReturnType<ModelService[Name]>>;

export type ToModel = { setup: ModelSetup } | { id: number; method: Method; argument: unknown } | { cancel: number };

export type FromModel =
  | { warning: string }
  | { id: number; progress: number }
  | { id: number; result: unknown }
  | { id: number; error: string };
