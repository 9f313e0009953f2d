<!-- The working part of a pad: the next hand, how the match stands, and the hands so far to correct. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n';
  import Standings from '../../table/Standings.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import HandEntry from './HandEntry.svelte';
  import NextStep from './NextStep.svelte';
  import type { WritablePad } from './pad';
  import PadTable from './PadTable.svelte';
  import { linesOf } from './sheet';

  /** `whenOver` is what is offered once the match has its winners. */
  let { pad, whenOver }: { pad: WritablePad; whenOver?: Snippet } = $props();

  /** The index of a hand. */
  let correcting: number | null = $state(null);
  const lines = $derived(linesOf(pad));

  const onclose = (): void => void (correcting = null);
  const oncorrect = (index: number): void => void (correcting = index);
</script>

<NextStep {pad} {oncorrect} {whenOver} />
{#if pad.score.next.kind !== 'over'}
  <div class="panel standings"><Standings people={pad.people} scene={pad.score} /></div>
{/if}
{#if lines.hands.length}<div class="panel stack"><PadTable {lines} {oncorrect} /></div>{/if}

{#if correcting !== null}
  {const index = $derived(correcting)}
  <Dialog title={t('pad-correct', { hand: index + 1 })} {onclose}>
    <HandEntry {pad} {index} ondone={onclose} />
    {#snippet actions()}
      <button class="button danger" onclick={() => attempt(() => pad.write(index, null).then(onclose))}>
        {t('pad-correct.remove')}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .standings {
    padding: 0.4rem;
    overflow-x: auto;
  }
</style>
