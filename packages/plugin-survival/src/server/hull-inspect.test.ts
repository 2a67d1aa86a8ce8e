import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { inspectHull } from './hull-inspect.ts';

const path = (name: string) => fileURLToPath(new URL(`../view/models/${name}`, import.meta.url));

test('a model is described line by line', async () => {
  expect((await inspectHull(path('manta.glb'))).text.split('\n')).toEqual([
    'meshes      1',
    'triangles   68',
    'materials   1',
    'textures    0',
    'joints      6',
    'animations  1',
    '  "Idle", 1.6 s, played in the game',
  ]);
});

test.each([
  ['absent.glb', 'There is no file'],
  ['', 'is not a file'],
  ['choice.ts', 'is not a .glb file'],
])('the path %j is refused with the cause', async (name, cause) => {
  await expect(inspectHull(path(name))).rejects.toMatchObject({
    name: 'FourshipError',
    message: expect.stringContaining(cause),
  });
});
