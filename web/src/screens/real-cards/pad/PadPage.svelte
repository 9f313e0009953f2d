<script lang="ts">
  import { item, setItem } from '../../../store/items';
  import { t } from '../../../ui/words';
  import { go, redirect } from '../../../ui/router.svelte';
  import RulesButton from '../../rules/RulesButton.svelte';
  import { attempt, showFailure } from '../../../ui/attempt.svelte';
  import Confirmation from '../../../ui/Confirmation.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Frame from '../Frame.svelte';
  import RankingButton from '../RankingButton.svelte';
  import TrickJudge from '../TrickJudge.svelte';
  import type { OpenPad } from './open-pad.svelte';
  import PlayersForm from './PlayersForm.svelte';
  import Scorer from './Scorer.svelte';
  import SharePad from './SharePad.svelte';
  import { sheetOf } from './sheet';

  let { pad }: { pad: OpenPad } = $props();

  let dialog: 'trick' | 'share' | 'players' | 'delete' | null = $state(null);
  const { setup } = $derived(pad.score);
  const sheet = $derived(sheetOf(pad));

  const onclose = (): void => void (dialog = null);
  const thenClose = (change: () => Promise<void>): Promise<boolean> => attempt(() => change().then(onclose));

  const confirmDelete = (): Promise<boolean> => attempt(() => setItem('pads', pad.id, undefined));

  $effect(() => {
    const stored = item('pads', pad.id);
    if (stored) pad.show(stored).catch(showFailure);
    else redirect('cards');
  });
</script>

<Frame title={t('pad')} {setup}>
  <Scorer {pad}>
    {#snippet whenOver()}
      {const rules = $derived(pad.score.next.kind === 'over' ? pad.score.next.play_on : null)}
      {#if rules}
        <button class="button primary" onclick={() => attempt(() => pad.change({ rules }))}>
          {t('play-on')}
        </button>
      {/if}
      <button class={['button', { primary: !rules }]} onclick={() => go(`cards/new/${setup.game}`)}>
        {t('real-cards-new')}
      </button>
    {/snippet}
  </Scorer>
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
      <Icon name="trick" />{t('real-cards-trick.short')}
    </button>
  {/snippet}
</Frame>

{#if dialog === 'trick'}
  <Dialog title={t('real-cards-trick')} {onclose}>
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
  <Confirmation
    title={t('pad-delete')}
    warning={t('pad-delete.warning')}
    action={t('delete.confirm')}
    onconfirm={confirmDelete}
    {onclose}
  />
{/if}
