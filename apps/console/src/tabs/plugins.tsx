import { build, PHASES, scheduleSystems, type Host } from '@fourship/core/sim';
import type { VNode } from 'preact';

/** What is in this build, and the order in which its systems run. */
export default function PluginsTab({ host }: { readonly host: Host }): VNode {
  const { manifest, sim } = host.get(build);
  const systems = scheduleSystems(sim);
  const occasional = sim.filter(({ ownScenariosOnly }) => ownScenariosOnly).map(({ id }) => id);
  return (
    <>
      <h2 id="in-build">In this build</h2>
      <div class="scrolls" role="region" aria-labelledby="in-build" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Plugin</th>
              <th>Version</th>
              <th>What it does</th>
              <th>Entries</th>
              <th class="number">Sim revision</th>
              <th class="number">Tunables</th>
            </tr>
          </thead>
          <tbody>
            {manifest.map(({ id, name, version, description, entries }) => {
              const simulated = sim.find((plugin) => plugin.id === id);
              return (
                <tr key={id}>
                  <th scope="row" title={name}>
                    {id}
                  </th>
                  <td>{version}</td>
                  <td>{description}</td>
                  <td>{entries.join(', ')}</td>
                  <td class="number">{simulated?.revision ?? '–'}</td>
                  <td class="number">{simulated?.tunables?.length ?? '–'}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>

      <h2>Order of systems</h2>
      <p class="muted">
        Each tick runs these phases in turn, and the systems of a phase from top to bottom.
        {occasional.length > 0 && ` Those of ${occasional.join(' and ')} run only in that plugin's own scenarios.`}
      </p>
      <ol class="phases">
        {PHASES.map((phase) => {
          const inPhase = systems.filter((system) => system.phase === phase);
          return (
            <li key={phase} class="panel">
              <h3>{phase}</h3>
              {inPhase.length === 0 && <p class="muted">No systems</p>}
              <ol>
                {inPhase.map(({ id, plugin }) => (
                  <li key={id}>
                    <span class="muted">{plugin}.</span>
                    {id.slice(plugin.length + 1)}
                  </li>
                ))}
              </ol>
            </li>
          );
        })}
      </ol>
    </>
  );
}
