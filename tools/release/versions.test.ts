import { expect, test } from 'vitest';
import { withCurrentNeeds, withDate } from './versions.ts';

test("a released package asks for the minor versions that it was tested with, and keeps others' ranges", () => {
  const versions = { core: '0.2.3', kit: '0.1.4', game: '1.0.0', beta: '0.3.0-rc.1' };
  const workspace = Object.entries(versions).map(([name, version]) => ({ name, version }));
  const peerDependencies = { core: '>=0.1.0', kit: '>=0.1.2', beta: '>=0.2.0', preact: '>=10' };
  const json = { name: 'plugin', version: '0.2.0', dependencies: { game: '>=0.9.0' }, peerDependencies };
  expect(withCurrentNeeds(json, workspace)).toEqual({
    ...json,
    dependencies: { game: '>=1.0.0' },
    peerDependencies: { ...peerDependencies, core: '>=0.2.0' },
  });
});

test('a new version is dated in its changelog, and older ones keep their dates', () => {
  const changelog = '# core\n\n## 0.2.1\n\n- Mended.\n\n## 0.2.0 (2026-01-02)\n';
  expect(withDate(changelog, '0.2.1', new Date('2026-03-04T23:00:00Z'))).toBe(
    '# core\n\n## 0.2.1 (2026-03-04)\n\n- Mended.\n\n## 0.2.0 (2026-01-02)\n',
  );
});
