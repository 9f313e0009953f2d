export default import.meta.glob<string>(['../../../../../messages/is/*.ftl', '!**/terminal.ftl'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
