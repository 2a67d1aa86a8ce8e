import { definePlugin, providePerRun, type SimPlugin } from '@fourship/core/sim';
import { autopilotGoals, paramBounds } from '@fourship/kit/sim';
import { perkBehaviours, perkKinds } from '@fourship/plugin-survival/contract';
import { flankBoss, pullTaut } from './bots.ts';
import { AIDS } from './cards/aid.ts';
import { ATTACKS } from './cards/attack.ts';
import { LINKS } from './cards/rows.ts';
import { sling } from './cards/sling.ts';
import { linkDrones, towDrones } from './drones.ts';
import { sparked } from './events.ts';
import { link } from './kind.ts';
import { offerLinks } from './offer-links.ts';
import { cardWeight, droneRope, echoRange, offerInterval, reach, tautLength } from './tuning.ts';
import { Web, web } from './web.ts';

/** Cards that arm the line between pilots. */
const links: SimPlugin = definePlugin({
  id: 'links',
  core: { min: 2 },
  revision: 1,
  requires: ['survival'],
  tunables: [reach, tautLength, echoRange, cardWeight, offerInterval, droneRope],
  content: [link.table],
  state: [link.racks, linkDrones],
  events: [sparked],
  systems: [
    { id: 'tow-drones', phase: 'steer', run: towDrones },
    { id: 'string-web', phase: 'steer', after: ['tow-drones'], run: (context) => context.get(web).string(context) },
    { id: 'offer-links', phase: 'collect', after: ['survival.use-perks'], run: offerLinks },
  ],
  provides: [
    providePerRun(web, () => new Web()),
    perkKinds.fill(link),
    link.table.fill(...LINKS),
    perkBehaviours.fill(...ATTACKS, ...AIDS, sling),
    paramBounds(link.table, (row, host) => host.all(perkBehaviours).find(({ id }) => id === row.behaviour)?.params),
    autopilotGoals.fill(flankBoss, pullTaut),
  ],
});

export default links;
