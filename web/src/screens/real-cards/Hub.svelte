<!-- The first page for real cards: which game is on the table, and the tools for it. -->
<script lang="ts">
  import { GAMES } from '../../engine/games';
  import type { Game } from '../../engine/types';
  import { soloBackend } from '../../hosts';
  import { change, settings } from '../../store/settings.svelte';
  import { t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import { chosenRules } from '../rules/house-rules';
  import HouseRules from '../rules/HouseRules.svelte';
  import Awaited from '../../ui/Awaited.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon, { type IconName } from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import PadList from './pad/PadList.svelte';
  import RankingButton from './RankingButton.svelte';
  import Toolbar from './Toolbar.svelte';

  const TOOLS: Record<string, IconName> = { ready: 'friends', new: 'sheet', trick: 'trick', crib: 'book' };

  const game = $derived(GAMES.find((each) => each === settings.realCardsGame) ?? 'alkort');
  const chosen = $derived(chosenRules(game));
  let showsHouseRules = $state(false);
</script>

<Page title={t('real-cards')}>
  <p>{t('real-cards.note')}</p>
  <PadList />
  <label class="field">
    {t('rule-set')}
    <select
      value={game}
      onchange={({ currentTarget }) => change({ realCardsGame: currentTarget.value as Game })}
    >
      {#each GAMES as each (each)}<option value={each}>{t(`game-${each}`)}</option>{/each}
    </select>
    <span class="note"><Text text={t(`game-${game}.about`)} /></span>
  </label>
  <nav aria-label={t('real-cards')}>
    {#each Object.entries(TOOLS) as [tool, icon] (tool)}
      <a class="button" href="#/cards/{tool}/{game}"><Icon name={icon} />{t(`real-cards-${tool}`)}</a>
    {/each}
  </nav>
  <a href="#/cards/history">{t('real-cards-history')}</a>
  <Toolbar>
    <RankingButton rules={chosen} />
    <button class="button" onclick={() => (showsHouseRules = true)}>
      <Icon name="sliders" />{t('real-cards.house-rules')}
    </button>
  </Toolbar>
</Page>

{#if showsHouseRules}
  <Dialog title={t('real-cards.house-rules')} onclose={() => (showsHouseRules = false)}>
    <Awaited load={() => soloBackend().catalogue()}>
      {#snippet children(catalogue)}<HouseRules {catalogue} {chosen} />{/snippet}
    </Awaited>
  </Dialog>
{/if}

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    gap: 0.45rem;
  }
  nav a {
    justify-content: start;
    min-height: 3rem;
  }
</style>
