#!/usr/bin/env node
import { join } from 'node:path';
import { serve } from './commands/serve.js';
import { readConfig } from './config.js';
import { OperatorError } from './refusal.js';

try {
  await serve(readConfig(process.env), join(import.meta.dirname, '../site'));
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exitCode = 1;
}
