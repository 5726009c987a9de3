"""From a post to a case, when it deserves one."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from upstander.bounded_dict import BoundedDict
from upstander.rules.actions import ActionKind
from upstander.rules.assessment import is_flagged, spot_check_floor
from upstander.rules.automatic import automatic_steps
from upstander.rules.dismissals import Precedent, may_repeat
from upstander.rules.findings import Concern, Finding, Origin, ScoredText
from upstander.rules.fragments import Fragments, Run, adds_to_score, is_split_up
from upstander.rules.pictures import with_all_text, worst_of_each_picture
from upstander.rules.posts import Part, Post
from upstander.rules.sources import Source
from upstander.store import Store
from upstander.store.intake import Outcome
from upstander.workflow.delivery.actions import Actions
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.intake.coverage import Coverage
from upstander.workflow.intake.scoring import Scoring
from upstander.workflow.platform import Platform

_NAMES_REMEMBERED = 50_000
_MEMBERS_REMEMBERED = 2000
_MEMBERS_KEPT_FOR = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class Prediction:
    """What would become of a post."""

    scored: ScoredText  # its worst part; a Finding if that is flagged
    is_watched: bool
    past: Precedent = field(default_factory=Precedent)
    gets_card: bool = False
    steps: tuple[ActionKind, ...] = ()


@dataclass
class Screening:
    _store: Store
    _scoring: Scoring
    _platform: Platform
    _coverage: Coverage
    _outbox: Outbox
    _actions: Actions

    def __post_init__(self) -> None:
        self._fragments = Fragments()
        self._names = BoundedDict[Hashable, None](_NAMES_REMEMBERED)
        self._members = BoundedDict[tuple[int, int], tuple[datetime, Post]](_MEMBERS_REMEMBERED)
        self._last_spot_checks: dict[int, datetime | None] = {}

    def watches(self, post: Post) -> bool:
        guilds = self._store.guilds
        is_set_up = guilds.review_channel(post.guild_id) is not None
        return is_set_up and not guilds.policy(post.guild_id).exempts(post)

    async def screen(self, post: Post, is_new: bool, fragments: Fragments | None = None) -> None:
        """Open the cases that a post calls for. Only a new message enters the histogram."""
        if not self.watches(post):
            return
        if post.parts:
            fragments = fragments or (self._fragments if is_new else None)
            await self._screen_text(post, is_new, fragments)
        if post.display_name and self._store.guilds.policy(post.guild_id).names:
            # Underscores stand for spaces in a name.
            name = Part(Source.NAME, post.display_name.replace("_", " "))
            await self.screen_name(post, name, owner_id=post.author_id)

    async def predict(self, post: Post) -> Prediction:
        """Take the steps of screening a post's text, and save nothing."""
        if self.watches(post):
            return await self.predict_if_watched(post)
        return Prediction((await self._scoring.ranked(post))[0], False)

    async def predict_if_watched(self, post: Post) -> Prediction:
        ranked, past_verdicts = await self._scoring.ranked(post), self._store.past_verdicts
        excused, now = None, self._platform.now()
        for finding in await self._findings(post, ranked):
            fingerprint = past_verdicts.fingerprint(post, finding)
            past = await past_verdicts.of(post, fingerprint, finding, now)
            if not past.excuses(post.author_id):
                return Prediction(finding, True, past, True, self._steps(post, finding, past))
            excused = excused or Prediction(finding, True, past)
        return excused or Prediction(ranked[0], True)

    async def screen_name(self, post: Post, name: Part, owner_id: int) -> None:
        """Score a member's name or a thread's title, unless that has just been done."""
        guild_id, channel_id = post.guild_id, post.visibility.channel_id
        thresholds = self._scoring.thresholds(guild_id, channel_id)
        policy = self._store.guilds.policy(guild_id)
        key = (
            guild_id,
            owner_id,
            name.text,
            thresholds,
            policy.terms,
        )
        if key in self._names:
            return
        self._names[key] = None
        try:
            finding = await self._scoring.assess(guild_id, channel_id, name)
            if is_flagged(finding):
                is_edit = post.is_edit and name.source is Source.TITLE
                alone = replace(post, is_edit=is_edit, reply_to_id=None, reply_author_id=None)
                await self._open(alone, finding)
        except BaseException:
            self._names.pop(key, None)
            raise

    async def _screen_text(self, post: Post, is_new: bool, fragments: Fragments | None) -> None:
        ranked = await self._scoring.ranked(post)
        scored, outcome = ranked[0], None
        if findings := await self._findings(post, ranked):
            if fragments:
                fragments.end((post.channel_id, post.author_id))
            # If one part was dismissed before, another may still need a case.
            for scored in findings:
                outcome = await self._open(post, scored)
                if outcome is not Outcome.DISMISSED_BEFORE:
                    break
        else:
            is_spread = fragments and await self._screen_spread(post, fragments)
            if is_new and not is_spread and await self._takes_spot_check(post, scored):
                await self._open(post, scored.as_finding(Origin.SPOT_CHECK))
        if is_new and outcome is not Outcome.KNOWN:
            await self._coverage.sample_language(post, self._scoring.manifest.languages)
            # The histogram forecasts cards, and these two outcomes bring none.
            has_no_card = outcome in (Outcome.JOINED, Outcome.DISMISSED_BEFORE)
            self._coverage.count(post, scored.model_id, 0 if has_no_card else scored.hate)

    async def _screen_spread(self, post: Post, fragments: Fragments) -> bool:
        first, author = post.parts[0], (post.channel_id, post.author_id)
        if first.source is not Source.CONTENT or post.is_webhook:  # many people share one
            return False
        run = fragments.add(author, post.message_id, first.text)
        if len(run) < 2:
            return False
        finding = await self._assess_run(post, run)
        if not is_flagged(finding):
            return False
        # Confirming deletes the whole run, so the chat before the hate is left out.
        while len(run) > 2:
            shorter = dict(list(run.items())[1:])
            without = await self._assess_run(post, shorter)
            if not is_flagged(without) or adds_to_score(finding.hate, without.hate):
                break
            run, finding = shorter, without
        pieces = [await self._assess_run(post, {at: text}) for at, text in run.items()]
        if not is_split_up(finding, pieces) or not fragments.take(author, run):
            return False
        *earlier, last = run
        await self._open(replace(post, message_id=last, earlier_ids=tuple(earlier)), finding)
        return True

    async def _assess_run(self, post: Post, run: Run) -> ScoredText:
        joined = Part(Source.SPREAD, "\n".join(run.values()))
        return await self._scoring.assess(post.guild_id, post.visibility.channel_id, joined)

    async def _takes_spot_check(self, post: Post, scored: ScoredText) -> bool:
        """Take the first near miss after each pause, so that the sample favours no score."""
        guild_id = post.guild_id
        a_day = self._store.guilds.policy(guild_id).spot_checks
        if not a_day:
            return False
        if scored.hate < spot_check_floor(
            self._scoring.thresholds(guild_id, post.visibility.channel_id)
        ):
            return False
        now, last = self._platform.now(), self._last_spot_checks
        due = now - timedelta(days=1) / a_day
        if guild_id not in last:
            last.setdefault(guild_id, await self._store.intake.last_spot_check(guild_id, due))
        if (latest := last[guild_id]) and latest > due:
            return False
        last[guild_id] = now
        return True

    async def _findings(self, post: Post, ranked: list[ScoredText]) -> list[Finding]:
        """The flagged parts, or else one that repeats a confirmed text or picture."""
        if is_flagged(ranked[0]):
            return list(filter(is_flagged, ranked))
        store, now = self._store, self._platform.now()
        for scored in filter(may_repeat, ranked):
            if await store.past_verdicts.is_confirmed(post, scored, now):
                return [_as_repeat(scored)]
        for scored in worst_of_each_picture(ranked):
            if await store.pictures.is_confirmed(post.guild_id, scored, now):
                return [_as_repeat(with_all_text(scored))]
        return []

    def _steps(self, post: Post, finding: Finding, past: Precedent) -> tuple[ActionKind, ...]:
        thresholds = self._scoring.thresholds(post.guild_id, post.visibility.channel_id)
        policy = self._store.guilds.policy(post.guild_id)
        return automatic_steps(post, finding, thresholds, policy, past)

    async def _open(self, post: Post, finding: Finding) -> Outcome | None:
        post = await self._with_member(post)
        if not self.watches(post):
            return None
        steps: list[ActionKind] = []

        def steps_for(past: Precedent) -> list[ActionKind]:
            steps.extend(self._steps(post, finding, past))
            return steps

        outcome = await self._store.intake.add(post, finding, self._platform.now(), steps_for)
        if outcome in (Outcome.NEW_CARD, Outcome.JOINED):
            self._outbox.wake(post.guild_id)
            if steps:
                self._actions.wake(post.guild_id)
        return outcome

    async def _with_member(self, post: Post) -> Post:
        """History gives no roles or join date. A raid's accounts are looked up once each."""
        if post.role_ids is not None:
            return post
        key, now = (post.guild_id, post.author_id), self._platform.now()
        looked_up_at, known = self._members.get(key, (now, None))
        if known is None or now - looked_up_at > _MEMBERS_KEPT_FOR:
            known = await self._platform.with_member(replace(post, parts=(), files=()))
            self._members[key] = (now, known)
        name = known.author_name or post.author_name
        return replace(post, role_ids=known.role_ids, joined_at=known.joined_at, author_name=name)


def _as_repeat(scored: ScoredText) -> Finding:
    return replace(scored.as_finding(Origin.FLAG), concern=Concern.REPEAT, words=())
