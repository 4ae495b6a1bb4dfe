#!/usr/bin/env node
import { spawn } from 'node:child_process';
import { project } from './run.js';
import { electronRuntime, sandboxFlags } from './runtime.js';
import { ensureSystemPackages } from './system-packages.js';

ensureSystemPackages();
// npm runs scripts in the project's folder; relative paths mean the folder the user typed them in.
const cwd = process.env.npm_lifecycle_event === 'start' ? process.env.INIT_CWD : undefined;
const app = spawn(electronRuntime().executable, [...sandboxFlags, project, ...process.argv.slice(2)], {
  cwd,
  stdio: 'inherit',
  // Some editors' terminals set this, and Electron would then open no window.
  env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
});
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => app.kill(signal));
app.on('exit', (code) => process.exit(code ?? 1));
