import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLinkId } from '../shared/address.ts';
import { linkDocument } from '../shared/link.ts';
import { MAX_UPLOAD_BYTES } from '../shared/upload.ts';
import shareServer from './index.ts';
import { ADA, BO, passDays, REPLAY, serveLinks, testLinks, uploadOf } from './suite.fixture.ts';

testLinks(async () => ({}));

test('a link’s page tells chat apps its title and picture, as text, until it is withdrawn', async () => {
  const server = await serveLinks({ publicUrl: 'https://play.example.test/fourship/' });
  const { id, url } = await server.share(uploadOf({ title: '"><script>$& Ada' }));
  expect(url).toBe(`https://play.example.test/fourship/?run=${id}`);
  const head = async () => (await (await server.request(`/?run=${id}`)).text()).split('</head>')[0];
  expect(await head()).toContain('<meta property="og:title" content="&quot;&gt;&lt;script&gt;$&amp; Ada">');
  expect(await head()).toContain(`"og:image" content="https://play.example.test/fourship/api/links/${id}/picture.jpg"`);
  const { headers } = await server.request(`/api/links/${id}/picture.jpg`);
  expect([headers.get('Content-Type'), headers.get('Cross-Origin-Resource-Policy')]).toEqual([
    'image/jpeg',
    'cross-origin',
  ]);
  await server.withdraw(id, ADA);
  expect(await head()).toBe('<head><meta name="fourship-server" content="./"><meta charset="utf-8">');
});

test('what is no link is refused by its cause, and nothing is stored', async () => {
  const server = await serveLinks();
  const cases: [Uint8Array<ArrayBuffer>, string, string?][] = [
    [uploadOf({}, { replay: Buffer.from('PK a zip file') }), 'This replay is not a replay.'],
    [uploadOf({}, { replay: REPLAY.subarray(0, 40) }), 'This replay is cut short before its first frame.'],
    [uploadOf({}, { picture: Buffer.from('<svg/>') }), 'A link’s picture must be a JPEG.'],
    [uploadOf({ title: 'x'.repeat(201) }), 'title'],
    [uploadOf().slice(0, -1), 'The link is damaged: it ends too soon.'],
    [new Uint8Array(MAX_UPLOAD_BYTES + 1), 'over the limit of 2.7 MB'],
    [uploadOf(), 'This needs a secret', 'none'],
  ];
  for (const [body, cause, owner] of cases) expect((await server.share(body, owner)).detail).toContain(cause);
  expect(await server.storedFiles()).toBe(0);
  expect(() => uploadOf({}, { replay: new Uint8Array(3 * 1024 * 1024) })).toThrow(
    'it takes 3 MB, and the limit is 2 MB',
  );
});

test('one moment shared twice is one link, and a browser has only so many', async () => {
  const server = await serveLinks({}, { perOwner: 2 });
  const [first, again, other] = [await server.share(), await server.share(), await server.share(uploadOf({ time: 1 }))];
  expect([again.id === first.id, other.id === first.id]).toEqual([true, false]);
  expect(await server.share(uploadOf({ time: 2 }))).toMatchObject({ code: 'too-many-links' });
  expect((await server.share(uploadOf(), BO)).id).not.toBe(first.id);
});

test('an address may make ten links a minute, and send only so much in a day', async () => {
  passDays(0);
  const server = await serveLinks({}, { dailyBytesPerAddress: 2.5 * Math.max(REPLAY.length, 16 * 1024) });
  const codes = [];
  for (let time = 0; time < 11; time++) codes.push((await server.share(uploadOf({ time }))).code);
  expect(codes).toEqual([undefined, undefined, ...Array(8).fill('links-spent'), 'too-many-requests']);
  passDays(1);
  expect((await server.post(uploadOf())).status).toBe(201);
});

test('an operator can list and delete anybody’s link, and nobody else can', async () => {
  const server = await serveLinks();
  const { id } = await server.share();
  const unsigned = [await server.request('/api/links'), await server.request(`/api/links/${id}`, { method: 'DELETE' })];
  expect(unsigned.map(({ status }) => status)).toEqual([401, 401]);
  expect(await (await server.signed('/api/links')).json()).toEqual([
    { id, title: 'Ada in Mission', madeAt: expect.any(Number) },
  ]);
  await server.signed(`/api/links/${id}`, { method: 'DELETE' });
  expect(await server.statusOf(id)).toBe(404);
});

test('a server without replays keeps no links, and says so', async () => {
  expect(await (await serveLinks({ server: [shareServer] })).share()).toMatchObject({ code: 'no-links' });
});

test('an id is read as people paste it', () => {
  const pasted = ['abcdefgh23', ' ABCDEFGH23 ', 'abcdefgh23).', 'abcdefgh2', 'abcdefgh234', '../healthz'];
  expect(pasted.map(readLinkId)).toEqual([...Array(3).fill('abcdefgh23'), ...Array(3).fill(undefined)]);
});

test('the sample of a link opens', () => {
  const sample = JSON.parse(readFileSync(new URL('../../samples/link-v1.json', import.meta.url), 'utf8'));
  expect(linkDocument.write(linkDocument.read(sample, 'The sample'))).toEqual(sample);
});
