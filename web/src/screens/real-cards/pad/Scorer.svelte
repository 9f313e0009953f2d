<!-- The working part of a pad: the next hand, how the match stands, and the hands so far to correct. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { t } from '../../../ui/words';
  import Standings from '../../table/Standings.svelte';
  import { announce } from '../../../ui/announcer.svelte';
  import { attempt } from '../../../ui/attempt.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Correction from './Correction.svelte';
  import { PadEditor } from './editor.svelte';
  import NextStep from './NextStep.svelte';
  import type { WritablePad } from './pad';
  import PadTable from './PadTable.svelte';
  import { linesOf } from './sheet';

  /** `whenOver` is what is offered once the match has its winners. */
  let { pad, whenOver }: { pad: WritablePad; whenOver?: Snippet } = $props();

  /** The index of a hand. */
  let correcting: number | null = $state(null);
  const editor = new PadEditor(untrack(() => pad));
  const lines = $derived(linesOf(pad));

  const oncorrect = (index: number): void => void (correcting = index);

  async function undo(): Promise<void> {
    if (await attempt(() => editor.undo())) announce(t('pad-undo.done'));
  }
</script>

<NextStep {editor} {oncorrect} {whenOver} />
{#if editor.canUndo}
  <!-- A double tap undoes one change. -->
  <button class="button quiet" onclick={(event) => event.detail < 2 && undo()}>
    <Icon name="undo" />{t('pad-undo')}
  </button>
{/if}
{#if pad.score.next.kind !== 'over'}
  <div class="panel standings"><Standings people={pad.people} scene={pad.score} /></div>
{/if}
{#if lines.hands.length}<div class="panel stack"><PadTable {lines} {oncorrect} /></div>{/if}

{#if correcting !== null}<Correction {editor} index={correcting} onclose={() => (correcting = null)} />{/if}

<style>
  .standings {
    padding: 0.4rem;
    overflow-x: auto;
  }
</style>
