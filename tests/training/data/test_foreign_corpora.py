import io
from collections import Counter
from zipfile import ZipFile

import pytest

from upstander_training.data.corpora import READERS
from upstander_training.data.foreign_sets import CHAT, foreign_chat
from upstander_training.data.reading import Read, hindi_by_script
from upstander_training.data.registry import has_english, is_chat, load_registry
from upstander_training.data.rows import Row
from upstander_training.data.training_data import gather

COLD = "topic,label,fine-grained-label,TEXT\n"
MAYDA = "text,label,sublabel\n"
MLMA = "tweet,sentiment,target\n"
TOLDBR = "text,homophobia,obscene,insult,racism,misogyny,xenophobia\n"


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("cold_zh", COLD + "race,1,2,a\n", (0.8, 1, "zh")),
        ("cold_zh", COLD + "race,1,1,a\n", (None, 1, "zh")),
        ("cold_zh", COLD + "region,1,2,a\n", (None, 1, "zh")),
        ("ftr_fr", "id,tweet,label\n0,a,1\n", (0.7, 1, "fr")),
        ("gahd_de", "text,label,split\na,0,dev\n", (0, None, "de")),
        ("germeval_de", "@b |LBR| a\tOFFENSE\tABUSE\n", (None, 1, "de")),
        ("kmhas_ko", "document\tlabel\na\t3,6\n", (0.85, 1, "ko")),
        ("kmhas_ko", "document\tlabel\na\t2,3\n", (0, 1, "ko")),
        ("kmhas_ko", "document\tlabel\na\t0\n", (None, 1, "ko")),
        ("mayda1_tr", MAYDA + 'a,nefret,"siyasi,dini"\n', (0.9, 1, "tr")),
        ("mayda2_tr", MAYDA + "a,nefret,siyasi\n", (None, 1, "tr")),
        ("mlma_fr", MLMA + "rt @user a,hateful_offensive,origin\n", (0.7, 1, "fr")),
        ("mlma_ar", MLMA + "a,hateful_normal,origin\n", (None, None, "ar")),
        ("toldbr_pt", TOLDBR + "a,0.0,3.0,0.0,0.0,0.0,0.0\n", (0, 1, "pt")),
        ("toldbr_pt", TOLDBR + "a,1.0,0.0,2.0,0.0,1.0,0.0\n", (None, 1, "pt")),
        ("vk_ru", "comments\ttoxicity\n[id1|Name], a\t0\n", (0, 0, "ru")),
        ("xed_subtitles", "1\t2\t3\t4\tEnglish\t- a\n", (0, None, "ar")),
    ],
)
def test_only_an_attack_on_identity_is_hate(name, content, expected):
    row = next(READERS[name](lambda file: content))
    assert (row.text, row.hate, row.offensive, row.language) == ("a", *expected)


def test_a_workbook_is_read():
    class Folder:
        def read_bytes(self, dataset, file):
            texts = "<si><t>hate</t></si><si><r><t>two </t></r><r><t>runs</t></r></si>"
            cells = '<c t="s"><v>1</v></c><c t="s"><v>0</v></c><c/>'
            with ZipFile(content := io.BytesIO(), "w") as book:
                book.writestr("xl/sharedStrings.xml", f'<sst xmlns="x">{texts}</sst>')
                book.writestr("xl/worksheets/sheet1.xml", f'<w xmlns="x"><row>{cells}</row></w>')
            return content.getvalue()

    [row] = READERS["thsab_ar"](Read(Folder(), "thsab_ar"))
    assert row.text == "two runs" and row.is_hate


def test_a_test_case_keeps_its_disguise():
    content = "test_case,label_gold\n@ll of them,hateful\n"
    rows = list(READERS["multilingual_hatecheck"](lambda file: content))
    assert {(row.text, row.split) for row in rows} == {("@ll of them", "test")}
    assert sorted(r.language for r in rows) == load_registry()["multilingual_hatecheck"].languages


def test_hindi_is_named_by_its_main_script():
    assert [hindi_by_script(text) for text in ("नमस्ते दोस्त ok", "namaste जी")] == ["hi", "hi-Latn"]


def test_large_corpora_mostly_train_and_share_alike_ones_never_do():
    content = "Q,text\n" + "".join(f"line {n},line {n}\n" for n in range(20_000))
    splits = Counter(row.split for row in READERS["chatbot_ko"](lambda file: content))
    assert 1000 < splits["dev"] < 1600 and 1000 < splits["test"] < 1600
    assert {row.split for row in READERS["personachat_ja"](lambda file: content)} == {"dev", "test"}


def test_chat_is_an_even_share_of_each_language_and_social_text_comes_first():
    def rows(word, count, language, hate=0.0):
        return [Row(f"{word} {n}", hate, None, "dev", None, language) for n in range(count)]

    corpora = {
        "xlmt_tweets": rows("tweet", 600, "it") + rows("angry", 50, "it", None),
        "xed_subtitles": rows("film", 3000, "it") + rows("film", 700, "nl"),
        "tatoeba": rows("book", 500, "it") + rows("book", 500, "nl"),
    }
    assert Counter((r.language, r.text.split()[0]) for r in foreign_chat(corpora, "dev")) == {
        ("it", "tweet"): 600,
        ("it", "film"): 400,
        ("nl", "film"): 700,
        ("nl", "book"): 300,
    }
    foreign = {name for name in READERS if is_chat(name) and not has_english(name)}
    assert {name for group in CHAT for name in group} == foreign


def test_a_foreign_corpus_brings_foreign_development_rows(corpora):
    case = corpora["multilingual_hatecheck"][-1]
    leaky = corpora | {"gahd_de": [*corpora["gahd_de"], case._replace(split="train")]}
    data = gather(None, ["dynahate", "gahd_de"], leaky)
    assert data.train["gahd_de"] and case.text not in {row.text for row in data.train["gahd_de"]}
    for rows in (data.offence_dev, data.chat):
        assert len(languages := {row.language for row in rows}) > 5 and "en" not in languages
    assert {"de", "ko"} <= {row.language for row in data.dev}
    assert {row.split for row in data.dev + data.offence_dev + data.chat} == {"dev"}


def test_an_english_recipe_opens_no_foreign_corpus(corpora):
    unreadable = {name: rows if has_english(name) else None for name, rows in corpora.items()}
    data = gather(None, ["dynahate"], unreadable)
    assert {row.language for row in data.dev + data.offence_dev + data.chat} == {"en"}
