import { storage, type ScreenProps } from '@fourship/core/view';
import { msg, t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { DIFFICULTIES, type Difficulty } from '../../contract/index.ts';
import './choices.css';
import { Icon } from './icon.tsx';
import { DIFFICULTY_KEY } from './launch.ts';

const TIERS: Readonly<Record<Difficulty, { name: string; text: string; mascot: string }>> = {
  easy: { name: msg('Easy'), text: msg('Room to learn the weapons, and to make mistakes.'), mascot: 'mote' },
  normal: { name: msg('Normal'), text: msg('A fair fight. A good build and steady flying win it.'), mascot: 'ram' },
  hard: { name: msg('Hard'), text: msg('A tougher horde that hits harder.'), mascot: 'widow' },
};

/** Chooses the difficulty of later runs. It is opened with the one in force. */
export default function DifficultyMenu({ host, params: current, close }: ScreenProps<Difficulty>): JSX.Element {
  const choose = (difficulty: Difficulty): void => void host.get(storage).write(DIFFICULTY_KEY, difficulty).then(close);
  return (
    <div class="panel wide">
      <h1>{t('Difficulty')}</h1>
      <p class="muted">{t('For Mission, Endless and Swarm on this screen.')}</p>
      <div class="survival-tiers">
        <div class="grid">
          {DIFFICULTIES.map((difficulty) => (
            <button
              key={difficulty}
              class="card survival-tier"
              aria-pressed={difficulty === current}
              data-autofocus={difficulty === current || undefined}
              onClick={() => choose(difficulty)}
            >
              <Icon host={host} row={{ id: TIERS[difficulty].mascot }} />
              <b>{t(TIERS[difficulty].name)}</b> <span>{t(TIERS[difficulty].text)}</span>
            </button>
          ))}
        </div>
      </div>
      <div class="row">
        <button onClick={close}>{t('Back')}</button>
      </div>
    </div>
  );
}
