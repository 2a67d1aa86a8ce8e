import { definePlugin, FourshipError, playability, providePerRun, sight, type SimPlugin } from '@fourship/core/sim';
import { figures, msg } from '@fourship/kit/sim';
import { scenarioRules, schedules } from '@fourship/plugin-survival/contract';
import { balance, balanceBounds, balanceIn, balanceTable, stockBalance } from './balance.ts';
import { briefing, briefingData, SECTOR_LIMITS } from './briefing.ts';
import { SORTIE_FIGURES } from './figures.ts';
import { startingGear } from './match/starting-gear.ts';
import { patrolMix, readRoundMix, roundMix } from './patrol-mix.ts';
import { sortieSchedule } from './patrols.ts';
import { sectorTunables } from './sector.ts';
import { completeBriefing, extraCards, startSortie, tailwind } from './start-sortie.ts';
import {
  ambushes,
  ambushMarked,
  caches,
  cargoMoved,
  chance,
  chart,
  ledger,
  route,
  SORTIE,
  sortieState,
  wrecks,
} from './state.ts';
import { stockTunables } from './stock.ts';
import { bankCargo, beaconReach, beaconRepair } from './systems/bank-cargo.ts';
import { cacheReach, collectCaches } from './systems/collect-caches.ts';
import { hideAmbush, hideHandler } from './systems/hide-ambush.ts';
import { keepInSector } from './systems/keep-in-sector.ts';
import { endSortie, finalMultiplier, rounds, sortieSeconds, traceRoute } from './systems/keep-time.ts';
import { downLoss, recoverPilot, repairSeconds } from './systems/recover-pilot.ts';
import { createFog, scanSector, sensorRange, spotAmbushes } from './systems/scan-sector.ts';
import { cargoHeat, hottestCargo, patrolRate, sendPatrols, wakeGuards, wreckGuards } from './systems/send-patrols.ts';
import { ambushers, ambushRadius, ambushTake, springAmbushes } from './systems/spring-ambushes.ts';

/** The `sortie` scenario: one seat's turn in a hotseat match. */
const plugin: SimPlugin = definePlugin({
  id: 'hotseat',
  core: { min: 2 },
  revision: 1,
  requires: ['survival'],
  ownScenariosOnly: true,
  tunables: [
    rounds,
    sortieSeconds,
    finalMultiplier,
    extraCards,
    tailwind,
    sensorRange,
    ...sectorTunables,
    ...stockTunables,
    cacheReach,
    beaconReach,
    beaconRepair,
    downLoss,
    repairSeconds,
    ambushRadius,
    ambushTake,
    ambushers,
    patrolRate,
    cargoHeat,
    hottestCargo,
    wreckGuards,
  ],
  state: [sortieState, caches, wrecks, chart, ambushes, route, ledger, chance],
  events: [cargoMoved, ambushMarked],
  content: [balanceTable, patrolMix],
  data: briefingData,
  commands: [hideHandler],
  scenarios: [{ id: SORTIE, label: msg('Hotseat sortie'), wonLabel: msg('Flown'), start: startSortie }],
  crew: {
    admit({ pilots }) {
      if (pilots.present.length > 0)
        throw new FourshipError(msg('A sortie is flown by one pilot.'), { code: 'one-pilot' });
    },
  },
  provides: [
    providePerRun(briefing, completeBriefing),
    providePerRun(sight, createFog),
    providePerRun(balance, ({ setup }) => balanceIn(setup)),
    providePerRun(roundMix, readRoundMix),
    // It throws when there is nothing to choose from.
    playability.fill(({ setup }) => void startingGear(setup)),
    balanceTable.fill(stockBalance),
    balanceBounds,
    figures.fill(...SORTIE_FIGURES),
    schedules.fill(sortieSchedule),
    scenarioRules.fill({
      id: SORTIE,
      schedule: sortieSchedule.id,
      width: SECTOR_LIMITS.max,
      height: SECTOR_LIMITS.max,
      losable: false,
      carriedBuilds: true,
    }),
  ],
  systems: [
    { id: 'keep-in-sector', phase: 'spawn', run: keepInSector },
    { id: 'send-patrols', phase: 'spawn', run: sendPatrols },
    { id: 'wake-guards', phase: 'spawn', run: wakeGuards },
    { id: 'spring-ambushes', phase: 'spawn', run: springAmbushes },
    { id: 'collect-caches', phase: 'collect', run: collectCaches },
    { id: 'bank-cargo', phase: 'collect', after: ['collect-caches'], run: bankCargo },
    { id: 'hide-ambush', phase: 'collect', run: hideAmbush },
    { id: 'recover-pilot', phase: 'collect', run: recoverPilot },
    { id: 'scan-sector', phase: 'settle', run: scanSector },
    { id: 'spot-ambushes', phase: 'settle', run: spotAmbushes },
    { id: 'trace-route', phase: 'settle', run: traceRoute },
    { id: 'end-sortie', phase: 'settle', run: endSortie },
  ],
});

export default plugin;
