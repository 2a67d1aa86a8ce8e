export { autopilot, autopilotFrames, type Autopilot } from './autopilot.ts';
export { BRAND, type Brand } from './brand.ts';
export { build, type Build, type PluginInfo } from './build.ts';
export * from './commands.ts';
export * from './compat.ts';
export * from './content.ts';
export { createSetup } from './create-setup.ts';
export * from './drivers.ts';
export * from './errors.ts';
export { createEventBus, defineEvent, type EventBus, type EventLog, type EventType } from './events.ts';
export * from './frames/bytes.ts';
export * from './frames/codec.ts';
export * from './frames/frame.ts';
export { formatHash, hashText } from './hash.ts';
export * from './host/container.ts';
export { compareText } from './host/order.ts';
export { CORE_VERSION, resolvePlugins, type PluginEntry } from './host/plugins.ts';
export * from './host/slots.ts';
export * from './keys/live-keys.ts';
export { playability } from './keys/playability.ts';
export type { Steps } from './keys/steps.ts';
export { isSwitchedOn, modesOn, switchesOff, switchKey } from './keys/switches.ts';
export * from './maths.ts';
export * from './plugin.ts';
export { createRandom, type Random } from './random.ts';
export * from './reports.ts';
export { crewMemberSchema, isLive, MAX_NAME_LENGTH, type CrewMember, type Pilot, type Roster } from './roster.ts';
export {
  providePerRun,
  type Outcome,
  type Refusal,
  type Run,
  type SliceHash,
  type TickContext,
} from './run/context.ts';
export { createRun } from './run/create-run.ts';
export * from './run/schedule.ts';
export * from './schema.ts';
export { findScenario, setupSchema, type Setup, type SetupRequest } from './setup.ts';
export * from './sight.ts';
export * from './state/numbers.ts';
export type { Slice, SliceOptions, Store } from './state/slice.ts';
export * from './state/stream.ts';
export * from './state/table.ts';
export * from './text-files.ts';
export * from './time.ts';
export * from './trials.ts';
export * from './tunables.ts';
