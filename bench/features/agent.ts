/** The tools of `duplens mcp`, through the SDK's client. */
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { percentile } from '../measure';
import { DUPLENS } from '../programs';
import { printTime, type Setting } from './setting';

const CALLS = 11;
/** What an answer says while a large folder's model is still being fitted. */
const STILL_READING = 'still being read';

async function answerOf(client: Client, name: string, input: Record<string, unknown>): Promise<string> {
  const { content, isError } = await client.callTool({ name, arguments: input });
  const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  if (isError) throw new Error(`${name} failed: ${text}`);
  return text;
}

/** The page is edited before each call, as it would be by an agent at work. */
async function timeCalls(
  client: Client,
  { page }: Setting,
  name: string,
  input: Record<string, unknown>,
): Promise<void> {
  const times: number[] = [];
  for (let call = 0; call < CALLS; call++) {
    appendFileSync(page, 'x');
    const started = performance.now();
    await answerOf(client, name, input);
    times.push(performance.now() - started);
  }
  printTime(
    `Agent: ${name}`,
    percentile(times, 0.5),
    `the slowest of ${CALLS} took ${Math.max(...times).toFixed(0)} ms`,
  );
}

export async function timeAgent(setting: Setting): Promise<void> {
  const { folder, page, paragraph, query } = setting;
  const original = readFileSync(page);
  const [command, ...args] = DUPLENS;
  const client = new Client({ name: 'bench', version: '1.0.0' });
  const started = performance.now();
  await client.connect(new StdioClientTransport({ command, args: [...args, 'mcp', folder] }));
  try {
    const draft = { text: paragraph.earlierText };
    let answer = STILL_READING;
    while (answer.includes(STILL_READING)) answer = await answerOf(client, 'check_text', draft);
    const pair = { a: paragraph.text, b: paragraph.earlierText };
    await answerOf(client, 'compare', pair);
    printTime('Agent: loading', performance.now() - started);
    await timeCalls(client, setting, 'check_text', draft);
    await timeCalls(client, setting, 'search', { query });
    await timeCalls(client, setting, 'check_changes', {});
    await timeCalls(client, setting, 'list_findings', {});
    await timeCalls(client, setting, 'compare', pair);
  } finally {
    await client.close();
    writeFileSync(page, original);
  }
}
