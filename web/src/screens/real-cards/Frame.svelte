<!-- A page for the phone in the middle of the table: it stays lit, and has the ranking at hand. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Setup } from '../../engine/types';
  import { t } from '../../ui/words';
  import { houseRulesText } from '../rules/house-rules';
  import Page from '../../ui/Page.svelte';
  import { stayAwake } from './awake';
  import RankingButton from './RankingButton.svelte';
  import Toolbar from './Toolbar.svelte';

  let { title, setup, children, tools }: { title: string; setup: Setup; children: Snippet; tools?: Snippet } =
    $props();

  $effect(stayAwake);
</script>

<Page {title} back={{ href: '#/cards', label: t('real-cards.short') }}>
  <p class="note">{t(`game-${setup.game}`)}. {houseRulesText(setup)}</p>
  {@render children()}
  <Toolbar><RankingButton rules={setup} />{@render tools?.()}</Toolbar>
</Page>

<style>
  p {
    margin-top: -0.6rem;
  }
</style>
