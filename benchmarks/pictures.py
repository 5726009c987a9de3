"""Measure the reading of pictures by CPU time, on one thread. docs/pictures.md has the method.

python benchmarks/pictures.py speed --memes FOLDER [--photos FOLDER]    (needs rapidocr)
python benchmarks/pictures.py flags --texts FILE [--fonts FOLDER]
python benchmarks/pictures.py found --memes FOLDER
python benchmarks/pictures.py copies --memes FOLDER
python benchmarks/pictures.py memory
"""

import argparse
import asyncio
import csv
import gzip
import io
import random
import sys
import time
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path
from statistics import mean, median

import regex
from PIL import Image, ImageOps

from upstander_classifier import Classifier
from upstander_classifier.images import PictureReader, read_picture
from upstander_classifier.message_files import read_messages

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
import drawn_pictures as drawn

NAMES = ["marta", "Kev_92", "night owl", "Priya", "xXdragonXx", "Sam Okafor"]
SMALL_TALK = ["anyone up for a game tonight?", "lol", "ok I will be there after dinner", "what"]


def read_memes(options):
    """Multi3Hate's pictures. Odd ids were used for tuning, and even ids are reported."""
    with gzip.open(options.memes / "captions.csv.gz", "rt", encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["image"]]
    return [
        row | {"data": (options.memes / row["image"]).read_bytes()}
        for row in rows
        if int(row["id"]) % 2 == options.tuning
    ]


def words(text):
    return Counter(regex.findall(r"\p{Han}|[^\W\p{Han}]+", text.replace("<sep>", " ").lower()))


def timed(read, data):
    started = time.process_time()
    result = read(data)
    return result, 1000 * (time.process_time() - started)


def without_captions(meme):
    """The middle of a real template, at a meme's size."""
    middle = Image.open(io.BytesIO(meme["data"])).crop((176, 185, 336, 325))
    return middle.resize((512, 512), Image.Resampling.BICUBIC)


def other_pictures(memes, folder):
    """Pairs of a group's name and a file's bytes."""
    from sklearn.datasets import load_sample_images

    samples = list(map(Image.fromarray, load_sample_images().images))
    groups = {
        "no text, templates": [without_captions(meme) for meme in memes if meme["lang"] == "en"],
        "no text, drawn": [drawn.scenery(seed) for seed in range(12)],
        "no text, drawn at 1920 by 1080": [drawn.scenery(seed, (1920, 1080)) for seed in range(6)],
        "no text, two photos": 3 * samples,
        "no text, two photos at 1920 by 1080": 3 * [each.resize((1920, 1080)) for each in samples],
        "phone screenshot": 2 * [drawn.screenshot(list(zip(NAMES, SMALL_TALK * 2, strict=False)))],
    }
    for name, images in groups.items():
        yield from ((name, drawn.encode(image, "JPEG")) for image in images)
    for path in sorted(folder.rglob("*.jpg")) if folder else ():
        photo = Image.open(path)
        photo.draft("RGB", (1920, 1080))
        photo = ImageOps.fit(photo.convert("RGB"), (1920, 1080))
        yield "--photos at 1920 by 1080", drawn.encode(photo, "JPEG", quality=85)


def speed(options):
    from rapidocr import RapidOCR

    stock = RapidOCR(
        params={
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
            "Global.log_level": "error",
        }
    )
    readers = {
        "stock": lambda data: " ".join(stock(data).txts or ()),
        "ours": lambda data: read_picture(data).text,
    }
    memes = [meme for meme in read_memes(options) if meme["lang"] != "hi"]
    for read in readers.values():
        read(memes[0]["data"])
        read(memes[-1]["data"])
    others = 2 * list(other_pictures(memes, options.photos))
    random.Random(options.seed).shuffle(others)
    results, other_costs = defaultdict(list), defaultdict(list)
    for number, meme in enumerate(memes):
        # In among the memes, so that a busy spell of the machine slows both alike.
        for name, data in others[number :: len(memes)]:
            other_costs[name].append(timed(read_picture, data)[1])
        for name, read in readers.items():
            text, cost = timed(read, meme["data"])
            truth = words(meme["text"])
            for language in (meme["lang"], "all"):
                results[language, name].append(((truth & words(text)).total(), truth.total(), cost))
    for (language, name), rows in sorted(results.items()):
        found, total, costs = zip(*rows, strict=True)
        recall = sum(found) / sum(total)
        print(f"{language} {name}: {len(rows)} memes, {recall:.1%} of words, {mean(costs):.0f} ms")
    stock_cost = mean(cost for _, _, cost in results["all", "stock"])
    for name, costs in sorted(other_costs.items()):
        print(
            f"{name}: {mean(costs):.1f} ms, {mean(costs) / stock_cost:.3f} of stock's for a meme; "
            f"median {median(costs):.1f} ms, slowest {max(costs):.0f} ms"
        )


def draw_meme(text, rng, font):
    parts = (text.upper() if rng.random() < 0.5 else text).split()
    half = (len(parts) + 1) // 2
    background = drawn.scenery(
        rng.randrange(1000), rng.choice([(512, 512), (700, 520), (600, 750)])
    )
    return drawn.meme(" ".join(parts[:half]), " ".join(parts[half:]), background, font)


def draw_screenshot(text, rng, font):
    texts = rng.sample([*rng.sample(SMALL_TALK, 2), text], 3)
    style = rng.choice(drawn.CHAT_STYLES)
    names = rng.sample([name for name in NAMES if style != "game" or " " not in name], 3)
    return drawn.screenshot(list(zip(names, texts, strict=True)), style, rng.random() < 0.5, font)


def flags(options):
    """Draw texts that are flagged, or with --harmless any texts, and count the flags."""
    classifier = Classifier.load(threads=1)
    rng = random.Random(options.seed)
    texts = [message.text for message in read_messages(options.texts, options.column)]
    texts = [text for text in texts if 10 < len(text) < 160 and text.isascii()]
    texts = rng.sample(texts, min(len(texts), options.count * (1 if options.harmless else 6)))
    scores = classifier.score(texts)
    if options.harmless:
        print(f"as text: {sum(score.flagged for score in scores)} of {len(texts)} flagged")
    else:
        texts = [text for text, score in zip(texts, scores, strict=True) if score.flagged]
        texts = texts[: options.count]
    fonts = sorted(options.fonts.glob("*.[ot]tf")) if options.fonts else [drawn.REGULAR, drawn.BOLD]
    for draw in (draw_meme, draw_screenshot):
        flagged = 0
        for text in texts:
            image = drawn.shrink(draw(text, rng, rng.choice(fonts)), rng.uniform(0.6, 1))
            picture = read_picture(drawn.encode(image, "JPEG", quality=rng.randint(30, 90)))
            found = any(score.flagged for score in classifier.score(picture.texts))
            flagged += found
            if options.tuning and found == options.harmless:
                print(f"  {text!r} was read as {picture.texts}")
        print(f"{draw.__name__}: {flagged} of {len(texts)} flagged")


def found(options):
    """Real memes in five languages: flags on their captions as text, and on the pictures."""
    classifier, counts = Classifier.load(threads=1), defaultdict(Counter)
    for meme in read_memes(options):
        [as_text] = classifier.score([meme["text"].replace("<sep>", " ")])
        as_meme = any(each.flagged for each in classifier.score(read_picture(meme["data"]).texts))
        counts["hate" if int(meme["hate"]) else "harmless", meme["lang"]].update(
            memes=1, as_text=as_text.flagged, as_meme=as_meme, both=as_text.flagged and as_meme
        )
    for (label, language), count in sorted(counts.items()):
        print(label, language, ", ".join(f"{name} {n:d}" for name, n in count.items()))


def copies(options):
    memes = read_memes(options)
    groups = {
        "memes": [Image.open(io.BytesIO(meme["data"])) for meme in memes if meme["lang"] != "hi"],
        "Hindi memes": [Image.open(io.BytesIO(m["data"])) for m in memes if m["lang"] == "hi"],
        "no text": [without_captions(meme) for meme in memes if meme["lang"] == "en"],
    }
    originals = []
    for name, images in groups.items():
        matched = 0
        for image in images:
            originals.append(read_picture(drawn.encode(image)).hash)
            for scale, format, quality in [(0.5, "JPEG", 70), (1, "JPEG", 30), (1.5, "WEBP", 60)]:
                copy = drawn.encode(drawn.shrink(image, scale), format, quality=quality)
                matched += originals[-1].matches(read_picture(copy).hash)
        print(f"{name}: {matched} of {3 * len(images)} copies recognised")
    del originals[len(memes) :]  # without their captions, some are the same picture
    confused = sum(first.matches(second) for first, second in combinations(originals, 2))
    pairs = sum(first["id"] == second["id"] for first, second in combinations(memes, 2))
    print(f"different memes matched: {confused}, with {pairs} pairs on one template")


def largest_pictures(chat):
    """At each limit of pixels."""
    large = drawn.screenshot(chat).resize((4096, 4096))
    clear = large.convert("RGBA")
    clear.putpixel((0, 0), (0, 0, 0, 0))
    frames = [drawn.scenery(seed).resize((2048, 2048)) for seed in range(5)]
    frames.append(large.resize((2048, 2048)))
    return {
        "a JPEG": drawn.encode(large.resize((8192, 6144)), "JPEG"),
        "a progressive JPEG": drawn.encode(large.resize((6144, 4096)), "JPEG", progressive=True),
        "a PNG": drawn.encode(clear, compress_level=1),
        "a WebP": drawn.encode(clear.crop((0, 0, 4096, 3072)), "WEBP", method=0),
        "an animation": drawn.encode(
            frames[0], "WEBP", method=0, save_all=True, append_images=frames[1:]
        ),
    }


async def memory(_):
    """The reading process's peak, on Linux, as pictures grow to the limits."""
    chat = list(zip(NAMES, SMALL_TALK * 2, strict=False))
    pictures = {
        "a meme": drawn.encode(drawn.meme("one does not simply", "read a picture")),
        "a phone screenshot": drawn.encode(drawn.screenshot(chat, size=(1170, 2532), points=45)),
        "a desktop screenshot": drawn.encode(drawn.screenshot(chat, size=(1920, 1080), points=15)),
    } | largest_pictures(chat)
    async with PictureReader() as reader:
        for name, data in pictures.items():
            await reader.read(data)
            status = Path(f"/proc/{reader.pid}/status").read_text()  # noqa: ASYNC240
            peak, now = (int(kb) // 1024 for kb in regex.findall(r"Vm(?:HWM|RSS):\s*(\d+)", status))
            print(f"after {name}: {now} MB, peak {peak} MB")


if __name__ == "__main__":
    measures = {
        "speed": speed,
        "flags": flags,
        "found": found,
        "copies": copies,
        "memory": lambda options: asyncio.run(memory(options)),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--memes", type=Path, help="Multi3Hate: captions.csv.gz and its pictures")
    parser.add_argument("--photos", type=Path, help="JPEG photos that hold no text")
    parser.add_argument("--tuning", action="store_true", help="use the tuning half; show misses")
    parser.add_argument("--texts", type=Path, help="any file that `upstander scan` reads")
    parser.add_argument("--column")
    parser.add_argument("--harmless", action="store_true")
    parser.add_argument("--fonts", type=Path)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    measures[arguments.measure](arguments)
