<script lang="ts">
  import type { Setup } from '../../../engine/types';
  import { t } from '../../../ui/words';
  import { redirect } from '../../../ui/router.svelte';
  import { attempt } from '../../../ui/attempt.svelte';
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
  onsubmit={(players) => attempt(async () => redirect(`cards/pad/${await beginPad(players)}`))}
/>
