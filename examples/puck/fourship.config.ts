export default {
  plugins: ['fourship-plugin-puck', '@fourship/plugin-replay', '@fourship/plugin-netplay', '@fourship/plugin-liveops'],
  brand: {
    name: 'Puck',
    description: 'Air hockey for four.',
    icon: './icon.svg',
    pilotColours: ['#3ce8ff', '#ff5c7a', '#ffd23f', '#b48cff'],
    accent: '#3ce8ff',
  },
};
