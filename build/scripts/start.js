import { build, ensureSystemPackages } from './steps.js';

ensureSystemPackages();
build();
// npm runs scripts in the project's folder; relative paths mean the folder the user typed them in.
process.chdir(process.env.INIT_CWD ?? '.');
await import('./launch.js');
