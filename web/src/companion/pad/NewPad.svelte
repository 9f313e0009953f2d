<script lang="ts">
  import type { Setup } from '../../api/types';
  import { t } from '../../i18n';
  import { redirect } from '../../router.svelte';
  import PlayersForm from './PlayersForm.svelte';
  import { beginPad, storedPads } from './stored';

  let { setup }: { setup: Setup } = $props();

  /** The same people often play again. */
  const names = $derived(
    storedPads().find((pad) => Object.keys(pad.names).length === setup.seats.length)?.names ?? {},
  );
</script>

<PlayersForm
  {setup}
  players={{ names, first_dealer: 'N' }}
  action={t('pad-start')}
  onsubmit={(players) => redirect(`cards/pad/${beginPad({ rules: setup, ...players })}`)}
/>
