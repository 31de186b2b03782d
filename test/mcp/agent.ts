/** The SDK's own client, on the built server. */
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { cacheFolder, CLI } from '../support/on-disk';

export async function agentIn(folder: string, ...flags: string[]) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  const env = { DUPLENS_CACHE: cacheFolder() };
  const args = [CLI, 'mcp', folder, ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: 'ignore' }));
  onTestFinished(() => client.close());

  async function call(name: string, input: Record<string, unknown>, isErrorExpected: boolean): Promise<string> {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('');
    if (isError !== isErrorExpected) throw new Error(`${name} ${isError ? 'failed' : 'did not fail'}: ${text}`);
    return text;
  }
  return {
    client,
    ask: (name: string, input = {}) => call(name, input, false),
    errorOf: (name: string, input = {}) => call(name, input, true),
  };
}
