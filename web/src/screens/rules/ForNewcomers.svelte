<!-- For a guest who has come by a link, and may never have played. The lesson leads back to where he is. -->
<script lang="ts">
  import { familyOf } from '../../engine/games';
  import type { Rules } from '../../engine/types';
  import Icon from '../../ui/Icon.svelte';
  import { route } from '../../ui/router.svelte';
  import { t } from '../../ui/words';
  import RulesButton from './RulesButton.svelte';

  let { rules }: { rules: Rules } = $props();
</script>

<div class="row even">
  <a class="button" href="#/learn/{familyOf(rules.game)}/1/then/{route.parts.join('/')}">
    <Icon name="school" />{t('learn')}
  </a>
  <RulesButton {rules} />
</div>
