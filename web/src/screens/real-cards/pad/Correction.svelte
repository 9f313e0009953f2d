<!-- Changes or removes one hand. If the pad changes meanwhile, that number may name another hand. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../ui/words';
  import Text from '../../../ui/words/Text.svelte';
  import { attempt } from '../../../ui/attempt.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { PadEditor } from './editor.svelte';
  import HandEntry from './HandEntry.svelte';
  import { linesOf } from './sheet';

  let { editor, index, onclose }: { editor: PadEditor; index: number; onclose: () => void } = $props();

  const opened = untrack(() => ({ revision: editor.pad.revision, ...linesOf(editor.pad) }));
  const isOvertaken = $derived(editor.pad.revision !== opened.revision && !editor.hasLastWord);
  const figures = $derived(
    opened.head.cells.map((name, side) => `${name}: ${opened.hands[index]?.cells[side]}`).join(', '),
  );
</script>

{#snippet remove()}
  <button class="button danger" onclick={() => attempt(() => editor.put(index, null).then(onclose))}>
    {t('pad-correct.remove')}
  </button>
{/snippet}

<Dialog title={t('pad-correct', { hand: index + 1 })} {onclose} actions={isOvertaken ? undefined : remove}>
  {#if isOvertaken}
    <p role="alert">{t('error-stale-result')}</p>
  {:else}
    <p class="note"><Text text={t('pad-correct.now', { figures })} /></p>
    <HandEntry {editor} {index} ondone={onclose} />
  {/if}
</Dialog>
