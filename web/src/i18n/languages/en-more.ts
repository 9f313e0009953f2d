export default import.meta.glob<string>('../../../../messages/en/{companion,daily,evening,lessons}.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});
