import fs from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const PROJECT = join(import.meta.dirname, '..', '..');

/** Types count too, which the usual tools leave out. */
function importsOf(file) {
  return ts.preProcessFile(fs.readFileSync(file, 'utf8')).importedFiles.flatMap(({ fileName }) => {
    const [path] = fileName.split('?');
    const target = path.startsWith('.') ? join(file, '..', path) : join(PROJECT, path.slice(1));
    return [`${target}.ts`, join(target, 'index.ts'), target].filter(
      (each) => /\.(ts|vue)$/.test(each) && fs.existsSync(each),
    );
  });
}

function circlesIn(files, next) {
  const [circles, seen] = [[], new Set()];
  function visit(file, trail) {
    if (trail.includes(file)) circles.push(trail.slice(trail.indexOf(file)));
    if (seen.has(file)) return;
    seen.add(file);
    for (const each of next(file)) visit(each, [...trail, file]);
  }
  for (const file of files) visit(file, []);
  return { circles, seen };
}

test('a circle is found', () => {
  const graph = { a: ['b'], b: ['c', 'd'], c: [], d: ['b'] };
  expect(circlesIn(['a'], (name) => graph[name]).circles).toEqual([['b', 'd']]);
});

test('no imports run in a circle', () => {
  const entries = ['electron/main.ts', 'electron/preload.ts', 'renderer/main.ts'];
  const { circles, seen } = circlesIn(
    entries.map((entry) => join(PROJECT, entry)),
    importsOf,
  );
  expect(circles).toEqual([]);
  expect(seen).toContain(join(PROJECT, 'renderer', 'felt', 'cards', 'PlayingCard.vue'));
});
