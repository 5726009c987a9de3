"""The official clients, given only a loopback URL and a fake key."""

import json

import httplib2
import openai
import pytest
from googleapiclient import discovery
from googleapiclient.errors import HttpError

from reply_reader import PARENT, reply_reader
from support import HARMLESS, HATE, UNCOVERED
from upstander_classifier.scoring.schemas import MAX_TEXT_CHARACTERS

BOTH = {"IDENTITY_ATTACK": {}, "TOXICITY": {}}


def google_client(service, key=None):
    return discovery.build(
        "commentanalyzer",
        "v1alpha1",
        discoveryServiceUrl=f"{service.url}/$discovery/rest?version=v1alpha1",
        developerKey=key or service.key,
        static_discovery=False,
        cache_discovery=False,
        http=httplib2.Http(proxy_info=None),  # so that it looks for no default credentials
    )


def comment(client, text, **fields):
    body = {"comment": {"text": text}, "requestedAttributes": BOTH} | fields
    return client.comments().analyze(body=body)


def analyze(service, text=HATE, key=None, **fields):
    with google_client(service, key) as client:
        return comment(client, text, **fields).execute()


def analyze_batch(service, texts, key=None):
    """Return each request's response or error, by its id."""
    found = {}
    with google_client(service, key) as client:
        batch = client.new_batch_http_request(
            lambda name, response, error: found.update({name: error or response})
        )
        for name, text in texts.items():
            batch.add(comment(client, text), request_id=name)
        batch.execute()
    return found


def test_perspective_scores(keyed, classifier):
    [score] = classifier.score([HATE])
    answer = analyze(keyed, clientToken="mine", doNotStore=True, languages=["en-GB"])
    hate = {"value": score.hate, "type": "PROBABILITY"}
    assert answer["attributeScores"]["IDENTITY_ATTACK"] == {
        "summaryScore": hate,
        "spanScores": [{"begin": 0, "end": len(HATE), "score": hate}],
    }
    toxicity = answer["attributeScores"]["TOXICITY"]["summaryScore"]["value"]
    assert toxicity == max(score.hate, score.offensive)
    assert (answer["clientToken"], answer["languages"]) == ("mine", ["en-GB"])


def test_perspective_spans_are_sentences_counted_in_utf_16(keyed, classifier):
    sentences = ["Good game 😀 \ud83d!  ", f"**{HATE}**\n", f"{HARMLESS} "]
    text = "".join(sentences)
    answer = analyze(keyed, text, spanAnnotations=True)
    spans = answer["attributeScores"]["IDENTITY_ATTACK"]["spanScores"]
    units = text.encode("utf-16-le", "surrogatepass")
    cut = [units[2 * span["begin"] : 2 * span["end"]] for span in spans]
    assert [each.decode("utf-16-le", "surrogatepass") for each in cut] == sentences
    expected = [score.hate for score in classifier.score(sentences)]
    assert [span["score"]["value"] for span in spans] == pytest.approx(expected, abs=1e-4)


def test_perspective_leaves_out_low_scores_and_dropped_attributes(keyed, classifier):
    asked = {"IDENTITY_ATTACK": {"scoreThreshold": classifier.manifest.thresholds.hate}}
    assert "attributeScores" not in analyze(keyed, HARMLESS, requestedAttributes=asked)
    asked["THREAT"] = {}
    answer = analyze(keyed, requestedAttributes=asked, dropUnsupportedAttributes=True)
    assert list(answer["attributeScores"]) == ["IDENTITY_ATTACK"]


@pytest.mark.parametrize(
    ("fields", "error_type", "words"),
    [
        ({"text": ""}, "COMMENT_EMPTY", "Comment must be non-empty."),
        ({"text": "a" * (MAX_TEXT_CHARACTERS + 1)}, "COMMENT_TOO_LONG", "too long"),
        ({"requestedAttributes": {}}, "NO_REQUESTED_ATTRIBUTES", "Missing"),
        ({"requestedAttributes": {"THREAT": {}}}, "INVALID_REQUEST", "attribute: THREAT"),
        ({"requestedAttributes": {"TOXICITY": {"scoreType": "RAW"}}}, "INVALID_REQUEST", "RAW"),
        ({"languages": ["en", "fi"]}, "LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE", "languages: fi"),
        ({"comment": {"text": "a", "type": "HTML"}}, "INVALID_REQUEST", "PLAIN_TEXT"),
        ({"comment": 5}, "INVALID_REQUEST", "'comment'"),
    ],
)
def test_perspective_errors(keyed, fields, error_type, words):
    with pytest.raises(HttpError) as caught:
        analyze(keyed, **fields)
    error = caught.value
    assert (error.status_code, error.error_details[0]["errorType"]) == (400, error_type)
    assert words in error.reason
    assert json.loads(error.content)["error"]["status"] == "INVALID_ARGUMENT"


@pytest.mark.parametrize(
    ("context", "score"),
    [
        (
            {
                "articleAndParentComment": {
                    "article": {"text": "a"},
                    "parentComment": {"text": PARENT},
                }
            },
            0.9,
        ),
        ({"entries": [{"text": HARMLESS}, {"text": PARENT}]}, 0.9),
        ({"entries": [{"text": PARENT}, {"text": HARMLESS}]}, 0.1),
        ({"entries": []}, 0.1),
    ],
)
def test_perspective_reads_the_comment_as_a_reply(start_service, context, score):
    fields = {"context": context, "requestedAttributes": {"IDENTITY_ATTACK": {}}}
    found = analyze(start_service(reply_reader()), "so true", key="unused", **fields)
    assert found["attributeScores"]["IDENTITY_ATTACK"]["summaryScore"]["value"] == score


def test_a_perspective_batch_answers_each_request_as_if_it_were_alone(keyed):
    texts = {"a long <id> " * 9: HATE, "empty": "", "long": f"é {HARMLESS}\n\n--" * 80}
    found = analyze_batch(keyed, texts | {str(number): HARMLESS for number in range(40)})
    assert len(found) == 43 and "non-empty" in found.pop("empty").reason
    for name in ("a long <id> " * 9, "long", "39"):
        assert found[name] == analyze(keyed, texts.get(name, HARMLESS))


def test_a_batch_is_no_way_around_the_key_or_the_origin_check(keyed, service):
    [error] = analyze_batch(keyed, {"one": HATE}, key="a-wrong-fake-key").values()
    assert "API key not valid" in error.reason
    assert service.post("/batch", headers={"Origin": "http://example.org"}).status_code == 403


PART = "--b\r\nContent-ID: <1>\r\n\r\nPOST {} HTTP/1.1\r\nAccept: */*\r\n\r\n{{}}\r\n"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("{}", "multipart/mixed"),
        (PART.format("/v1alpha1/comments:analyze"), "multipart/mixed"),
        (PART.format("/v1alpha1/comments:analyze") * 1001 + "--b--", "1 to 1,000 parts"),
        (PART.format("/batch") + "--b--", "must be a POST to"),
    ],
    ids=["json", "cut short", "too many", "another path"],
)
def test_a_bad_batch_is_named(service, body, words):
    headers = {"Content-Type": "multipart/mixed; boundary=b"}
    error = service.post("/batch", data=body, headers=headers).json()["error"]
    assert error["code"] == 400 and words in error["message"]


def test_perspective_refuses_a_wrong_key(keyed):
    with pytest.raises(HttpError, match="API key not valid"):
        analyze(keyed, key="a-wrong-fake-key")


def test_toxicity_is_not_made_up_for_a_model_without_it(start_service, hate_only):
    with pytest.raises(HttpError, match="Unknown requested attribute: TOXICITY"):
        analyze(start_service(hate_only), key="unused")


def test_a_hand_written_perspective_request(keyed):
    body = json.dumps({"comment": {"text": HATE}, "requested_attributes": {"TOXICITY": None}})
    headers = {"X-Goog-Api-Key": keyed.key, "Content-Type": "text/plain"}
    answer = keyed.post("/v1alpha1/comments:analyze", data=body, headers=headers)
    assert list(answer.json()["attributeScores"]) == ["TOXICITY"]


def moderate(service, key=None, **request):
    with openai.OpenAI(base_url=f"{service.url}/v1", api_key=key or service.key) as client:
        return client.moderations.create(**request)


def test_openai_scores_hate_and_nothing_else(keyed, classifier):
    answer = moderate(keyed, input=[HARMLESS, HATE], model="omni-moderation-latest")
    expected = [score.hate for score in classifier.score([HARMLESS, HATE])]
    assert [result.category_scores.hate for result in answer.results] == expected
    assert [(r.flagged, r.categories.hate) for r in answer.results] == [(False,) * 2, (True,) * 2]
    result = answer.results[1]
    assert result.category_scores.violence is None and result.categories.harassment is None
    applied = result.category_applied_input_types.model_dump()
    assert {name: kinds for name, kinds in applied.items() if kinds != []} == {"hate": ["text"]}
    assert answer.model == classifier.manifest.id


@pytest.mark.parametrize(
    "message", [f"{HATE} ", [{"type": "text", "text": text} for text in (HARMLESS, HATE)]]
)
def test_openai_gives_one_result_for_one_message(keyed, message):
    assert [result.flagged for result in moderate(keyed, input=message).results] == [True]


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ([{"type": "image_url", "image_url": {"url": "data:,"}}], "Send a data URL"),
        ([], "empty"),
        (["a" * (MAX_TEXT_CHARACTERS + 1)], "the limit is"),
    ],
)
def test_openai_errors(keyed, message, words):
    with pytest.raises(openai.BadRequestError, match=words) as caught:
        moderate(keyed, input=message)
    assert caught.value.type == "invalid_request_error"


def test_openai_schema_can_be_filled_for_strict_clients(start_service):
    service = start_service(fill_openai_schema=True)
    body = service.post("/v1/moderations", json={"input": HATE}).json()
    [result] = openai.types.ModerationCreateResponse.model_validate(body, strict=True).results
    assert max(result.category_scores.model_dump().values()) == result.category_scores.hate
    assert result.category_applied_input_types.violence == [] and not result.categories.violence


def test_openai_refuses_a_wrong_key(keyed):
    with pytest.raises(openai.AuthenticationError) as caught:
        moderate(keyed, key="a-wrong-fake-key", input=HATE)
    assert caught.value.code == "invalid_api_key"


@pytest.mark.parametrize("gap", [".\n", "\n\n", ". ", "\n"])
def test_no_sentence_span_is_empty(service, gap):
    asked = {
        "comment": {"text": f"one{gap}two"},
        "requestedAttributes": {"TOXICITY": {}},
        "spanAnnotations": True,
    }
    found = service.post("/v1alpha1/comments:analyze", json=asked).json()["attributeScores"]
    cut = len(f"one{gap}")
    spans = [(span["begin"], span["end"]) for span in found["TOXICITY"]["spanScores"]]
    assert spans == [(0, cut), (cut, cut + 3)]


def test_perspective_refuses_a_detected_language_as_google_does(keyed):
    with pytest.raises(HttpError) as caught:
        analyze(keyed, UNCOVERED)
    [details] = caught.value.error_details
    assert details["errorType"] == "LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE"
    assert details["languageNotSupportedByAttributeError"]["detectedLanguages"] == ["fi"]
    assert "attributeScores" not in analyze(keyed, UNCOVERED, dropUnsupportedAttributes=True)
    named = analyze(keyed, UNCOVERED, languages=["en"])
    assert named["attributeScores"] and named["detectedLanguages"] == ["fi"]


def test_perspective_scores_flagged_text_whatever_the_language(keyed, classifier):
    text = f"{UNCOVERED} " * 12 + f"{HATE}. " * 30
    [score] = classifier.score([text])
    assert score.flagged and not score.language.is_understood
    found = analyze(keyed, text)["attributeScores"]["IDENTITY_ATTACK"]
    assert found["summaryScore"]["value"] == score.hate


def test_openai_says_when_any_part_of_a_message_is_not_understood(service):
    parts = [{"type": "text", "text": text} for text in (HATE, UNCOVERED)]
    [result] = service.post("/v1/moderations", json={"input": parts}).json()["results"]
    assert (result["flagged"], result["language"], result["understood"]) == (True, "fi", False)
