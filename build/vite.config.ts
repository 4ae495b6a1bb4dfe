import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { licences } from './licences';

const project = resolve(import.meta.dirname, '..');
const alias = { '@shared': resolve(project, 'shared') };
const notices = licences(project);

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [notices],
    build: { lib: { entry: resolve(project, 'electron/main.ts') } },
  },
  preload: {
    resolve: { alias },
    plugins: [notices],
    build: {
      // A sandboxed preload can load neither modules nor ESM.
      externalizeDeps: false,
      lib: { entry: resolve(project, 'electron/preload.ts'), formats: ['cjs'] },
    },
  },
  renderer: {
    root: resolve(project, 'renderer'),
    resolve: { alias },
    plugins: [vue({ features: { optionsAPI: false } }), notices],
    build: {
      outDir: resolve(project, 'out/renderer'),
      minify: true,
      // Inlined files would need data: in the content security policy.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: resolve(project, 'renderer/index.html') },
    },
  },
});
