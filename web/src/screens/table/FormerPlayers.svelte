<!-- Under the score sheet: who played the finished hands of a seat that has changed owner. -->
<script lang="ts">
  import type { Room } from '../../engine/types';
  import { peopleOfHand } from '../../board/credit';
  import { t } from '../../ui/words';

  let { room, hands }: { room: Room; hands: number } = $props();

  /** Runs of hands that one name played in one seat. */
  const runs = $derived.by(() => {
    if (room.practice || !room.former.length) return [];
    const lineups = Array.from({ length: hands }, (_, index) => peopleOfHand(room, index + 1));
    return [...new Set(room.former.map(({ seat }) => seat))].flatMap((seat) => {
      const names = lineups.map((people) => people.name(seat));
      const starts = names.flatMap((name, index) =>
        name === names[index - 1] ? [] : [{ name, first: index + 1 }],
      );

      return starts.map((run, index) => ({
        ...run,
        seat,
        last: (starts[index + 1]?.first ?? hands + 1) - 1,
      }));
    });
  });
</script>

{#each runs as { name, seat, first, last } (seat + first)}
  <p class="note">
    {t('seat-former', { name, first, last, count: last - first + 1, seat: t(`seat-${seat}`) })}
  </p>
{/each}
