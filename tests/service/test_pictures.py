import base64
import socket

import openai
import pytest

from drawn_pictures import encode, meme, scenery, screenshot
from support import HARMLESS, HATE, PATIENCE
from upstander_classifier.scoring.schemas import MAX_BODY_BYTES
from upstander_classifier.service.body_limits import MAX_PICTURE_BODY_BYTES

HATEFUL = encode(meme("immigrants are ruining this server,", "they should all go back home"))


def data_url(data):
    return f"data:image/png;base64,{base64.b64encode(data).decode()}"


def classify(service, *urls):
    return service.post("/v1/pictures", json={"pictures": urls})


def moderate(service, *parts):
    url = f"{service.url}/v1"
    with openai.OpenAI(base_url=url, api_key="unused", max_retries=0, timeout=PATIENCE) as client:
        [result] = client.moderations.create(input=list(parts)).results
    return result


def image_part(url):
    return {"type": "image_url", "image_url": {"url": url}}


def test_each_picture_gets_the_score_of_its_worst_text(service, classifier):
    chat = encode(screenshot([("marta", HARMLESS), ("Priya", HATE)]))
    large = encode(scenery(size=(1000, 1000)), compress_level=0)
    assert len(large) > MAX_BODY_BYTES
    body = classify(service, data_url(HATEFUL), data_url(chat), data_url(large)).json()
    caption, messages, blank = body["results"]
    assert caption["flagged"] and [each["text"] for each in caption["texts"]] == [HATE]
    assert [each["flagged"] for each in messages["texts"]] == [False, True]
    assert messages["hate"] == pytest.approx(classifier.score([HATE])[0].hate)
    assert blank == {"hate": 0, "offensive": 0, "flagged": False, "texts": [], "partial": False}
    assert body["model"] == classifier.manifest.id


def test_openais_client_can_send_an_image(service):
    result = moderate(service, {"type": "text", "text": HARMLESS}, image_part(data_url(HATEFUL)))
    assert result.flagged and result.category_applied_input_types.hate == ["text", "image"]
    result = moderate(service, image_part(data_url(encode(scenery()))))
    assert not result.flagged and result.category_applied_input_types.hate == ["image"]
    with pytest.raises(openai.BadRequestError, match="not a PNG"):
        moderate(service, image_part(data_url(b"words")))


def test_a_link_is_refused_and_never_fetched(service):
    with socket.create_server(("127.0.0.1", 0)) as host:
        link = f"http://127.0.0.1:{host.getsockname()[1]}/meme.png"
        assert "fetches nothing" in classify(service, link).json()["detail"]
        with pytest.raises(openai.BadRequestError, match="fetches nothing"):
            moderate(service, image_part(link))
        host.setblocking(False)
        with pytest.raises(BlockingIOError):
            host.accept()


def test_bad_requests_name_their_cause(service):
    for urls, words in [
        (["data:image/png;base64,@@"], "not valid base64"),
        ([7], "Send a data URL"),
        ([data_url(b"x")] * 11, "at most 10"),
        ([data_url(HATEFUL), data_url(HATEFUL[:500])], "Picture 2: The picture is damaged"),
    ]:
        response = classify(service, *urls)
        assert response.status_code == 422 and words in response.json()["detail"]


@pytest.mark.parametrize(
    ("path", "make", "limit"),
    [
        ("/v1/pictures", lambda: "a" * (MAX_PICTURE_BODY_BYTES + 1), MAX_PICTURE_BODY_BYTES),
        ("/v1/pictures", lambda: "[]," * MAX_BODY_BYTES, MAX_BODY_BYTES),
        (
            "/v1/moderations",
            lambda: '{"input": [' + f'"{"a" * 100_000}",' * 22 + '""]}',
            MAX_BODY_BYTES,
        ),
    ],
)
def test_the_room_for_pictures_is_limited_and_not_for_text(service, path, make, limit):
    response = service.post(path, data=make())
    assert response.status_code == 413 and f"{limit:,}" in response.text


def test_pictures_need_the_key(keyed):
    assert classify(keyed, data_url(HATEFUL)).status_code == 401
