"""A card stays within Discord's limits."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from sample_records import BIG_ID, CASE, FINDING, NOW, POST, odd_texts
from upstander.discord_layer.cards.rendering import render
from upstander.rules.actions import Action, ActionKind, ActionState
from upstander.rules.cases import Appeal, AppealState, Card, MemberHistory
from upstander.rules.policy import Policy
from upstander.workflow.platform import CardView


@given(odd_texts, st.sampled_from([1, 40, 400]), st.sampled_from([1, 30]), st.booleans())
def test_any_text_fits_any_card(piece, copies, cases, is_appeal):
    text = piece * copies
    ban = Action(1, ActionKind.BAN, ActionState.DONE, 1, NOW, reason=text[:300])
    many = tuple(
        replace(
            CASE,
            number=n,
            post=replace(POST, author_id=BIG_ID - n, channel_id=BIG_ID - n, author_name=text[:80]),
            finding=replace(
                FINDING,
                caption=text,
                text=text,
                passage="x" * n + text,
                words=tuple(text.split()[:12:2]),
            ),
            actions=(ban,),
        )
        for n in range(cases)
    )
    appeal = Appeal(1, text[:800], NOW, AppealState.OPEN, None) if is_appeal else None
    card = Card(1, "f" * 24, 1, None, None, None, 1, True, many, appeal)
    shown = render(
        CardView(card, frozenset([POST.visibility]), Policy(spoilers=True), MemberHistory()), text
    )
    embed = shown["embed"]
    assert len(shown["content"]) <= 2000 and len(embed) <= 6000
    assert len(embed.description.encode().decode()) <= 4096
    assert all(0 < len(field.value.encode().decode()) <= 1024 for field in embed.fields)
