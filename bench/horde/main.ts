// One measurement a process, so that none is coloured by what the compiler learned in another. `npm run bench`
// bundles this as the `fourship` command is bundled, and reads the JSON that it prints.
import { measureGame } from './measure-game.ts';
import { measureHeap } from './measure-heap.ts';
import { measurePeer, type Peer } from './measure-peer.ts';

const [subject, count, peersFolder] = process.argv.slice(2);

function measure(): unknown {
  if (subject.startsWith('sector:')) return measureGame(Number(count), subject.slice('sector:'.length));
  if (subject === 'game') return measureGame(Number(count));
  return subject === 'heap' ? measureHeap() : measurePeer(subject as Peer, Number(count), peersFolder);
}

console.log(JSON.stringify(await measure()));
