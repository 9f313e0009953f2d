<script lang="ts">
  import { soloBackend } from '../backend';
  import { finished } from '../device/progress';
  import Loading from '../ui/Loading.svelte';
  import Courses from './Courses.svelte';
  import Lesson from './Lesson.svelte';

  /** A habit in place of a course leads to its lesson. With no `number`, a course goes on where it was left. */
  let { course: wanted, number }: { course: string; number: number } = $props();

  async function load() {
    const isWanted = (habit: string | null): boolean => habit === wanted;
    const courses = await soloBackend().courses();
    const course = courses.find(({ id, habits }) => id === wanted || habits.some(isWanted));
    const id =
      course?.lessons[course.habits.findIndex(isWanted)] ??
      course?.lessons[number - 1] ??
      course?.lessons.find((each) => !finished('lessons').includes(each)) ??
      course?.lessons[0];
    if (!course || !id) return { courses };
    return { courses, lesson: { course, id, question: await soloBackend().lesson(id) } };
  }
</script>

<Loading until={load()}>
  {#snippet children({ courses, lesson })}
    {#if lesson}<Lesson {...lesson} />{:else}<Courses {courses} />{/if}
  {/snippet}
</Loading>
