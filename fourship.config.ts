// The plugins in a build. This is the only file that lists them; their order never matters.
export default {
  plugins: [
    '@fourship/plugin-survival',
    '@fourship/plugin-coop-tether',
    '@fourship/plugin-camera',
    '@fourship/plugin-hud',
    '@fourship/plugin-debrief',
    '@fourship/plugin-replay',
    '@fourship/plugin-share',
    '@fourship/plugin-netplay',
    '@fourship/plugin-phone-pads',
    '@fourship/plugin-hotseat',
    '@fourship/plugin-liveops',
    '@fourship/plugin-hangar',
    '@fourship/plugin-career',
    '@fourship/plugin-sectors',
    '@fourship/plugin-arsenal',
    '@fourship/plugin-relics',
    '@fourship/plugin-links',
    '@fourship/plugin-objectives',
    '@fourship/plugin-pings',
    '@fourship/plugin-heat',
    '@fourship/plugin-boards',
    '@fourship/plugin-access',
  ],
  // Chosen with `--preset NAME`. Each keeps `only` some plugins, or goes `without` some, by id.
  presets: {
    full: {},
    couch: { without: ['netplay', 'phone-pads', 'liveops', 'boards'] },
    minimal: { only: ['survival'] },
  },
};
