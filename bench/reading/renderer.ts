import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A stretch of prose that a reader sees. Code blocks, formulas and pictures are not prose. */
export interface ShownBlock {
  text: string;
  /** A heading is shown, but is not a paragraph that has to be read. */
  isHeading?: boolean;
}

/** One document as its own tool shows it, or why the tool could not. */
export type Rendering = { blocks: ShownBlock[] } | { error: string };

/** Each TypeScript file in `renderers/` exports one of these as `renderer`. */
export interface Renderer {
  /** File name endings, in lower case with the dot. */
  extensions: readonly string[];
  /** One result for each of a batch of files, in order. The paths are absolute. */
  render(files: string[], tree: string): Rendering[] | Promise<Rendering[]>;
}

const FOLDER = new URL('renderers/', import.meta.url);
const MOST_OUTPUT_BYTES = 500_000_000;

export function rendererNames(): string[] {
  const modules = readdirSync(FOLDER).filter((name) => name.endsWith('.ts'));
  return modules.map((name) => name.replace(/\.ts$/, ''));
}

export async function rendererNamed(name: string): Promise<Renderer> {
  const module = (await import(new URL(`${name}.ts`, FOLDER).href)) as { renderer: Renderer };
  return module.renderer;
}

/** What a program prints. Its complaints go to the terminal, and its failure throws. */
export function outputOf(program: string, programArguments: string[], input = ''): string {
  return execFileSync(program, programArguments, { input, encoding: 'utf8', maxBuffer: MOST_OUTPUT_BYTES });
}

/** Runs a script in `renderers/` that reads JSON and prints JSON. `PYTHON` names a Python that has its packages. */
export function askPython(script: string, question: unknown): unknown {
  const path = fileURLToPath(new URL(script, FOLDER));
  return JSON.parse(outputOf(process.env.PYTHON ?? 'python3', [path], JSON.stringify(question)));
}
