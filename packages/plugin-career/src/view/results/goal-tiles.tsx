import { formatList, msg, t } from '@fourship/kit/sim';
import type { ResultsPanelProps } from '@fourship/kit/view';
import { lastPayout, save } from '@fourship/plugin-hangar/contract';
import type { JSX } from 'preact';
import { readBooked } from '../../shared/keep-career.ts';
import { nearestGoals, progressOf } from '../../shared/progress.ts';
import { describeGoal, describeRewards } from '../../shared/words.ts';
import { careerContent, hasCareer } from '../career-content.ts';
import { Progress, RewardPicture } from '../screens/parts.tsx';
import './goal-tiles.css';

const NEAREST = 3;
/** With more than this, the tile takes a whole row. */
const MOST_IN_FULL = 3;

const RECORD_NAMES: Readonly<Partial<Record<string, string>>> = {
  score: msg('score'),
  seconds: msg('time'),
  kills: msg('kills'),
  level: msg('level'),
};

function Goals({ host, run }: ResultsPanelProps): JSX.Element | null {
  const paid = host.get(lastPayout).value;
  if (paid?.run !== run || paid.booked.career === undefined) return null;
  const [content, profile] = [host.get(careerContent).value, host.get(save).current.value];
  const booked = readBooked(paid.booked.career);
  const reached = content.goals.filter(({ id }) => booked.reached.includes(id));
  const records = booked.records
    .flatMap((key) => RECORD_NAMES[key.split('/').at(-1) ?? ''] ?? [])
    .map((name) => t(name));
  const nearest = nearestGoals(content, profile, run.pilots.present.length).slice(0, NEAREST);
  const news = [
    booked.heat > 0 &&
      content.things.has(`heat:${booked.heat}`) &&
      t('Heat {heat} is open in this sector.', { heat: booked.heat }),
    records.length > 0 && t('A new best: {records}.', { records: formatList(records) }),
  ].filter((line) => line !== false);
  return (
    <>
      {reached.length + news.length > 0 && (
        <section
          class="card goal-tile goal-tile-reached"
          data-testid="goals-done"
          data-many={reached.length > MOST_IN_FULL}
        >
          <h2>{t('Reached')}</h2>
          {news.map((line) => (
            <p key={line}>{line}</p>
          ))}
          <ul>
            {reached.map((goal) => (
              <li key={goal.id}>
                <RewardPicture host={host} content={content} goal={goal} />
                <span>
                  <b>{t(goal.name)}</b>{' '}
                  <span class="goal-tile-reward">{describeRewards(content, goal).join(' · ')}</span>
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      {nearest.length > 0 && (
        <section class="card goal-tile" data-testid="goals-nearest">
          <h2>{t('Nearest goals')}</h2>
          <ul>
            {nearest.map((goal) => (
              <li key={goal.id}>
                <RewardPicture host={host} content={content} goal={goal} />
                <span>
                  <span>{describeGoal(goal)}</span> <Progress goal={goal} value={progressOf(profile, goal)} />
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

/** What a run has reached, and the three goals that are nearest now. */
export default function GoalTiles(props: ResultsPanelProps): JSX.Element | null {
  return hasCareer(props.host) ? <Goals {...props} /> : null;
}
