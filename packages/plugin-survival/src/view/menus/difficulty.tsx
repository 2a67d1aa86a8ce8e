import { storage, type ScreenProps } from '@fourship/core/view';
import type { JSX } from 'preact';
import { DIFFICULTIES, type Difficulty } from '../../contract/index.ts';
import './choices.css';
import { Icon } from './icon.tsx';
import { DIFFICULTY_KEY } from './launch.ts';

const TIERS: Readonly<Record<Difficulty, { name: string; text: string; mascot: string }>> = {
  easy: { name: 'Easy', text: 'Room to learn the weapons, and to make mistakes.', mascot: 'mote' },
  normal: { name: 'Normal', text: 'A fair fight. A good build and steady flying win it.', mascot: 'ram' },
  hard: { name: 'Hard', text: 'A tougher horde that hits harder.', mascot: 'widow' },
};

/** Chooses the difficulty of later runs. It is opened with the one in force. */
export default function DifficultyMenu({ host, params: current, close }: ScreenProps<Difficulty>): JSX.Element {
  const choose = (difficulty: Difficulty): void => void host.get(storage).write(DIFFICULTY_KEY, difficulty).then(close);
  return (
    <div class="panel wide">
      <h1>Difficulty</h1>
      <p class="muted">For Mission, Endless and Swarm on this screen.</p>
      <div class="grid">
        {DIFFICULTIES.map((difficulty) => (
          <button
            key={difficulty}
            class="card survival-tier"
            aria-pressed={difficulty === current}
            data-autofocus={difficulty === current || undefined}
            onClick={() => choose(difficulty)}
          >
            <Icon row={{ id: TIERS[difficulty].mascot }} />
            <b>{TIERS[difficulty].name}</b> {TIERS[difficulty].text}
          </button>
        ))}
      </div>
      <div class="row">
        <button onClick={close}>Back</button>
      </div>
    </div>
  );
}
