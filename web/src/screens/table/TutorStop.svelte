<!-- The tutor has held a move back. It names the better one only when asked. -->
<script lang="ts">
  import type { Verdict } from '../../engine/types';
  import type { People } from '../../board/people';
  import { t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import { explanation, moveText } from '../../board/explanation';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Tutor } from './tutor.svelte';

  let { tutor, verdict, people }: { tutor: Tutor; verdict: Verdict; people: People } = $props();
  const { unit, decision } = $derived(verdict);
</script>

<Dialog title={t('tutor.title')} onclose={() => tutor.thinkAgain()}>
  <p>
    <Text text={t('tutor.mistake', { played: moveText(decision.played, people) })} />
    {#if decision.habit}<b>{t(`habit-${decision.habit}`)}.</b>{/if}
  </p>
  <details>
    <summary>{t('tutor.why')}</summary>
    <p><Text text={explanation(unit, decision, people)} /></p>
  </details>
  {#snippet actions()}
    <button class="button" onclick={() => tutor.playAnyway()}>{t('tutor.anyway')}</button>
    <button class="button primary" data-first onclick={() => tutor.thinkAgain()}>{t('tutor.again')}</button>
  {/snippet}
</Dialog>

<style>
  summary {
    color: var(--accent);
  }
</style>
