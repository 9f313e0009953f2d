export default import.meta.glob<string>(['../../../../../messages/en/*.ftl', '!**/terminal.ftl'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
