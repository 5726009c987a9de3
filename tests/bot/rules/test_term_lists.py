"""What allowed and blocked terms match."""

import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from upstander.rules.term_lists import TermLists
from upstander.rules.term_patterns import TermIndex, blocked_pattern
from upstander.rules.terms import Term, parse_terms


def lists(allowed="", blocked=""):
    return TermLists(
        *([Term(t) for t in parse_terms(each)] if each else [] for each in (allowed, blocked))
    )


@pytest.mark.parametrize(
    ("term", "hits", "misses"),
    [
        ("(((who)))", ["it is (((WHO))) again"], ["who", "(who)"]),
        ("41%", ["41%!"], ["41", "141%"]),
        ("a$$", ["an A$$"], ["a", "ba$$", "a$$et"]),
        ("c++", ["c++, yes"], ["c", "abc++"]),
        ("🐒", ["hi🐒🐒"], ["monkey"]),
        ("fire", ["**fire**"], ["🔥", "fired", "https://example.org/fire"]),
        ("👌", ["👌🏻"], ["ok hand"]),
        ("🇮🇱", ["🇫🇷🇮🇱"], ["🇫🇮🇱🇹"]),
        ("idiot", ["1d10t", "idiooot", "iiidiot!!", "!diot", "you_idiot", "YouIdiot"], ["idiotic"]),
        ("idiot", ["i d i o t", "u r a n i.d.i.o.t", "i|d|i|o|t", "i🔥d🔥i🔥o🔥t"], ["id iot"]),
        ("idiot", ["id||io||t", "id\u200biot", "іdіоt", "𝐢𝐝𝐢𝐨𝐭", "ɪᴅɪᴏᴛ", "🇮🇩🇮🇴🇹"], []),
        ("idiot", ["ídiot", "ïdïöt", "i̴d̴i̴o̴t̴", "你是idiot啊"], []),
        ("ass", ["a s s", "@ss", "asssss"], ["as", "c l a s s", "455", "my A55"]),
        ("god", ["g0d"], ["good"]),
        ("look", ["l00k"], ["100k"]),
        ("1488", ["1488"], ["14888", "iabb"]),
        ("笨蛋", ["你是笨蛋啊"], ["笨"]),
        ("在日", ["在日は…"], ["存在。日本"]),
        ("卐", ["卐卐卐", "a卐b"], []),
        ("ควาย", ["ไอ้ควายตัวนี้"], []),
        ("바보", ["이 바보야"], []),
        ("कमीना", ["तू कमीना है"], ["कम न", "कमीनापन"]),
        ("कम", ["कम"], ["कमी"]),
        ("дурак", ["ты ДУРАК", "ты ДУРАК lоl"], ["дураки"]),
        ("дурак", ["ты дуpaк", "ДУPAK", "д̴у̴р̴а̴к̴", "ду́рак"], []),
        ("козёл", ["козел"], []),
        ("козел", ["козёл"], []),
        ("мой", ["мой"], ["мои"]),
        ("أحمق", ["احمق", "أحـــمق", "أَحْمَق", "والأحمق", "ياأحمق"], ["مأحمق"]),
        ("ज़लील", ["जलील", "ज़ ली ल"], []),
        ("笨蛋", ["笨.蛋", "笨💀蛋"], ["笨 蛋", "笨，蛋"]),
        ("aptalım", ["APTALIM", "aptalim"], []),
        ("İnek", ["İNEK", "inek"], []),
        ("sık", ["sık", "SIK"], ["sik", "SİK"]),
        ("笨蛋滚开", ["笨蛋\n滚开", "笨蛋 滚开吧", "笨.蛋滚开"], ["笨蛋。滚开", "笨蛋"]),
        ("バカ 帰れ", ["バカ帰れ", "バカ\n帰れ"], []),
        ("imbécil", ["imbecil", "IMBÉCIL"], []),
        ("ano", ["ano"], ["feliz año", "feliz an\u0303o"]),
        ("coño", ["COÑO", "con\u0303o"], ["cono"]),
        ("badsite.com", ["https://www.badsite.com/a", "[x](https://badsite.com)"], ["badsite com"]),
        ("badsite.com", ["see badsite.com."], ["notbadsite.com", "badsite.community"]),
        ("zor*", ["zorblat", "zor"], ["razor"]),
        ("*zor", ["razor"], ["zorblat"]),
        ("*zor*", ["razors"], ["z or"]),
        ("f*ck", ["f*ck", "f*ck f*ck"], ["flock"]),
        ("f***", ["oh F*** off", "f***!"], ["friends", "f", "f*", "off***"]),
        ("**ck", ["what the **ck"], ["luck", "ck"]),
        (";)", ["sure ;)"], ["(sure)"]),
        ("blue-moon", ["blue moon", "blue! moon", "blue🌙moon", "BlueMoon"], ["blue mooned"]),
        ("don't", ["don’t"], ["don"]),
        (":zorblat:", ["<:zorblat:123>"], ["zorblat"]),
    ],
)
def test_what_a_blocked_term_matches(term, hits, misses):
    terms = lists(blocked=term)
    assert [text for text in hits + misses if terms.find_blocked(text)] == hits


@pytest.mark.parametrize(
    ("allowed", "blocked", "text", "is_blocked"),
    [
        ("jungle", "jungle zorblat", "a jungle zorblat", True),
        ("jungle*", "junglezorblat", "a junglezorblat", True),
        ("zorblat river", "zorblat", "the Zorblat River", False),
        ("zorblat river", "zorblat", "the z0rblat river", True),
        ("class*", "*ass*", "classes", False),
        ("class", "*ass*", "class of asses", True),
    ],
)
def test_a_block_wins_unless_an_allowed_term_holds_all_of_it(allowed, blocked, text, is_blocked):
    assert bool(lists(allowed, blocked).find_blocked(text)) == is_blocked


@pytest.mark.parametrize(
    "rest",
    [
        "j e w s a r e",
        "bi||gg||er bi\u200bgg\u200ber bi[gg](https://a.org)er b i g g e r",
        "**b0ld**\n> 🐒 https://discord.gg/abc",
    ],
)
def test_an_allowed_term_changes_nothing_but_itself(rest):
    assert lists(allowed="gg").without_allowed(f"GG {rest}") == f"  {rest}"


@given(st.lists(st.sampled_from(["red", "Fox", "foxes", "ran", "**red**", "red!"]), max_size=8))
def test_terms_match_whole_words_and_an_allowed_one_takes_only_itself(words):
    text, bare = " ".join(words), [word.strip("*!").lower() for word in words]
    hits = sum(pair == ("red", "fox") for pair in pairwise(bare))
    assert (lists(blocked="RED  fox").find_blocked(text) is not None) == bool(hits)
    left = lists(allowed="RED  fox").without_allowed(text)
    assert len(re.findall(r"\w+", left)) == len(words) - 2 * hits


@given(st.text("abils", min_size=1, max_size=4), st.text("abils148@$ .", max_size=12))
def test_the_index_hides_no_match(term, text):
    if blocked_pattern(term).search(text) and not re.search("[@$].*[@$]", text):
        assert TermIndex([Term(term)]).candidates(text)


def test_of_a_thousand_terms_only_those_that_could_match_are_tried():
    index = TermIndex(Term(f"zorblat {n:03}x") for n in range(1000))
    assert index.candidates("anyone up for a raid at eight?") == []
    tried = index.candidates("a zorblat 222x")
    assert Term("zorblat 222x") in tried and len(tried) < 10
