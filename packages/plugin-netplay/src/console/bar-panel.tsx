import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { MAX_BAR_MINUTES, type Bar } from '../protocol/orders.ts';
import type { Player } from './room-table.tsx';
import { showTime } from './show-time.ts';
import type { GiveOrder } from './use-rooms.ts';

const LENGTHS = [
  { label: '10 minutes', minutes: 10 },
  { label: '1 hour', minutes: 60 },
  { label: '1 day', minutes: 24 * 60 },
  { label: '7 days', minutes: 7 * 24 * 60 },
  { label: '30 days', minutes: MAX_BAR_MINUTES },
];

interface BarPanelProps {
  readonly bars: readonly Bar[];
  /** Whose address to bar, in place of one that is typed. */
  readonly player: Player | undefined;
  readonly order: GiveOrder;
  readonly onDone: () => void;
}

/** Bars an address for a time, and lists those that are barred. */
export function BarPanel({ bars, player, order, onDone }: BarPanelProps): JSX.Element {
  const [address, setAddress] = useState('');
  const [{ label, minutes }, setLength] = useState(LENGTHS[1]);
  const lengthField = useRef<HTMLSelectElement>(null);
  useEffect(() => player && lengthField.current?.focus(), [player]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const target = player ? { code: player.code, seat: player.seat } : { address };
    const done = `Barred ${player ? `the address of ${player.names}` : address.trim()} for ${label}.`;
    if (!(await order(done, 'POST', 'api/bars', { ...target, minutes }))) return;
    setAddress('');
    onDone();
  }

  function lift(barred: string): void {
    void order(`${barred} is no longer barred.`, 'DELETE', `api/bars/${encodeURIComponent(barred)}`);
  }

  return (
    <>
      <h2>Barred addresses</h2>
      <p class="muted">Everybody at a barred address is put out of their room, and can open or join no other.</p>
      <form class="row bar-form" onSubmit={(event) => void submit(event)}>
        {player ? (
          <strong>
            The address of <bdi>{player.names}</bdi>, in {player.code}
          </strong>
        ) : (
          <label>
            Address{' '}
            <input
              required
              placeholder="203.0.113.7"
              spellcheck={false}
              value={address}
              onInput={({ currentTarget }) => setAddress(currentTarget.value)}
            />
          </label>
        )}
        <label>
          For{' '}
          <select
            ref={lengthField}
            value={label}
            onChange={({ currentTarget }) => setLength(LENGTHS[currentTarget.selectedIndex])}
          >
            {LENGTHS.map((length) => (
              <option key={length.label}>{length.label}</option>
            ))}
          </select>
        </label>
        <button class={player && 'primary'}>Bar</button>
        {player && (
          <button type="button" onClick={onDone}>
            Cancel
          </button>
        )}
      </form>
      {bars.length > 0 && (
        <table class="bars">
          <thead>
            <tr>
              {['Address', 'Until', 'By', 'Bar'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {bars.map((bar) => (
              <tr key={bar.address}>
                <td>
                  <code>{bar.address}</code>
                </td>
                <td>{showTime(bar.until)}</td>
                <td>{bar.by}</td>
                <td>
                  <button aria-label={`Lift the bar on ${bar.address}`} onClick={() => lift(bar.address)}>
                    Lift
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
