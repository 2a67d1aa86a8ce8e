export * from './answers.ts';
export * from './arena/index.ts';
export * from './autopilot-goals.ts';
export * from './buttons.ts';
export * from './bodies.ts';
export * from './changes.ts';
export * from './compose-slot.ts';
export * from './daily.ts';
export * from './documents/define-document.ts';
export * from './documents/inflate.ts';
export * from './figures.ts';
export * from './headlines.ts';
export {
  currentLocale,
  ENGLISH,
  formatBytes,
  formatList,
  formatMoment,
  formatNumber,
  msg,
  onLanguageChange,
  pilotName,
  setCatalogue,
  t,
  tIn,
  type Catalogue,
  type MessageValues,
} from './messages.ts';
export * from './observing.ts';
export * from './owners.ts';
export * from './params.ts';
export * from './pilot-doings.ts';
export * from './picks.ts';
export * from './pilot-details.ts';
export * from './pilot-names.ts';
export * from './pinned.ts';
export * from './refusals.ts';
export * from './roles.ts';
export * from './room-modes.ts';
export * from './download-name.ts';
export * from './turns.ts';
