import { t } from '@fourship/kit/sim';
import { ChoiceEmblem, type Choice, type Offered, type RunOption } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface Props extends Offered<RunOption> {
  readonly choose: (choice: Choice) => void;
}

function Note({ choice: { label, description, locked }, named }: { choice: Choice; named?: boolean }): VNode {
  return (
    <span class={locked === undefined ? 'option-note' : 'option-note locked'}>
      {named && <b>{t(label)} </b>}
      {locked === undefined ? description && t(description) : t('To unlock: {reason}', { reason: locked })}
    </span>
  );
}

/** One of the crew's options. A locked choice can be pointed at, and then says what opens it. */
export function OptionRow({ option: { id, label, look }, choices, chosen, choose }: Props): VNode {
  const [pointedAt, pointAt] = useState<Choice['value']>();
  const described = choices.find(({ value }) => value === pointedAt) ?? chosen;
  // A ladder with one open rung has nothing to say of it but how to climb.
  const isShut = look === 'ladder' && described === choices[0] && choices[1].locked !== undefined;

  return (
    <section class="option" data-look={look} data-testid={`option-${id}`} aria-label={t(label)}>
      <h2>{t(label)}</h2>
      <div class="option-choices" onPointerLeave={({ pointerType }) => pointerType === 'mouse' && pointAt(undefined)}>
        {choices.map((choice, index) => (
          <button
            key={choice.value}
            aria-label={
              look === 'ladder' ? t('{label} {value}', { label: t(label), value: choice.value }) : t(choice.label)
            }
            aria-description={choice.locked ?? (choice.description && t(choice.description))}
            aria-pressed={choice === chosen}
            aria-disabled={choice.locked !== undefined}
            data-reached={(look === 'ladder' && index <= choices.indexOf(chosen)) || undefined}
            style={{ '--tone': choice.emblem?.colour, '--height': index / (choices.length - 1) }}
            onFocus={() => pointAt(choice.value)}
            onBlur={() => pointAt(undefined)}
            onPointerEnter={() => pointAt(choice.value)}
            onClick={() => (choice.locked === undefined ? choose(choice) : pointAt(choice.value))}
          >
            {look !== 'ladder' && <ChoiceEmblem choice={choice} />}
            <b>{look === 'ladder' ? choice.value : t(choice.label)}</b>
            {look === 'cards' && <Note choice={choice} />}
          </button>
        ))}
      </div>
      <p>{isShut ? <Note choice={choices[1]} /> : <Note choice={described} named={look === 'ladder'} />}</p>
    </section>
  );
}
