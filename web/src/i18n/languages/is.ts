export default import.meta.glob<string>(
  ['../../../../messages/is/*.ftl', '!**/{terminal,companion,daily,evening,lessons}.ftl'],
  { query: '?raw', import: 'default', eager: true },
);
