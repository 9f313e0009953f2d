export default import.meta.glob<string>('../../../../messages/is/{companion,daily,evening,lessons}.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});
