<!-- The left of the top bar where there is no score: a way back, and what is being played. -->
<script lang="ts">
  import { t } from '../ui/words';
  import Text from '../ui/words/Text.svelte';
  import Icon from '../ui/Icon.svelte';

  let { back, title, note }: { back: string; title: string; note: string } = $props();
</script>

<a class="button quiet" href={back} aria-label={t('back')}><Icon name="back" /></a>
<p><b class="clip"><Text text={title} /></b><span class="note clip"><Text text={note} /></span></p>

<style>
  p {
    display: grid;
    margin-left: -0.3rem;
    line-height: 1.2;
  }
  .note {
    font-size: 0.8rem;
  }
</style>
