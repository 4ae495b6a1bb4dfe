import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const PROJECT = join(import.meta.dirname, '..', '..');
const PAGES = fs.globSync(['*.md', 'docs/**/*.md'], { cwd: PROJECT });

const anchorsOf = (path) =>
  [...fs.readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('the links and paths in %s lead somewhere', (page) => {
  const text = fs.readFileSync(join(PROJECT, page), 'utf8');
  const links = [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(PROJECT, page, '..', file) : join(PROJECT, page);
    return !fs.existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  const paths = [...text.matchAll(/`((?:electron|renderer|shared|tests|build)\/[\w./-]*)`/g)].filter(
    ([, path]) => !fs.existsSync(join(PROJECT, path)),
  );
  expect([...links, ...paths].map(([found]) => found)).toEqual([]);
});
