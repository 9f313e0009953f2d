<script lang="ts">
  import { t } from '../../i18n';
  import { redirect } from '../../router.svelte';
  import RulesButton from '../../rules/RulesButton.svelte';
  import Standings from '../../table/Standings.svelte';
  import { attempt, showFailure } from '../../ui/attempt.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Frame from '../Frame.svelte';
  import RankingButton from '../RankingButton.svelte';
  import TrickJudge from '../TrickJudge.svelte';
  import HandEntry from './HandEntry.svelte';
  import NextStep from './NextStep.svelte';
  import type { OpenPad } from './open-pad.svelte';
  import PadTable from './PadTable.svelte';
  import PlayersForm from './PlayersForm.svelte';
  import SharePad from './SharePad.svelte';
  import { sheetOf } from './sheet';
  import { deletePad } from './stored';

  let { pad }: { pad: OpenPad } = $props();

  /** A number is the index of a hand to correct. */
  let dialog: 'trick' | 'share' | 'players' | 'delete' | number | null = $state(null);
  const { setup, next } = $derived(pad.score);
  const sheet = $derived(sheetOf(pad));

  const onclose = (): void => void (dialog = null);
  const oncorrect = (index: number): void => void (dialog = index);
  const thenClose = (change: () => Promise<void>): Promise<boolean> => attempt(() => change().then(onclose));

  function confirmDelete(): void {
    deletePad(pad.id);
    redirect('cards');
  }
</script>

<svelte:window onstorage={() => pad.reload().catch(showFailure)} />

<Frame title={t('pad')} {setup}>
  <NextStep {pad} {oncorrect} />
  {#if next.kind !== 'over'}
    <div class="panel standings"><Standings people={pad.people} scene={pad.score} /></div>
  {/if}
  {#if sheet.hands.length}<div class="panel stack"><PadTable {sheet} {oncorrect} /></div>{/if}
  <div class="row even">
    <button class="button" onclick={() => (dialog = 'share')}><Icon name="link" />{t('share')}</button>
    <button class="button" onclick={() => (dialog = 'players')}><Icon name="friends" />{t('players')}</button>
    <RulesButton rules={setup} />
    <button class="button danger" onclick={() => (dialog = 'delete')}>
      <Icon name="bin" />{t('pad-delete')}
    </button>
  </div>
  {#snippet tools()}
    <button class="button" onclick={() => (dialog = 'trick')}>
      <Icon name="trick" />{t('companion-trick.short')}
    </button>
  {/snippet}
</Frame>

{#if typeof dialog === 'number'}
  {const index = $derived(dialog)}
  <Dialog title={t('pad-correct', { hand: index + 1 })} {onclose}>
    <HandEntry {pad} {index} ondone={onclose} />
    {#snippet actions()}
      <button class="button danger" onclick={() => thenClose(() => pad.write(index, null))}>
        {t('pad-correct.remove')}
      </button>
    {/snippet}
  </Dialog>
{:else if dialog === 'trick'}
  <Dialog title={t('companion-trick')} {onclose}>
    <TrickJudge {setup} />
    {#snippet actions()}<RankingButton rules={setup} />{/snippet}
  </Dialog>
{:else if dialog === 'share'}
  <Dialog title={t('share')} {onclose}><SharePad {sheet} fileName="{setup.game}.png" /></Dialog>
{:else if dialog === 'players'}
  <Dialog title={t('players')} {onclose}>
    <PlayersForm
      {setup}
      players={pad.stored}
      action={t('ok')}
      onsubmit={(players) => thenClose(() => pad.change(players))}
    />
  </Dialog>
{:else if dialog === 'delete'}
  <Dialog title={t('pad-delete')} {onclose}>
    <p>{t('pad-delete.warning')}</p>
    {#snippet actions()}
      <button class="button" data-first onclick={onclose}>{t('cancel')}</button>
      <button class="button danger" onclick={confirmDelete}>{t('delete.confirm')}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .standings {
    padding: 0.4rem;
    overflow-x: auto;
  }
</style>
