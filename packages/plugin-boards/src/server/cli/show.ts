import { terminal } from '@fourship/core/server';
import { clockTime, type Host } from '@fourship/core/sim';
import { connect, type RemoteFlags } from '@fourship/kit/server';
import { pageSchema, type Row } from '../../shared/answers.ts';
import { boardPath } from '../../shared/board-path.ts';

/** The flags of `boards show`. */
export interface ShowFlags extends RemoteFlags {
  readonly pilots: number;
  readonly top: number;
}

function describe({ rank, score, time, won, name, bots, room }: Row): string {
  const marks = [bots && ' (bots)', room && ' (room)'].filter(Boolean).join('');
  const figures = [
    `${rank}`.padStart(3),
    `${score}`.padStart(7),
    `${won ? 'won ' : 'lost'} ${clockTime(time).padStart(5)}`,
  ];
  return [...figures, (name ?? '(hidden)').replace(/\p{Cc}/gu, '') + marks].join('  ');
}

/** `fourship boards show`. */
export async function show(host: Host, name: string, flags: ShowFlags): Promise<void> {
  const route = `api/${boardPath(name)}/rows?pilots=${flags.pilots}&top=${flags.top}`;
  const { board, total, top } = await connect(flags)(route, pageSchema);
  const heading = `${board.id}, crews of ${flags.pilots}: ${total} ${total === 1 ? 'row' : 'rows'}`;
  const rows = top.map(({ yours, ...row }) => row);
  host.get(terminal).result(flags.json, rows, [heading, ...top.map(describe)].join('\n'));
}
