#!/usr/bin/env node
import { join } from 'node:path';
import packageJson from '../package.json' with { type: 'json' };
import { EVERY_INTERFACE } from './commands/addresses.js';
import { type Command, COMMANDS } from './commands/commands.js';
import { serve } from './commands/serve.js';
import { readConfig, VARIABLES } from './config.js';
import { OperatorError } from './refusal.js';
import { isOutage } from './store/failures.js';

const commands = new Map<string, Command>([
  [
    'serve',
    {
      summary: 'Serve the arcade. This is the default.',
      run: (config) => serve(config, join(import.meta.dirname, '../site')),
    },
  ],
  ...Object.entries(COMMANDS),
]);

const usage = (name: string, { argument }: Command): string => (argument ? `${name} <${argument}>` : name);

const help = (): string => `Usage: pairs-arcade [command]

${[...commands].map(([name, command]) => `  ${usage(name, command).padEnd(29)}${command.summary}`).join('\n')}
  ${'--lan'.padEnd(29)}With serve or invite: for other devices on the local network.
  --help, --version

Settings are environment variables, explained in docs/running.md:
  ${VARIABLES.join(' ')}`;

async function main(given: string[]): Promise<void> {
  const isLan = given.at(-1) === '--lan' && ['--lan', 'serve', 'invite'].includes(given[0] ?? '');
  const words = isLan ? given.slice(0, -1) : given;
  const twoWords = words.slice(0, 2).join(' ');
  const [name = 'serve', ...rest] = commands.has(twoWords) ? [twoWords, ...words.slice(2)] : words;
  // No option parser: a nickname may begin with a hyphen. After "--", even "--help" is one.
  if (['--help', '-h', 'help'].includes(name) || rest[0] === '--help') return console.log(help());
  if (['--version', '-v'].includes(name)) return console.log(packageJson.version);
  const command = commands.get(name);
  const values = rest[0] === '--' ? rest.slice(1) : rest;
  if (name === 'moderator') throw new OperatorError('Usage: pairs-arcade moderator add|remove <nickname>');
  if (!command) throw new OperatorError(`"${name}" is not a command. See pairs-arcade --help.`);
  if (values.length !== (command.argument ? 1 : 0))
    throw new OperatorError(`Usage: pairs-arcade ${usage(name, command)}`);
  await command.run(readConfig({ ...process.env, ...(isLan && { HOST: EVERY_INTERFACE }) }), values[0] ?? '');
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  const isExpected = error instanceof OperatorError || isOutage(error) || 'syscall' in (error as Error);
  console.error(isExpected ? (error as Error).message : error);
  process.exitCode = 1;
}
// A game's module may have left a timer running, which would keep the process alive for ever.
setInterval(() => process.stdout.writableLength || process.exit(), 200).unref();
