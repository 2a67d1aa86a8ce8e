import { expect, test } from 'vitest';
import { listReleases } from './whats-new.ts';

const CHANGELOG = `# @fourship/core

## 0.10.0

### Minor Changes

- 1a2b3c4: Ships bank
  into turns.

  Where: fly in circles.

- A second thing.

### Patch Changes

- Updated dependencies [1a2b3c4]
  - @fourship/other@0.2.0

## 0.10.0-next.1

- A trial.

## 0.9.0

- @fourship/other@0.1.1
- The first.
`;

test('changesets come first, without those of plugins that are not in the build', () => {
  const changesets = [
    `\uFEFF---\r\n"@fourship/core": minor\r\n'@fourship/off': patch\r\n---\r\n\r\nA new\r\nthing.\r\n\r\nMore.\r\nWhere: the title.\r\n`,
    `---\n'@fourship/off': minor\n---\n\nNot here.\n`,
    '---\n---\n',
    '# A readme',
  ];
  expect(listReleases(changesets, { '@fourship/core': '' })).toEqual([
    { news: [{ paragraphs: ['A new thing.', 'More.'], where: 'the title.', packages: ['@fourship/core'] }] },
  ]);
});

test('changelogs follow by version, with each change once and no dependency bumps', () => {
  const releases = listReleases([], { a: CHANGELOG, b: CHANGELOG });
  expect(releases.map(({ version, news }) => [version, news.length])).toEqual([
    ['0.10.0', 2],
    ['0.10.0-next.1', 1],
    ['0.9.0', 1],
  ]);
  expect(releases[0].news[0]).toEqual({
    paragraphs: ['Ships bank into turns.'],
    where: 'fly in circles.',
    packages: ['a', 'b'],
  });
});

test('dated releases come from the latest, and one version on two days is two releases', () => {
  const releases = listReleases([], {
    a: '## 0.3.0 (2026-02-01)\n\n- Third.\n\n## 0.2.0 (2026-01-01)\n\n- Second, due 2027-01-01.\n',
    b: '## 0.2.0 (2026-03-01)\n\n- Late.\n\n## 0.1.0\n\n- Undated, from 2025-01-01.\n',
  });
  expect(releases.map(({ version, date }) => [version, date])).toEqual([
    ['0.2.0', '2026-03-01'],
    ['0.3.0', '2026-02-01'],
    ['0.2.0', '2026-01-01'],
    ['0.1.0', undefined],
  ]);
});
