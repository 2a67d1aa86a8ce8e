import { t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import type { GoalRow } from '../../contract/index.ts';
import { careerOf } from '../../shared/career.ts';
import { nearestGoals, progressOf } from '../../shared/progress.ts';
import { describeGoal, describeRewards } from '../../shared/words.ts';
import { Progress, RewardPicture, type PageProps } from './parts.tsx';
import { Sections } from './sections.tsx';

const NEAREST = 8;

/** It is a button so that a pad can scroll to it, and it says what its reward is. */
function GoalCard({ page, goal }: { readonly page: PageProps; readonly goal: GoalRow }): JSX.Element {
  const { host, content, profile, say } = page;
  const isReached = careerOf(profile).reached.includes(goal.id);
  const reward = content.things.get(goal.unlocks?.at(0) ?? '')?.row;
  const about = reward?.description
    ? t('{name}: {description}', { name: t(reward.name), description: t(reward.description) })
    : describeGoal(goal);
  return (
    <button class="career-card" data-testid={`goal-${goal.id}`} data-reached={isReached} onClick={() => say(about)}>
      <RewardPicture host={host} content={content} goal={goal} />
      <span class="career-words">
        <b>{t(goal.name)}</b> <span>{describeGoal(goal)}</span>{' '}
        <span class="career-reward">{describeRewards(content, goal).join(' · ')}</span>{' '}
        {isReached ? (
          <span class="career-done">{t('Reached')}</span>
        ) : (
          <Progress goal={goal} value={progressOf(profile, goal)} />
        )}
      </span>
    </button>
  );
}

/** The nearest goals, then every goal under its heading. */
export function GoalsPage(page: PageProps): JSX.Element {
  const { content, profile } = page;
  const cards = (goals: readonly GoalRow[]): JSX.Element => (
    <div class="career-cards">
      {goals.map((goal) => (
        <GoalCard key={goal.id} page={page} goal={goal} />
      ))}
    </div>
  );
  const nearest = nearestGoals(content, profile, 1).slice(0, NEAREST);
  const groups = [...new Set(content.goals.map(({ group }) => group))].map((name) => {
    const goals = content.goals.filter(({ group }) => group === name);
    const reached = goals.filter(({ id }) => careerOf(profile).reached.includes(id));
    return { name: t(name), count: `${reached.length}/${goals.length}`, show: () => cards(goals) };
  });
  const first = nearest.length > 0 ? [{ name: t('Nearest'), show: () => cards(nearest) }] : [];
  return <Sections label={t('Kinds of goal')} sections={[...first, ...groups]} />;
}
