<!-- Where several people share the device, each has a review of his own. -->
<script lang="ts">
  import type { People } from '../../board/people';
  import { t } from '../../ui/words';

  let { people, link }: { people: People; link: string } = $props();
  const id = $props.id();
</script>

<nav class="row" aria-labelledby={id}>
  <b {id}>{t('review.whose')}</b>
  {#each people.setup.seats.filter((seat) => people.info(seat).kind === 'human') as seat (seat)}
    <a class="button" href="{link}/{seat}"><bdi class="clip">{people.name(seat)}</bdi></a>
  {/each}
</nav>

<style>
  a {
    max-width: 100%;
  }
</style>
